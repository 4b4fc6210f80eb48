// "statecade charts" wrote nameEntry.js from the source. Do not edit it.
// To see it in Stately Studio, paste the whole file into a machine's code import.
import { createMachine } from "xstate";

export const machine = createMachine({
  id: "nameEntry",
  description: "Asks for three characters, starting from the last name used.",
  initial: "choosingLetters",
  states: {
    choosingLetters: {
      entry: ["draw", "drawIcon"],
      on: {
        "stick.up": { actions: [{ type: "changeLetter" }, "draw"] },
        "stick.down": { actions: [{ type: "changeLetter" }, "draw"] },
        "stick.left": { actions: [{ type: "moveCursor" }, "draw"] },
        "stick.right": { actions: [{ type: "moveCursor" }, "draw"] },
        redraw: { actions: ["draw", "drawIcon"] },
        "button.press": { target: "confirmed", actions: "saveName" },
      },
    },
    confirmed: { type: "final" },
  },
});
// Statecade seal 4bdcb807cb5b8083
