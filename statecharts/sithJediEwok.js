// "statecade charts" wrote sithJediEwok.js from machines/. Do not edit it.
// To see it in Stately Studio, paste the whole file into a machine's code import.
import { createMachine } from "xstate";

export const machine = createMachine({
  id: "sithJediEwok",
  description: "Sith-Lord, Jedi, Ewok: rounds against a random rival, until the first loss.",
  context: { round: 1, score: 0, own: 0, rival: -1, left: false },
  initial: "choosing",
  states: {
    choosing: {
      entry: ["showChoice", "drawOwn"],
      on: {
        "stick.*": { guard: "isNewPush", actions: ["changeFighter", "showChoice", "drawOwn"] },
        "button.press": "duelling",
        "button.hold": "askingToLeave",
      },
    },
    duelling: {
      description: "Over sooner than a long press can be made.",
      entry: ["chooseRival", "showChallenge", "drumRoll"],
      after: {
        suspense: [
          {
            guard: { type: "outcomeIs", params: 1 },
            target: "decided",
            actions: [{ type: "score", params: 100 }, "cheer"],
          },
          {
            guard: { type: "outcomeIs", params: 0 },
            target: "decided",
            actions: [{ type: "score", params: 25 }, "shrug"],
          },
          { target: "decided", actions: "sigh" },
        ],
      },
    },
    decided: {
      entry: "showVerdict",
      on: {
        "button.press": [
          { guard: "hasLost", target: "signing" },
          { target: "choosing", actions: "nextRound" },
        ],
        "button.hold": "askingToLeave",
      },
      initial: "showingRival",
      states: {
        showingRival: { entry: "drawRival", after: { glance: "showingOwn" } },
        showingOwn: { entry: "drawOwn", after: { glance: "showingRival" } },
      },
    },
    signing: {
      invoke: { id: "dialog", src: "nameEntry", onDone: "over" },
      on: {
        "stick.*": { actions: "toDialog" },
        "button.press": { actions: "toDialog" },
        "button.hold": "askingToLeave",
      },
    },
    askingToLeave: {
      invoke: {
        id: "dialog",
        src: "confirm",
        input: "Leave",
        onDone: [
          { guard: { type: "agreed" }, target: "leaving" },
          { guard: "isChoosing", target: "choosing" },
          { target: "decided" },
        ],
      },
      on: { "stick.*": { actions: "toDialog" }, "button.press": { actions: "toDialog" } },
    },
    leaving: {
      description: "A run that is already lost keeps its score.",
      always: [{ guard: "hasLost", target: "over" }, { target: "over", actions: "markLeft" }],
    },
    over: { type: "final" },
  },
});
