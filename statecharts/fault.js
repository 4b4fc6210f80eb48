// "statecade charts" wrote fault.js from the source. Do not edit it.
// To see it in Stately Studio, paste the whole file into a machine's code import.
import { createMachine } from "xstate";

export const machine = createMachine({
  id: "fault",
  description: "Shows an error that nothing caught, for five seconds or until a press.",
  initial: "showing",
  states: {
    showing: { entry: "draw", after: { readingTime: "closed" }, on: { "button.press": "closed" } },
    closed: { type: "final" },
  },
});
// Statecade seal 3b2c0bc2b0aef891
