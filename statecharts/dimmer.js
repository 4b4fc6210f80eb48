// "statecade charts" wrote dimmer.js from the source. Do not edit it.
// To see it in Stately Studio, paste the whole file into a machine's code import.
import { createMachine } from "xstate";

export const machine = createMachine({
  id: "dimmer",
  description: "Dims the console when it is left alone. Any activity sends it `wake`.",
  tags: "background",
  initial: "awake",
  states: {
    awake: {
      after: { idleTime: { target: "dimmed", actions: "dim" } },
      on: { wake: { target: "awake", reenter: true, internal: false } },
    },
    dimmed: { on: { wake: { target: "awake", actions: "brighten" } } },
  },
});
// Statecade seal c6adf3bc62f31b13
