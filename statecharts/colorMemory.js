// "statecade charts" wrote colorMemory.js from the source. Do not edit it.
// To see it in Stately Studio, paste the whole file into a machine's code import.
import { createMachine } from "xstate";

export const machine = createMachine({
  id: "colorMemory",
  description: "Color Memory: repeat a growing sequence on a ring of tiles, up to 30 long.",
  initial: "idle",
  states: {
    idle: {
      entry: "invite",
      on: { "button.press": "round" },
      initial: "twinkling",
      states: {
        twinkling: {
          entry: "shuffleColours",
          after: {
            twinkle: { target: "twinkling", reenter: true, actions: "moveStar", internal: false },
          },
        },
      },
    },
    round: {
      entry: "addTile",
      invoke: {
        id: "sequence",
        src: "sequenceActor",
        onDone: [
          { guard: { type: "madeMistake" }, target: "graded", actions: "sigh" },
          { guard: "hasRoundsLeft", target: "round", reenter: true, internal: false },
          { target: "graded", actions: ["markWon", "cheer"] },
        ],
      },
      initial: "watching",
      states: {
        watching: {
          entry: [{ type: "say", params: "Watch" }, "drawTiles"],
          on: {
            light: { actions: [{ type: "noteLit@round.watching.light" }, "drawTiles"] },
            yourTurn: "repeating",
          },
        },
        repeating: {
          entry: [{ type: "say", params: "Repeat" }, "drawTilesAndCursor"],
          on: {
            light: { actions: [{ type: "noteLit@round.repeating.light" }, "drawTilesAndCursor"] },
            "stick.*": { actions: [{ type: "moveCursor" }, "drawTilesAndCursor"] },
            "button.press": { actions: "pickTile" },
          },
        },
      },
    },
    graded: {
      entry: ["showGrade", "decide"],
      after: { admiring: "over" },
      initial: "stunned",
      states: {
        stunned: {
          description: "Ignores a press that was meant as a pick.",
          after: { lateReflex: "admiring" },
        },
        admiring: { on: { "button.*": "#colorMemory.over" } },
      },
    },
    over: { type: "final" },
  },
});
// Statecade seal abf085254171d751
