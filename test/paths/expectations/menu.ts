import { BLUE, ORANGE, PURPLE, YELLOW } from '../../../drivers/colours.ts';
import { games } from '../catalogue.ts';
import { INFORMATION, QUESTION, SLIDERS, TROPHY } from '../icons.ts';
import { around, beside, choice, leftAndRight, picture, UNSEEN, upAndDown } from '../kit.ts';

const ENTRIES = [
  ({ name, icon }) => ({ lcd: ['→Start game', choice(name)], leds: icon }),
  () => ({ lcd: ['→Settings', ' High scores'], leds: picture(SLIDERS, ORANGE) }),
  () => ({ lcd: ['→High scores', ' How to play'], leds: picture(TROPHY, YELLOW) }),
  () => ({ lcd: ['→How to play', ' About'], leds: picture(QUESTION, BLUE) }),
  () => ({ lcd: ['→About', ' Start game'], leds: picture(INFORMATION, PURPLE) }),
];

export const expectation = {
  machine: 'menu',
  begin: ({ parent }) => ({ entry: parent.entry }),
  tellApart: ({ entry, saved }) => entry || saved.game.name,
  states: {
    browsing: {
      shows: ({ entry, saved }) => ENTRIES[entry](saved.game),
      on: {
        ...upAndDown((it, step) => {
          it.entry = around(it.entry + step, ENTRIES.length);
          it.sound.play('C6', 20);
        }),
        ...leftAndRight(({ entry, saved }, step) => {
          if (entry === 0) saved.game = beside(games, saved.game, step);
        }),
        press: 'opened',
      },
    },
    opened: UNSEEN,
  },
};
