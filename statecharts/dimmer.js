// "statecade charts" wrote dimmer.js from the source. Do not edit it.
// To see it in Stately Studio, paste the whole file into a machine's code import.
import { createMachine } from "xstate";

export const machine = createMachine({
  id: "dimmer",
  description: "Dims the console when it is left alone. Any input is a `stir`, which wakes it.",
  tags: "background",
  initial: "awake",
  states: {
    awake: {
      after: { idleTime: { target: "dimmed", actions: "dim" } },
      on: { stir: { target: "awake", reenter: true } },
    },
    dimmed: { on: { stir: { target: "awake", actions: "wake" } } },
  },
});
// Statecade seal b51a794ec4a5b162
