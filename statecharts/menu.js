// "statecade charts" wrote menu.js from the source. Do not edit it.
// To see it in Stately Studio, paste the whole file into a machine's code import.
import { createMachine } from "xstate";

export const machine = createMachine({
  id: "menu",
  description: "Five entries. Its output is the one that was opened.",
  initial: "browsing",
  states: {
    browsing: {
      entry: ["draw", "warnIfUnsaved"],
      on: {
        "stick.up": { actions: [{ type: "moveArrow" }, "draw", "click"] },
        "stick.down": { actions: [{ type: "moveArrow" }, "draw", "click"] },
        "stick.left": {
          guard: "isOnStartGame",
          actions: [{ type: "changeGame" }, "draw", "saveGame"],
        },
        "stick.right": {
          guard: "isOnStartGame",
          actions: [{ type: "changeGame" }, "draw", "saveGame"],
        },
        "button.press": "opened",
      },
    },
    opened: { type: "final" },
  },
});
// Statecade seal 70f9487dc8596dc9
