import assert from 'node:assert/strict';
import { RED, YELLOW } from '../../../drivers/colours.ts';
import { TROPHY } from '../icons.ts';
import { around, picture, spread, UNSEEN, upAndDown } from '../kit.ts';

const SAD_FACE = '........ .##..##. .##..##. ........ ........ ..####.. .#....#. #......#';
const PRAISE = ['Thumbs of steel', 'Frame that one', 'Stay hungry', 'Take a bow'];
const COMFORT = ['One more go?', 'Shake it off', 'Blame the stick', 'Nice try, human'];

function begin({ parent, saved, sound, now, context }) {
  const { score, won, practice, lives = won ? 1 : 0 } = parent.result;
  const { game } = saved;
  const table = parent.tableBefore;
  const ahead = table.filter((entry) => entry.score >= score).length;
  const placed = score > 0 && !practice && ahead < game.places;

  if (won) sound.play('C5 E5 G5 C6 - G5 C6 C6 C6', 110);
  else sound.play('G5 F5 D#5 D5 - C5 G4 G4', 110);

  const beaten = placed ? table.length - ahead : 0;
  const standing = table.length ? `Record is ${table[0].score}` : 'No record yet';
  const record = placed && !ahead ? 'New record!' : standing;
  const saying = context.report.pages.at(-1);
  assert((won || placed ? PRAISE : COMFORT).includes(saying), `"${saying}" does not suit the run.`);
  const pages = [
    `Score ${score}`,
    `Time ${new Date(now() - parent.startedAt).toISOString().slice(14, 19).replace(/^0/, '')}`,
    `Lives left ${lives}`,
    practice ? 'Practice run' : record,
    `Beat ${beaten} player${beaten === 1 ? '' : 's'}`,
    saying,
  ];
  return { won, placed, pages, page: practice ? 3 : 0 };
}

const face = (isHappy) => (isHappy ? picture(TROPHY, YELLOW) : picture(SAD_FACE, RED));

const shows = ({ won, pages }) => ({
  lcd: [won ? 'You win!' : 'Game over', pages[0]],
  leds: face(won),
});

const pageOf = ({ pages, page }) => spread(pages[page], '↓');

const review = (bottomOf, timer) => ({
  shows: (it) => ({
    lcd: [it.placed ? `You made top ${it.saved.game.places}` : 'Try again', bottomOf(it)],
    leds: face(it.placed || it.won),
  }),
  on: {
    ...upAndDown((it, step) => {
      it.page = around(it.page + step, it.pages.length);
      return 'paging';
    }),
    right: (it, { repeat }) => (it.again = !repeat) && 'closed',
    press: 'closed',
    timer,
  },
});

export const expectation = {
  machine: 'gameOver',
  begin,
  states: {
    stunned: { shows, lasts: 500, on: { timer: 'announcing' } },
    announcing: { shows, lasts: 2500, on: { timer: 'hesitating', press: 'hesitating' } },
    judging: UNSEEN,
    hesitating: {
      ...review(pageOf, 'hinting'),
      enter: ({ placed, sound }) => placed && sound.play('G5 A5 C6 - E6 E6', 80),
      lasts: 4000,
    },
    hinting: { ...review(() => 'Right:play again', 'paging'), lasts: 1500 },
    paging: review(pageOf),
    closed: UNSEEN,
  },
};
