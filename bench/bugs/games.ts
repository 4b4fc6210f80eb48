// The bugs that are planted in games. Never drop or ease one because it is missed.
import type { Subject } from './subject.ts';

const STICK = ['up', 'right', 'down', 'left'].map((way, direction) => ({
  type: `stick.${way}`,
  direction,
  step: direction % 3 ? 1 : -1,
  repeat: false,
}));

const TWO_LINES =
  'right; down; left; left; left; down; right; down; up; down; left; left; down; right; down; down; up; right; right; right; right; down; wait 300';
const ONE_LINE = 'left; left; down; left; left; left; down; right; right; down; wait 300';
const FIFTEEN_HITS =
  'wait 500; left; wait 500; left; wait 500; down; wait 500; left; wait 500; down; wait 1500; down; wait 500; left; wait 500; down; wait 500; left; wait 500; left; wait 1500; left; wait 500; left; wait 500; left; wait 500; left; wait 500; right; wait 1100';

export const GAMES: Subject[] = [
  {
    name: 'tetris',
    isGame: true,
    graph: {},
    bugs: [
      {
        name: 'a throw on a two-line clear',
        edit: ['{ lines: 2, points', '{ lines: 1, points'],
        reason: /reading 'points'/,
        witness: TWO_LINES,
      },
      {
        name: '"Score NaN" after a line',
        edit: ['award.points,', 'award.score,'],
        reason: /NaN/,
        witness: ONE_LINE,
      },
      {
        name: 'half points for a drop',
        edit: ['Math.floor(rows / 2)', 'rows / 2'],
        reason: /whole number/,
        witness: 'wait 800; down; down; down; down; down; wait 5000',
      },
      {
        name: 'the right wall is one out',
        edit: ['x < SIZE &&', 'x <= SIZE &&'],
        reason: /inside the well/,
        witness: 'right; right; right; right; right',
      },
      {
        name: 'a turn looks only at the walls',
        edit: ['fits(context.board, turned(', 'fits(emptyRow().map(emptyRow), turned('],
        reason: /overlaps nothing/,
        witness: 'down; down; wait 2400; up',
      },
      {
        name: 'no way out of the pause',
        edit: ["'showPause', on: { 'button.press': 'falling' } }", "'showPause' }"],
        reason: /dead end.*paused/is,
      },
    ],
  },
  {
    name: 'moles',
    isGame: true,
    graph: { events: STICK },
    bugs: [
      {
        name: 'lives go below zero',
        edit: ['context.lives > 0', 'context.lives >= 0'],
        reason: /Invalid count/,
        witness: 'wait 12000',
      },
      {
        name: 'no cap on extra lives',
        edit: ['Math.min(context.lives + 1, MOST_LIVES)', 'context.lives + 1'],
        reason: /at most four lives/,
        witness: FIFTEEN_HITS,
      },
      {
        name: '"undefined" after the last field',
        edit: ['FIELDS.length - 1', 'FIELDS.length'],
        reason: /undefined/,
        witness: FIFTEEN_HITS,
      },
      {
        name: 'a bonus behind a branch with no guard',
        edit: [
          "{ guard: 'isFieldDone', target: 'bonus' }, { target: 'hiding' }",
          "{ target: 'hiding' }, { guard: 'isFieldDone', target: 'bonus' }",
        ],
        reason: /unreachable.*bonus/is,
      },
      {
        name: 'a misspelt sound',
        edit: ["['count', 'squeak']", "['count', 'squeek']"],
        reason: /squeek/,
      },
    ],
  },
];
