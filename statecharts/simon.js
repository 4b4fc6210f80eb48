// "statecade charts" wrote simon.js from machines/. Do not edit it.
// To see it in Stately Studio, paste the whole file into a machine's code import.
import { createMachine } from "xstate";

export const machine = createMachine({
  id: "simon",
  description: "Simon: repeat a sequence of four pads, which grows by one a round, up to 20.",
  context: { sequence: "", score: 0, right: 0 },
  initial: "running",
  states: {
    running: {
      on: { "button.press": { target: ".waiting", actions: ["switchMode", "reset", "click"] } },
      initial: "waiting",
      states: {
        waiting: {
          entry: ["invite", "restPads"],
          on: { "stick.*": { guard: "isNewPush", target: "round", actions: "addPad" } },
        },
        round: {
          invoke: {
            id: "sequence",
            src: "sequenceActor",
            onDone: { target: "judging", actions: "noteRightPicks" },
          },
          on: { light: { actions: "lightPad" } },
          initial: "watching",
          states: {
            watching: { entry: { type: "say", params: "Watch" }, on: { yourTurn: "repeating" } },
            repeating: {
              entry: { type: "say", params: "Repeat" },
              on: { "stick.*": { guard: "isNewPush", actions: "pickPad" } },
            },
          },
        },
        judging: {
          always: [
            { guard: "repeatedAll", target: "passed", actions: "scoreRound" },
            { guard: "isStrict", target: "#simon.lost" },
            { target: "slipped" },
          ],
        },
        passed: {
          always: [
            { guard: "hasRoundsLeft", target: "round", actions: "addPad" },
            { target: "#simon.won" },
          ],
        },
        slipped: {
          description: "In practice, the same sequence plays again.",
          entry: [{ type: "say", params: "NO!!" }, "lightMissedPad", "buzz"],
          after: { verdict: { target: "round", actions: "restPads" } },
        },
      },
    },
    lost: {
      description: "A press no longer switches the mode, which would throw the score away.",
      entry: [{ type: "say", params: "NO!!" }, "lightMissedPad", "buzz"],
      after: { verdict: "over" },
    },
    won: { entry: [{ type: "say", params: "WIN!!" }, "cheer"], after: { verdict: "over" } },
    over: { type: "final" },
  },
});
