// "statecade charts" wrote snake.js from the source. Do not edit it.
// To see it in Stately Studio, paste the whole file into a machine's code import.
import { createMachine } from "xstate";

export const machine = createMachine({
  id: "snake",
  description: "Snake: keeps the score, the level and three lives.",
  initial: "living",
  states: {
    living: {
      entry: "drawStatus",
      invoke: {
        id: "snake",
        src: "snakeActor",
        onDone: [
          { guard: { type: "filledBoard" }, target: "won" },
          { guard: "isLastLife", target: "lost", actions: "loseLife" },
          {
            target: "living",
            reenter: true,
            actions: ["loseLife", "releasePresses"],
            internal: false,
          },
        ],
      },
      on: {
        "stick.*": { actions: "steer" },
        "button.*": { actions: "hurry" },
        "end.crash": [{ guard: "isLastLife", actions: "decide" }, { actions: "claimPresses" }],
        "end.full": { actions: "decide" },
        meal: [
          {
            guard: "earnsLevel",
            actions: ["scoreMeal", "levelUp", "drawScore", "drawLevel", "speedUp"],
          },
          { actions: ["scoreMeal", "drawScore"] },
        ],
      },
    },
    won: { type: "final" },
    lost: { type: "final" },
  },
});
// Statecade seal c706f38478942248
