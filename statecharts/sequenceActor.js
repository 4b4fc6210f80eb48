// "statecade charts" wrote sequenceActor.js from the source. Do not edit it.
// To see it in Stately Studio, paste the whole file into a machine's code import.
import { createMachine } from "xstate";

export const machine = createMachine({
  id: "sequenceActor",
  description: "One round of Simon or Color Memory: plays a sequence back, then checks the repeat. Its output is how many picks were right.",
  initial: "playingBack",
  states: {
    playingBack: {
      on: { pause: "interrupted" },
      initial: "gettingReady",
      states: {
        gettingReady: { after: { breath: "flashing" } },
        flashing: {
          entry: ["advance", "light", "sound"],
          exit: ["darken", "silence"],
          after: {
            flash: [{ guard: "hasMore", target: "pausing" }, { target: "#sequenceActor.checking" }],
          },
        },
        pausing: { after: { gap: "flashing" } },
      },
    },
    interrupted: { on: { resume: { target: "playingBack", actions: "rewind" } } },
    checking: {
      entry: ["rewind", "handOver"],
      on: {
        resume: { actions: "handOver" },
        pick: [
          { guard: "isRight", target: ".echoing", actions: "advance" },
          { guard: "hasMore", target: "over" },
        ],
      },
      initial: "waiting",
      states: {
        waiting: {},
        echoing: {
          entry: ["light", "sound"],
          exit: ["darken", "silence"],
          on: { pick: { guard: "isRight", target: "separating", actions: "advance" } },
          after: {
            echo: [{ guard: "hasMore", target: "waiting" }, { target: "#sequenceActor.over" }],
          },
        },
        separating: {
          description: "Keeps two quick picks from running into one flash and one tone.",
          after: { blink: "echoing" },
        },
      },
    },
    over: { type: "final" },
  },
});
// Statecade seal 04bafc66dc0cb2e5
