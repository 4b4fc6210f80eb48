// "statecade charts" wrote signing.js from the source. Do not edit it.
// To see it in Stately Studio, paste the whole file into a machine's code import.
import { createMachine } from "xstate";

export const machine = createMachine({
  id: "signing",
  description: "Asks for the name to put in the top ten. Leaving keeps it as it stands.",
  invoke: { id: "name", src: "nameEntry", onDone: ".signed" },
  initial: "spelling",
  states: {
    spelling: {
      on: {
        "stick.*": { actions: "toName" },
        "button.press": { actions: "toName" },
        "button.hold": "askingToLeave",
      },
    },
    askingToLeave: {
      invoke: {
        id: "dialog",
        src: "confirm",
        input: "Leave",
        onDone: [
          { guard: { type: "agreed" }, actions: "confirmName" },
          { target: "spelling", actions: "redrawName" },
        ],
      },
      on: { "stick.*": { actions: "toDialog" }, "button.press": { actions: "toDialog" } },
    },
    signed: { type: "final" },
  },
});
// Statecade seal b1ed4668c4f9b6b7
