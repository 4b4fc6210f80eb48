import { WHITE } from '../../../drivers/colours.ts';
import { beside, leftAndRight, picture, UNSEEN, upAndDown } from '../kit.ts';

const CHARACTERS = [...'ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789'];
const PLAYER = '...##... ..####.. ..####.. ...##... ........ .######. ######## ########';

export const expectation = {
  machine: 'nameEntry',
  begin: ({ saved }) => ({ letters: [...saved.name], cursor: 0 }),
  states: {
    choosingLetters: {
      shows: ({ letters, cursor }) => ({
        lcd: [`Your name: ${letters.join('')}`, `↑↓←→ press ${' '.repeat(cursor)}^`],
        leds: picture(PLAYER, WHITE),
      }),
      on: {
        ...upAndDown(({ letters, cursor }, step) => {
          letters[cursor] = beside(CHARACTERS, letters[cursor], -step);
        }),
        ...leftAndRight((it, step) => {
          if (it.letters[it.cursor + step]) it.cursor += step;
        }),
        press({ saved, letters }) {
          saved.name = letters.join('');
          return 'confirmed';
        },
      },
    },
    confirmed: UNSEEN,
  },
  tours: {
    'changes each letter': (player) =>
      player.open('Settings').do('right, up, right, down, right, right, up, up, left, down, press'),
  },
};
