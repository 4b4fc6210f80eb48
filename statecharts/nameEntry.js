// "statecade charts" wrote nameEntry.js from machines/. Do not edit it.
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
        "stick.up": { actions: ["changeLetter", "draw"] },
        "stick.down": { actions: ["changeLetter", "draw"] },
        "stick.left": { actions: ["moveCursor", "draw"] },
        "stick.right": { actions: ["moveCursor", "draw"] },
        "button.press": { target: "confirmed", actions: "saveName" },
      },
    },
    confirmed: { type: "final" },
  },
});
