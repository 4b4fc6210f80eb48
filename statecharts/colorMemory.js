// "statecade charts" wrote colorMemory.js from machines/. Do not edit it.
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
          after: { twinkle: { target: "twinkling", reenter: true } },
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
          { guard: "hasRoundsLeft", target: "round", reenter: true },
          { target: "graded", actions: ["markWon", "cheer"] },
        ],
      },
      initial: "watching",
      states: {
        watching: {
          entry: [{ type: "say", params: "Watch" }, "drawTiles"],
          on: { light: { actions: ["noteLit", "drawTiles"] }, yourTurn: "repeating" },
        },
        repeating: {
          entry: [{ type: "say", params: "Repeat" }, "drawTilesAndCursor"],
          on: {
            light: { actions: ["noteLit", "drawTilesAndCursor"] },
            "stick.*": { actions: ["moveCursor", "drawTilesAndCursor"] },
            "button.press": { actions: "pickTile" },
          },
        },
      },
    },
    graded: {
      description: "Every tile shows the score as a colour. A late pick does not skip it.",
      entry: "showGrade",
      after: { admiring: "over" },
    },
    over: { type: "final" },
  },
});
