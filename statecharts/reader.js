// "statecade charts" wrote reader.js from the source. Do not edit it.
// To see it in Stately Studio, paste the whole file into a machine's code import.
import { createMachine } from "xstate";

export const machine = createMachine({
  id: "reader",
  description: "Scrolls text by itself, until the player takes over with up and down.",
  initial: "rolling",
  on: {
    "stick.up": { guard: "isTooLong", target: ".paused", actions: { type: "scroll" } },
    "stick.down": { guard: "isTooLong", target: ".paused", actions: { type: "scroll" } },
  },
  states: {
    rolling: {
      entry: "draw",
      after: {
        readingTime: {
          guard: "isTooLong",
          target: "rolling",
          reenter: true,
          actions: "scrollOn",
          internal: false,
        },
      },
    },
    paused: { entry: "draw" },
  },
});
// Statecade seal c27690a597b3de2d
