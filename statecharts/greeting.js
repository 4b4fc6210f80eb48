// "statecade charts" wrote greeting.js from the source. Do not edit it.
// To see it in Stately Studio, paste the whole file into a machine's code import.
import { createMachine } from "xstate";

export const machine = createMachine({
  id: "greeting",
  description: "Two seconds of animation and the theme tune.",
  context: { frame: 0 },
  entry: ["welcome", "playTheme"],
  initial: "slithering",
  states: {
    slithering: {
      entry: "drawFrame",
      after: {
        frame: [
          { guard: "isLastFrame", target: "finished" },
          { target: "slithering", reenter: true, actions: "nextFrame", internal: false },
        ],
      },
      on: { "button.press": "finished" },
    },
    finished: { type: "final" },
  },
});
// Statecade seal efa0eb311a0485a5
