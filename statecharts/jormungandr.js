// "statecade charts" wrote jormungandr.js from the source. Do not edit it.
// To see it in Stately Studio, paste the whole file into a machine's code import.
import { createMachine } from "xstate";

export const machine = createMachine({
  id: "jormungandr",
  description: "Jörmungandr: one life in a large world, and a point for each meal.",
  initial: "roaming",
  states: {
    roaming: {
      entry: "drawStatus",
      invoke: {
        id: "snake",
        src: "snakeActor",
        onDone: { target: "over", actions: { type: "noteEnd" } },
      },
      on: {
        "stick.*": { actions: "steer" },
        "button.*": { actions: "hurry" },
        "end.*": { actions: "decide" },
        meal: [
          { guard: "beatsBest", actions: ["scoreMeal", "drawScore", "drawBest"] },
          { actions: ["scoreMeal", "drawScore"] },
        ],
      },
    },
    over: { type: "final" },
  },
});
// Statecade seal 4830d62261a26d97
