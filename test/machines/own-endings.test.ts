// However a user's game ends, its score is saved from the moment that the run is decided.
import { configure } from '../../targets/node/config/configure.ts';
import { bundleProgram } from '../../targets/node/program/bundle.ts';
import { entriesOf } from '../../targets/node/save/entries.ts';
import { expectSameOnPico } from '../support/pico.ts';
import { Player } from '../support/player.ts';
import { folderWith } from '../support/project.ts';

/** Each push scores 7 and leads to the ending of that direction. */
const GAME = `import { assign, sendParent, setup } from 'xstate';
import { bestScore, lcd, RED } from 'statecade';
const machine = setup({
  actions: {
    score: assign({ score: ({ context }) => context.score + 7 }),
    decide: sendParent({ type: 'decided' }),
    showBest: () => lcd.show('Best ' + bestScore(), ''),
  },
}).createMachine({
  id: 'endings',
  context: { score: 0, tally: null },
  output: ({ event }) => event.output,
  initial: 'playing',
  states: {
    playing: {
      on: {
        'stick.up': { target: 'missed', actions: 'score' },
        'stick.right': { target: 'asking', actions: ['decide', 'score'] },
        'stick.down': { target: 'counting', actions: 'score' },
        'stick.left': { target: 'leaving', actions: 'score' },
      },
    },
    missed: { after: { 500: 'comparing' } },
    comparing: { entry: 'showBest', after: { 500: 'over' } },
    asking: { on: { 'stick.up': { actions: 'score' }, 'button.press': 'over', 'stick.left': 'left' } },
    counting: { after: { 500: { target: 'counted', actions: assign({ tally: { score: 3 } }) } } },
    leaving: { after: { 500: 'left' } },
    over: { type: 'final', output: ({ context }) => ({ score: context.score }) },
    counted: { type: 'final', output: ({ context }) => ({ score: context.tally.score }) },
    left: { type: 'final', output: null },
  },
});
export default { name: 'Endings', key: 'en', icon: '12345678', colour: RED, help: 'None', places: 3, machine };`;

let setup;
beforeAll(async () => {
  const path = folderWith({ 'game.ts': GAME })('game.ts');
  setup = configure({ games: [path] }, { [path]: await bundleProgram(path) });
});

test.each([
  ['an ending that only time ends', 'up', [7]],
  ['the same, run to its end', 'up, wait 600, expect Best 0, wait 500, expect Game over', [7]],
  ['an ending that says `decided`, with no score', 'right', [7]],
  ['a score that grows afterwards', 'right, up, press, expect Score 14', [14]],
  ['a run that the game then disowns', 'right, left, expect Start game', []],
  ['an output that cannot be worked out early', 'down, wait 600, expect Score 3', [3]],
  ['an ending that leaves the game', 'left', []],
  ['a second run', 'up, wait 4500, right, up, wait 600, expect Best 7', [7, 7]],
  ['a run after an error', 'up, fault, wait 5100, press, up', [7, 7]],
])('%s', async (_, steps, scores) => {
  const player = new Player({ setup }).toMenu().do(`press, ${steps}, power-cycle`);
  expect(entriesOf(player.memory).en ?? '').toBe(
    scores.map((score) => `AAA${String.fromCharCode(score, 0)}`).join(''),
  );
  await expectSameOnPico(player);
});
