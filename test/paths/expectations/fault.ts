import { RED } from '../../../drivers/colours.ts';
import { picture, UNSEEN } from '../kit.ts';

const SAD = '........ .##..##. .##..##. ........ ........ ..####.. .#....#. #......#';

export const expectation = {
  machine: 'fault',
  states: {
    showing: {
      shows: () => ({ lcd: ['Error: the scena', 'rio asked for it'], leds: picture(SAD, RED) }),
      lasts: 5000,
      on: { timer: 'closed', press: 'closed' },
    },
    closed: UNSEEN,
  },
  tours: {
    'silences a game, then returns to the menu': (player) =>
      player.do('press, fault, wait 5000, expect Start game, fault, press, expect Start game'),
  },
};
