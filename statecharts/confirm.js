// "statecade charts" wrote confirm.js from the source. Do not edit it.
// To see it in Stately Studio, paste the whole file into a machine's code import.
import { createMachine } from "xstate";

export const machine = createMachine({
  id: "confirm",
  description: "Asks before something that cannot be undone. No is selected.",
  initial: "asking",
  states: {
    asking: {
      entry: ["draw", "drawIcon"],
      on: {
        "stick.*": { guard: "isNewPush", actions: [{ type: "moveArrow" }, "draw"] },
        "button.press": "answered",
      },
    },
    answered: { type: "final" },
  },
});
// Statecade seal edc29e683454ee72
