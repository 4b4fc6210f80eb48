// "statecade charts" wrote selfTest.js from the source. Do not edit it.
// To see it in Stately Studio, paste the whole file into a machine's code import.
import { createMachine } from "xstate";

export const machine = createMachine({
  id: "selfTest",
  description: "Tries each part in turn, so that a wrong wire shows. A press moves on.",
  context: { wanted: 0 },
  initial: "testingLcd",
  states: {
    testingLcd: { entry: "fillLcd", on: { "button.press": "testingMatrix" } },
    testingMatrix: { entry: "showLetter", on: { "button.press": "testingStick" } },
    testingStick: {
      entry: "askForPush",
      on: {
        "stick.*": [
          { guard: { type: "isWrong" }, actions: { type: "sayWhatCame" } },
          { guard: "isLast", target: "testingBuzzer" },
          { actions: ["nextDirection", "askForPush"] },
        ],
        "button.press": "testingBuzzer",
      },
    },
    testingBuzzer: {
      entry: "beep",
      after: { pause: { target: "testingBuzzer", reenter: true, internal: false } },
      on: { "button.press": "finished" },
    },
    finished: { type: "final" },
  },
});
// Statecade seal 4f8680e569cfd63a
