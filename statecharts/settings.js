// "statecade charts" wrote settings.js from the source. Do not edit it.
// To see it in Stately Studio, paste the whole file into a machine's code import.
import { createMachine } from "xstate";

export const machine = createMachine({
  id: "settings",
  description: "One setting at a time. A change takes effect and is saved at once.",
  initial: "browsing",
  states: {
    browsing: {
      entry: "drawIcon",
      on: { "button.press": "closed" },
      initial: "onName",
      states: {
        onName: {
          entry: "drawName",
          on: {
            "stick.up": "onReset",
            "stick.down": { target: "onOption", actions: "toFirst" },
            "stick.right": "#settings.renaming",
          },
        },
        onOption: {
          entry: "drawOption",
          on: {
            "stick.up": [
              { guard: "isOnFirst", target: "onName" },
              { actions: ["toPrevious", "drawOption"] },
            ],
            "stick.down": [
              { guard: "isOnLast", target: "onReset" },
              { actions: ["toNext", "drawOption"] },
            ],
            "stick.left": [
              { guard: "isOnTheme", actions: [{ type: "changeValue" }, "drawOption", "playTheme"] },
              { guard: "isOnSound", actions: [{ type: "changeValue" }, "drawOption", "beep"] },
              { actions: [{ type: "changeValue" }, "drawOption"] },
            ],
            "stick.right": [
              { guard: "isOnTheme", actions: [{ type: "changeValue" }, "drawOption", "playTheme"] },
              { guard: "isOnSound", actions: [{ type: "changeValue" }, "drawOption", "beep"] },
              { actions: [{ type: "changeValue" }, "drawOption"] },
            ],
          },
        },
        onReset: {
          entry: "drawReset",
          on: {
            "stick.up": { target: "onOption", actions: "toLast" },
            "stick.down": "onName",
            "stick.right": "#settings.askingToReset",
          },
        },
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
        onDone: [{ guard: { type: "agreed" }, target: "cleared" }, { target: "browsing.onReset" }],
      },
      on: { "stick.*": { actions: "toDialog" }, "button.*": { actions: "toDialog" } },
    },
    cleared: {
      entry: ["clearScores", "sayCleared"],
      after: { notice: "browsing.onReset" },
      on: { "button.press": "closed" },
    },
    closed: { type: "final" },
  },
});
// Statecade seal f9a92a77b167657f
