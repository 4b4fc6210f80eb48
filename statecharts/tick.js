// "statecade charts" wrote tick.js from the source. Do not edit it.
// To see it in Stately Studio, paste the whole file into a machine's code import.
import { createMachine } from "xstate";

export const machine = createMachine({
  id: "tick",
  description: "A heartbeat: one `tick` to its parent each period.",
  tags: "background",
  initial: "waiting",
  states: {
    waiting: {
      after: { period: { target: "waiting", reenter: true, actions: "tick", internal: false } },
    },
  },
});
// Statecade seal c4b75c5f170741af
