// The figures that matter most, each beside the most that we want it to be.
import { print, printed } from './print.ts';

const ROWS: [work: string, label: RegExp, limit?: string][] = [
  ['a transition of @xstate/fsm, instructions', /^@xstate\/fsm/],
  ['a transition in a chart of 40 states', /^compiled, 40 states/, '58,000'],
  ['variables for each further child', /^a child that is spawned/, '90'],
  ['two regions that answer one event', /share the event/, '160,000'],
  ['… each with a transition of its own', /both take/, '160,000'],
  ['power-on to the first screen', /^boot/, '400 ms'],
  ["button release to Jormungandr's first screen", /first screen of Jorm/, '250 ms'],
  ['button release to the next menu screen', /next menu screen/, '60 ms'],
  ['a move in a Tetris of immutable style', /^Tetris: a move/, '52 ms'],
  ['live variables at the menu', /^after 100 games/, '2,000'],
  ['live variables in the largest game', /^in the largest/, '2,900'],
  ['bytes of Storage', /^Storage bytes/, '37,000'],
  ['a first build, CPU time', /^a first build/],
  ["a build after a game's code changed", /game's code changed/],
  ['a build with nothing changed', /nothing changed/],
];

/** Of the parts that have run. */
export function printSummary(): void {
  console.log('\nSummary');
  print('', 'measured', 'goal');
  for (const [work, pattern, limit = ''] of ROWS) {
    const figures = printed.find(({ label }) => pattern.test(label))?.figures;
    if (figures) print(work, figures[limit.endsWith('ms') ? 1 : 0], limit);
  }
}
