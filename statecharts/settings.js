// "statecade charts" wrote settings.js from machines/. Do not edit it.
// To see it in Stately Studio, paste the whole file into a machine's code import.
import { createMachine } from "xstate";

export const machine = createMachine({
  id: "settings",
  description: "One setting at a time. A change takes effect and is saved at once.",
  initial: "browsing",
  states: {
    browsing: {
      entry: ["draw", "drawIcon"],
      on: {
        "stick.up": { actions: ["moveArrow", "draw"] },
        "stick.down": { actions: ["moveArrow", "draw"] },
        "stick.left": [
          { guard: "isOnTheme", actions: ["changeValue", "draw", "playTheme"] },
          { guard: "isOnOption", actions: ["changeValue", "draw"] },
        ],
        "stick.right": [
          { guard: "isOnTheme", actions: ["changeValue", "draw", "playTheme"] },
          { guard: "isOnOption", actions: ["changeValue", "draw"] },
          { guard: "isOnName", target: "renaming" },
          { target: "askingToReset" },
        ],
        "button.press": "closed",
      },
    },
    renaming: {
      invoke: { id: "dialog", src: "nameEntry", onDone: "browsing" },
      on: { "stick.*": { actions: "toDialog" }, "button.*": { actions: "toDialog" } },
    },
    askingToReset: {
      invoke: {
        id: "dialog",
        src: "confirm",
        input: "Reset",
        onDone: [{ guard: { type: "agreed" }, target: "cleared" }, { target: "browsing" }],
      },
      on: { "stick.*": { actions: "toDialog" }, "button.*": { actions: "toDialog" } },
    },
    cleared: {
      entry: ["clearScores", "sayCleared"],
      after: { notice: "browsing" },
      on: { "button.press": "closed" },
    },
    closed: { type: "final" },
  },
});
