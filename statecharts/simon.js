// "statecade charts" wrote simon.js from the source. Do not edit it.
// To see it in Stately Studio, paste the whole file into a machine's code import.
import { createMachine } from "xstate";

export const machine = createMachine({
  id: "simon",
  description: "Simon: repeat a sequence of four pads, which grows by one a round, up to 20.",
  on: { "button.press": ".switching" },
  initial: "waiting",
  states: {
    waiting: {
      entry: ["invite", "restPads"],
      on: { "stick.*": { guard: "isNewPush", target: "round", actions: "addPad" } },
      initial: "practice",
      states: { practice: { always: { guard: "isStrict", target: "strict" } }, strict: {} },
    },
    switching: { entry: ["switchMode", "saveMode", "reset", "click"], always: "waiting" },
    round: {
      invoke: {
        id: "sequence",
        src: "sequenceActor",
        onDone: { target: "judging", actions: { type: "noteRightPicks" } },
      },
      on: {
        light: { actions: { type: "lightPad" } },
        "button.press": { guard: "hasPointsToLose", target: ".asking" },
      },
      initial: "watching",
      states: {
        watching: { entry: { type: "say", params: "Watch" }, on: { yourTurn: "repeating" } },
        repeating: {
          entry: { type: "say", params: "Repeat" },
          on: { "stick.*": { guard: "isNewPush", actions: { type: "pickPad" } } },
        },
        asking: {
          entry: "pause",
          invoke: {
            id: "dialog",
            src: "confirm",
            input: "Reset",
            onDone: [
              { guard: { type: "agreed" }, target: "#simon.switching" },
              { target: "watching", actions: ["restPads", "resume"] },
            ],
          },
          on: {
            "stick.*": { actions: "toDialog" },
            "button.press": { actions: "toDialog" },
            light: {},
          },
        },
      },
    },
    judging: {
      always: [
        { guard: "repeatedLast", target: "won", actions: "scoreRound" },
        { guard: "repeatedAll", target: "round", actions: ["scoreRound", "addPad"] },
        { guard: "isStrict", target: "lost" },
        { target: "slipped" },
      ],
    },
    slipped: {
      entry: [{ type: "say", params: "NO!!" }, "lightMissedPad", "buzz"],
      after: { verdict: { target: "round", actions: "restPads" } },
    },
    lost: {
      entry: [{ type: "say", params: "NO!!" }, "lightMissedPad", "buzz", "decide"],
      after: { verdict: "over" },
      on: { "button.*": "over" },
    },
    won: {
      entry: [{ type: "say", params: "WIN!!" }, "cheer", "decide"],
      after: { verdict: "over" },
      on: { "button.*": "over" },
    },
    over: { type: "final" },
  },
});
// Statecade seal cf2f55b22e35c7b1
