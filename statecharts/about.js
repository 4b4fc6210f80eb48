// "statecade charts" wrote about.js from the source. Do not edit it.
// To see it in Stately Studio, paste the whole file into a machine's code import.
import { createMachine } from "xstate";

export const machine = createMachine({
  id: "about",
  description: "The product's name and version, and who made this console.",
  initial: "reading",
  states: {
    reading: {
      entry: "drawIcon",
      invoke: { id: "text", src: "reader" },
      on: { "stick.*": { actions: "toReader" }, "button.press": "closed" },
    },
    closed: { type: "final" },
  },
});
// Statecade seal 64e0785c52148a3e
