import assert from 'node:assert/strict';
import { RED, YELLOW } from '../../../drivers/colours.ts';
import { TROPHY } from '../icons.ts';
import { around, picture, spread, UNSEEN, upAndDown } from '../kit.ts';

const SAD_FACE = '........ .##..##. .##..##. ........ ........ ..####.. .#....#. #......#';
const SAYINGS = [
  'One more go?',
  'Thumbs of steel',
  'Shake it off',
  'Blame the stick',
  'Stay hungry',
  'Nice try, human',
];

function begin({ parent, saved, sound, now, context }) {
  const { score, won, practice, lives = won ? 1 : 0 } = parent.result;
  const { game, name } = saved;
  const table = saved.table(game);
  const ahead = table.filter((entry) => entry.score >= score).length;
  const placed = score > 0 && !practice && ahead < game.places;
  if (placed)
    saved.setTable(game, table.toSpliced(ahead, 0, { name, score }).slice(0, game.places));

  if (won) sound.play('C5 E5 G5 C6 - G5 C6 C6 C6', 110);
  else sound.play('G5 F5 D#5 D5 - C5 G4 G4', 110);

  const beaten = placed ? table.length - ahead : 0;
  const record = placed && !ahead ? 'New record!' : `Record is ${table[0]?.score ?? 0}`;
  const saying = context.report.pages.at(-1);
  assert(SAYINGS.includes(saying), `"${saying}" is no saying.`);
  const pages = [
    `Score ${score}`,
    `Time ${new Date(now() - parent.startedAt).toISOString().slice(14, 19).replace(/^0/, '')}`,
    `Lives left ${lives}`,
    practice ? 'Practice run' : record,
    `Beat ${beaten} player${beaten === 1 ? '' : 's'}`,
    saying,
  ];
  return { won, placed, pages, page: 0 };
}

const face = (isHappy) => (isHappy ? picture(TROPHY, YELLOW) : picture(SAD_FACE, RED));

const shows = ({ won, pages }) => ({
  lcd: [won ? 'You win!' : 'Game over', pages[0]],
  leds: face(won),
});

export const expectation = {
  machine: 'gameOver',
  begin,
  states: {
    stunned: { shows, lasts: 500, on: { timer: 'announcing' } },
    announcing: { shows, lasts: 2500, on: { timer: 'reviewing', press: 'reviewing' } },
    judging: UNSEEN,
    reviewing: {
      enter: ({ placed, sound }) => placed && sound.play('G5 A5 C6 - E6 E6', 80),
      shows: ({ placed, won, saved, pages, page }) => ({
        lcd: [placed ? `You made top ${saved.game.places}` : 'Try again', spread(pages[page], '↓')],
        leds: face(placed || won),
      }),
      on: {
        ...upAndDown((it, step) => {
          it.page = around(it.page + step, it.pages.length);
        }),
        right: (it, { repeat }) => (it.again = !repeat) && 'closed',
        press: 'closed',
      },
    },
    closed: UNSEEN,
  },
};
