// "statecade charts" wrote console.js from the source. Do not edit it.
// To see it in Stately Studio, paste the whole file into a machine's code import.
import { createMachine } from "xstate";

export const machine = createMachine({
  id: "console",
  description: "Runs one screen at a time, and passes the joystick on to it.",
  on: {
    "stick.*": { actions: ["toScreen", "reportActivity"] },
    "button.*": { actions: ["toScreen", "reportActivity"] },
  },
  invoke: { id: "dimmer", src: "dimmer" },
  initial: "startingUp",
  states: {
    startingUp: {
      tags: "group",
      entry: "applySettings",
      initial: "booting",
      states: {
        booting: {
          always: [
            { guard: "crashed", target: "fault" },
            { guard: "bothHeld", target: "selfTest", actions: "restoreDisplay" },
            { guard: "buttonHeld", target: "naming", actions: "restoreDisplay" },
            { target: "naming" },
          ],
        },
        selfTest: { invoke: { id: "screen", src: "selfTest", onDone: "naming" }, exit: "silence" },
        fault: { invoke: { id: "screen", src: "fault", onDone: "#console.menus" } },
        naming: { invoke: { id: "screen", src: "nameEntry", onDone: "#console.menus.greeting" } },
      },
    },
    menus: {
      tags: "group",
      initial: "menu",
      states: {
        greeting: { invoke: { id: "screen", src: "greeting", onDone: "menu" }, exit: "silence" },
        gameOver: {
          entry: ["tidySave", { type: "notePhase", params: "gameOver" }],
          invoke: {
            id: "screen",
            src: "gameOver",
            onDone: [
              { guard: { type: "wantsAnotherGo" }, target: "#console.playing" },
              { target: "menu" },
            ],
          },
          exit: "silence",
        },
        menu: {
          entry: ["closeRun", "tidySave", { type: "notePhase", params: "menu" }],
          invoke: {
            id: "screen",
            src: "menu",
            onDone: { target: "opening", actions: { type: "noteEntry" } },
          },
          exit: "silence",
        },
        opening: {
          always: [
            { guard: "opened(\"Start game\")", target: "#console.playing" },
            { guard: "opened(\"Settings\")", target: "settings" },
            { guard: "opened(\"High scores\")", target: "highScores" },
            { guard: "opened(\"How to play\")", target: "howToPlay" },
            { target: "about" },
          ],
        },
        settings: { invoke: { id: "screen", src: "settings", onDone: "menu" }, exit: "silence" },
        highScores: { invoke: { id: "screen", src: "highScores", onDone: "menu" } },
        howToPlay: { invoke: { id: "screen", src: "howToPlay", onDone: "menu" } },
        about: { invoke: { id: "screen", src: "about", onDone: "menu" } },
      },
    },
    playing: {
      entry: ["closeRun", "startRun", { type: "notePhase", params: "game" }],
      exit: "silence",
      on: {
        "button.press": { guard: "leavesOnPress", target: "menus", actions: "reportActivity" },
        "button.hold": { guard: "leavesOnHold", target: "menus", actions: "reportActivity" },
        decided: {
          guard: "isUndecided",
          actions: ["noteDecided", { type: "saveScore@playing.decided" }],
        },
        "xstate.done.actor.screen": [
          {
            guard: { type: "hasResult" },
            target: "menus.gameOver",
            actions: [
              { type: "noteResult" },
              { type: "saveScore@playing.xstate.done.actor.screen>menus.gameOver" },
            ],
          },
          { target: "menus", actions: { type: "saveScore", params: 0 } },
        ],
        claim: { actions: { type: "noteClaim" } },
      },
      initial: "loading",
      states: {
        loading: {
          always: [
            { guard: "isGame(\"sn\")", target: "snake" },
            { guard: "isGame(\"jo\")", target: "jormungandr" },
            { guard: "isGame(\"si\")", target: "simon" },
            { guard: "isGame(\"cm\")", target: "colorMemory" },
            { target: "sithJediEwok" },
          ],
        },
        snake: { invoke: { id: "screen", src: "snake" } },
        jormungandr: { invoke: { id: "screen", src: "jormungandr" } },
        simon: { invoke: { id: "screen", src: "simon" } },
        colorMemory: { invoke: { id: "screen", src: "colorMemory" } },
        sithJediEwok: { invoke: { id: "screen", src: "sithJediEwok" } },
      },
    },
  },
});
// Statecade seal 7eaf998b24c86cde
