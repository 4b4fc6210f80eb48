import { ORANGE, RED } from '../../../drivers/colours.ts';
import { games } from '../catalogue.ts';
import { QUESTION, SLIDERS } from '../icons.ts';
import { around, beside, choice, leftAndRight, picture, UNSEEN, upAndDown } from '../kit.ts';
import { BACKLIGHT, BRIGHTNESS, CONTRAST, DIFFICULTY, playTheme, SOUND, THEME } from '../saved.ts';

const OWN_OPTIONS = [DIFFICULTY, CONTRAST, BACKLIGHT, BRIGHTNESS, SOUND, THEME];

function change(it, step) {
  const { row, saved } = it;
  if (row === 'name') return step > 0 && 'renaming';
  if (row === 'reset') return step > 0 && 'askingToReset';
  const value = saved.value(row);
  // Numbers stop at their ends, and names go round.
  const stops = Number(row.values[0]) && !row.values[value + step];
  saved.choose(row, stops ? value : around(value + step, row.values.length));
  if (!saved.value(SOUND)) it.sound.stop();
  else if (row === SOUND) it.sound.play('G5 C6', 80);
  if (row === THEME) playTheme(it);
}

function rowText({ row, saved }) {
  if (row === 'name') return [`→Name: ${saved.name}`, ' Right: change'];
  if (row === 'reset') return ['→Reset scores', ' Right: reset'];
  return [`→${row.label}`, choice(row.values[saved.value(row)])];
}

const browsing = {
  shows: (it) => ({ lcd: rowText(it), leds: picture(SLIDERS, ORANGE) }),
  on: {
    ...upAndDown((it, step) => {
      it.row = beside(it.rows, it.row, step);
      return { name: 'onName', reset: 'onReset' }[it.row] ?? 'onOption';
    }),
    ...leftAndRight(change),
    press: 'closed',
  },
};

export const expectation = {
  machine: 'settings',
  begin: () => ({
    rows: ['name', ...OWN_OPTIONS, ...games.flatMap(({ options = [] }) => options), 'reset'],
    row: 'name',
    verb: 'Reset',
  }),
  tellApart: ({ row }) => row.label ?? row,
  states: {
    onName: browsing,
    onOption: browsing,
    onReset: browsing,
    renaming: { on: { done: 'onName' } },
    askingToReset: { on: { done: ({ child }) => (child.agreed ? 'cleared' : 'onReset') } },
    cleared: {
      enter: ({ saved }) => games.forEach((game) => saved.setTable(game, [])),
      shows: () => ({ lcd: ['Scores cleared', ''], leds: picture(QUESTION, RED) }),
      lasts: 1000,
      on: { timer: 'onReset', press: 'closed' },
    },
    closed: UNSEEN,
  },
  tours: {
    'plays each theme': (player) =>
      player
        .set('Theme tune', 'Charmer')
        .do('power-cycle, press, wait 2100')
        .set('Theme tune', 'Rattle')
        .do('power-cycle, press, wait 2100'),
    'asks, and is told no': (player) => player.open('Settings').do('up, push right 700, press'),
  },
};
