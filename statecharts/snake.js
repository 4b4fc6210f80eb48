// "statecade charts" wrote snake.js from machines/. Do not edit it.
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
          { guard: "hasSpareLife", target: "living", reenter: true, actions: "loseLife" },
          { target: "lost", actions: "loseLife" },
        ],
      },
      on: {
        "stick.*": { actions: "steer" },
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
