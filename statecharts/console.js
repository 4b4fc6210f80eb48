// "statecade charts" wrote console.js from machines/. Do not edit it.
// To see it in Stately Studio, paste the whole file into a machine's code import.
import { createMachine } from "xstate";

export const machine = createMachine({
  id: "console",
  description: "Runs one screen at a time, and passes the joystick on to it.",
  on: {
    "stick.*": { actions: ["toScreen", "stir"] },
    "button.*": { actions: ["toScreen", "stir"] },
  },
  invoke: { id: "dimmer", src: "dimmer" },
  initial: "booting",
  states: {
    booting: {
      entry: "applySettings",
      always: [
        { guard: "isRecovering", target: "fault" },
        { guard: "wereBothHeld", target: "selfTest", actions: "restoreDisplay" },
        { guard: "wasButtonHeld", target: "naming", actions: "restoreDisplay" },
        { target: "naming" },
      ],
    },
    selfTest: { invoke: { id: "screen", src: "selfTest", onDone: "naming" }, exit: "silence" },
    fault: { invoke: { id: "screen", src: "fault", onDone: "menu" }, exit: "silence" },
    naming: { invoke: { id: "screen", src: "nameEntry", onDone: "greeting" }, exit: "silence" },
    greeting: { invoke: { id: "screen", src: "greeting", onDone: "menu" }, exit: "silence" },
    menu: {
      entry: "makeRoomForSaves",
      invoke: { id: "screen", src: "menu", onDone: { target: "opening", actions: "noteEntry" } },
      exit: "silence",
    },
    opening: {
      always: [
        { guard: { type: "opened", params: "Start game" }, target: "playing" },
        { guard: { type: "opened", params: "Settings" }, target: "settings" },
        { guard: { type: "opened", params: "High scores" }, target: "highScores" },
        { guard: { type: "opened", params: "How to play" }, target: "howToPlay" },
        { target: "about" },
      ],
    },
    settings: { invoke: { id: "screen", src: "settings", onDone: "menu" }, exit: "silence" },
    highScores: { invoke: { id: "screen", src: "highScores", onDone: "menu" }, exit: "silence" },
    howToPlay: { invoke: { id: "screen", src: "howToPlay", onDone: "menu" }, exit: "silence" },
    about: { invoke: { id: "screen", src: "about", onDone: "menu" }, exit: "silence" },
    playing: {
      entry: "startRun",
      on: {
        "button.press": { guard: "leavesOnPress", target: "menu", actions: "stir" },
        "button.hold": { guard: "leavesOnHold", target: "menu", actions: "stir" },
      },
      onDone: [{ guard: "hasResult", target: "gameOver" }, { target: "menu" }],
      initial: "loading",
      states: {
        loading: {
          always: [
            { guard: { type: "isGame", params: "sn" }, target: "snake" },
            { guard: { type: "isGame", params: "jo" }, target: "jormungandr" },
            { guard: { type: "isGame", params: "si" }, target: "simon" },
            { guard: { type: "isGame", params: "cm" }, target: "colorMemory" },
            { target: "sithJediEwok" },
          ],
        },
        snake: {
          invoke: {
            id: "screen",
            src: "snake",
            onDone: { target: "ended", actions: "noteResult" },
          },
          exit: "silence",
        },
        jormungandr: {
          invoke: {
            id: "screen",
            src: "jormungandr",
            onDone: { target: "ended", actions: "noteResult" },
          },
          exit: "silence",
        },
        simon: {
          invoke: {
            id: "screen",
            src: "simon",
            onDone: { target: "ended", actions: "noteResult" },
          },
          exit: "silence",
        },
        colorMemory: {
          invoke: {
            id: "screen",
            src: "colorMemory",
            onDone: { target: "ended", actions: "noteResult" },
          },
          exit: "silence",
        },
        sithJediEwok: {
          invoke: {
            id: "screen",
            src: "sithJediEwok",
            onDone: { target: "ended", actions: "noteResult" },
          },
          exit: "silence",
        },
        ended: { type: "final" },
      },
    },
    gameOver: {
      entry: "makeRoomForSaves",
      invoke: {
        id: "screen",
        src: "gameOver",
        onDone: [{ guard: "wantsAnotherGo", target: "playing" }, { target: "menu" }],
      },
      exit: "silence",
    },
  },
});
