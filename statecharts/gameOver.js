// "statecade charts" wrote gameOver.js from the source. Do not edit it.
// To see it in Stately Studio, paste the whole file into a machine's code import.
import { createMachine } from "xstate";

export const machine = createMachine({
  id: "gameOver",
  description: "Shows both game-over screens. Its output is: play again?",
  entry: "announce",
  initial: "stunned",
  states: {
    stunned: {
      description: "Ignores a press that was meant for the game.",
      after: { lateReflex: "announcing" },
    },
    announcing: { after: { announcement: "judging" }, on: { "button.press": "judging" } },
    judging: {
      always: [
        { guard: "earnedPlace", target: "reviewing", actions: "congratulate" },
        { target: "reviewing", actions: "encourage" },
      ],
    },
    reviewing: {
      on: {
        "stick.up": { target: ".paging", actions: { type: "turnPage" } },
        "stick.down": { target: ".paging", actions: { type: "turnPage" } },
        "stick.right": { guard: "isNewPush", target: "closed", actions: "choosePlayAgain" },
        "button.press": "closed",
      },
      initial: "hesitating",
      states: {
        hesitating: { entry: "drawPage", after: { hesitation: "hinting" } },
        hinting: { entry: "drawHint", after: { hint: "paging" } },
        paging: { entry: "drawPage" },
      },
    },
    closed: { type: "final" },
  },
});
// Statecade seal 589230e75f55ce4b
