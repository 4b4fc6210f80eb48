// "statecade charts" wrote snakeActor.js from the source. Do not edit it.
// To see it in Stately Studio, paste the whole file into a machine's code import.
import { createMachine } from "xstate";

export const machine = createMachine({
  id: "snakeActor",
  description: "One life of a snake, in either snake game. Its output is: did it fill the board?",
  initial: "countingDown",
  entry: ["aim", "beepCountdown"],
  states: {
    countingDown: {
      entry: ["showCount", "draw"],
      after: {
        beat: [
          { guard: "countedDown", target: "moving", actions: "hideCount" },
          { target: "countingDown", reenter: true, actions: "blink", internal: false },
        ],
      },
      on: { "stick.*": { guard: { type: "isTurn" }, actions: [{ type: "queueTurn" }, "aim"] } },
    },
    moving: {
      invoke: { id: "tick", src: "tick" },
      on: {
        tick: [
          { guard: "isClearAhead", actions: ["takeTurn", "slither", "aim", "follow", "draw"] },
          { guard: "isDangerAhead", target: "crashed" },
          {
            guard: "isRoomLeft",
            actions: [
              "takeTurn",
              "grow",
              "aim",
              "restock",
              "follow",
              "draw",
              "chirp",
              "reportMeal",
            ],
          },
          { target: "full", actions: ["takeTurn", "grow", "draw", "chirp", "reportMeal"] },
        ],
        "stick.*": { guard: { type: "isTurn" }, actions: [{ type: "queueTurn" }, "aim"] },
        pace: { target: "moving", reenter: true, actions: { type: "setPace" }, internal: false },
      },
      initial: "blinking",
      states: {
        blinking: {
          after: {
            beat: {
              target: "blinking",
              reenter: true,
              actions: ["blink", "draw", "showHint"],
              internal: false,
            },
          },
        },
      },
    },
    crashed: {
      entry: ["reveal", "sayOuch", "groan", "reportCrash"],
      after: { mourning: "over" },
      on: { "button.*": "over" },
    },
    full: {
      entry: ["markFilled", "reportFull"],
      after: { mourning: "over" },
      on: { "button.*": "over" },
    },
    over: { type: "final" },
  },
});
// Statecade seal 82367488430228c1
