// "statecade charts" wrote sithJediEwok.js from the source. Do not edit it.
// To see it in Stately Studio, paste the whole file into a machine's code import.
import { createMachine } from "xstate";

export const machine = createMachine({
  id: "sithJediEwok",
  description: "Sith-Lord, Jedi, Ewok: rounds against a random rival, until the first loss.",
  context: { round: 1, score: 0, own: 0, rival: 0 },
  initial: "choosing",
  states: {
    choosing: {
      entry: ["showChoice", "drawOwn"],
      on: {
        "stick.*": {
          guard: "isNewPush",
          actions: [{ type: "changeFighter" }, "showChoice", "drawOwn"],
        },
        "button.press": "duelling",
        "button.hold": "askingBeforeDuel",
      },
    },
    duelling: {
      description: "Over sooner than a long press can be made.",
      entry: ["chooseRival", "showChallenge", "drumRoll"],
      after: {
        suspense: [
          {
            guard: "outcomeIs(1)",
            target: "decided",
            actions: [{ type: "score", params: 100 }, "cheer"],
          },
          {
            guard: "outcomeIs(0)",
            target: "decided",
            actions: [{ type: "score", params: 25 }, "shrug"],
          },
          { target: "decided", actions: ["sigh", "decide"] },
        ],
      },
    },
    decided: {
      entry: "showVerdict",
      on: {
        "button.press": [
          { guard: "outcomeIs(2)", target: "lost" },
          { target: "choosing", actions: "nextRound" },
        ],
        "button.hold": [{ guard: "outcomeIs(2)", target: "lost" }, { target: "askingAfterDuel" }],
      },
      initial: "showingRival",
      states: {
        showingRival: { entry: "drawRival", after: { glance: "showingOwn" } },
        showingOwn: { entry: "drawOwn", after: { glance: "showingRival" } },
      },
    },
    askingBeforeDuel: {
      invoke: {
        id: "dialog",
        src: "confirm",
        input: "Leave",
        onDone: [
          { guard: { type: "agreed@askingBeforeDuel.invoke.done>left" }, target: "left" },
          { target: "choosing" },
        ],
      },
      on: { "stick.*": { actions: "toDialog" }, "button.*": { actions: "toDialog" } },
    },
    askingAfterDuel: {
      invoke: {
        id: "dialog",
        src: "confirm",
        input: "Leave",
        onDone: [
          { guard: { type: "agreed@askingAfterDuel.invoke.done>left" }, target: "left" },
          { target: "decided" },
        ],
      },
      on: { "stick.*": { actions: "toDialog" }, "button.*": { actions: "toDialog" } },
    },
    lost: { always: [{ guard: "earnedPlace", target: "signing" }, { target: "over" }] },
    signing: {
      invoke: { id: "dialog", src: "signing", onDone: "over" },
      on: { "stick.*": { actions: "toDialog" }, "button.*": { actions: "toDialog" } },
    },
    over: { type: "final", tags: ["source@over"] },
    left: { type: "final", output: null, tags: ["source@left"] },
  },
});
// Statecade seal 0ec34e9c668b99c3
