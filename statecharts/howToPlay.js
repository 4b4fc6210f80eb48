// "statecade charts" wrote howToPlay.js from the source. Do not edit it.
// To see it in Stately Studio, paste the whole file into a machine's code import.
import { createMachine } from "xstate";

export const machine = createMachine({
  id: "howToPlay",
  description: "Each game's help. Left and right go through the games.",
  initial: "reading",
  states: {
    reading: {
      entry: "drawIcon",
      invoke: { id: "text", src: "reader" },
      on: {
        "stick.left": {
          target: "reading",
          reenter: true,
          actions: { type: "changeGame" },
          internal: false,
        },
        "stick.right": {
          target: "reading",
          reenter: true,
          actions: { type: "changeGame" },
          internal: false,
        },
        "stick.*": { actions: "toReader" },
        "button.press": "closed",
      },
    },
    closed: { type: "final" },
  },
});
// Statecade seal 670d35ed733b7d05
