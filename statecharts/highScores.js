// "statecade charts" wrote highScores.js from the source. Do not edit it.
// To see it in Stately Studio, paste the whole file into a machine's code import.
import { createMachine } from "xstate";

export const machine = createMachine({
  id: "highScores",
  description: "Up and down go through the places, left and right through the games.",
  initial: "browsing",
  states: {
    browsing: {
      entry: "draw",
      on: {
        "stick.up": { actions: [{ type: "scroll" }, "draw"] },
        "stick.down": { actions: [{ type: "scroll" }, "draw"] },
        "stick.left": { actions: [{ type: "changeGame" }, "draw"] },
        "stick.right": { actions: [{ type: "changeGame" }, "draw"] },
        "button.press": "closed",
      },
    },
    closed: { type: "final" },
  },
});
// Statecade seal 1068725dfca09746
