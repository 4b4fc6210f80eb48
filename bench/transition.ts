// One guarded transition with an assign and an entry action, through `send`.
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { buildSync } from 'esbuild';
import type { ChipOptions } from '../targets/pico/board/firmware/board.ts';
import { bundle } from '../tools/compiler/bundle.ts';
import { tokenise } from '../tools/compiler/espruino/tokens.ts';
import { charts, espruino } from '../tools/compiler/plugins.ts';
import { typescript } from '../tools/compiler/typescript.ts';
import { defaultSetup } from '../targets/node/setup.ts';
import { print, printCost } from './print.ts';
import { mark, meanOf, repeated, runProgram } from './program.ts';
import { EVENT_TYPES, FAMILIES, userChart, type Variety } from './user-charts.ts';

/** A larger ring is sent round once. */
const FEWEST_SENDS = 40;

/** A ring of states. `state` is the source of one, given the name of the next. */
const ring = (size: number, state: string): string => `
  const states = {};
  for (let at = 0; at < ${size}; at++) states['s' + at] = ((next) => (${state}))('s' + ((at + 1) % ${size}));`;

const RING_STATE = `{ entry: () => { entered.times++; }, on: { go: {
  target: next,
  guard: ({ context }«: Counting») => context.count >= 0,
  actions: assign({ count: ({ context }«: Counting») => context.count + 1 }),
} } }`;

/** `definitions` defines `machine`. Types are between « and ». */
async function moduleOf(definitions: string, isTyped = true): Promise<string> {
  const source = `
    import { assign, createActor, createMachine } from 'xstate';
    const entered = { times: 0 };
    ${definitions}
    const start = () => createActor(machine).start();
    export { start, entered };`;
  const folder = mkdtempSync(join(tmpdir(), 'statecade-bench-'));
  const input = join(folder, isTyped ? 'ring.ts' : 'ring.js');
  try {
    writeFileSync(input, source.replace(/«(.*?)»/g, isTyped ? '$1' : ''));
    const plugins = [typescript(), charts(), espruino({ module: true })];
    return (await bundle({ input, plugins }, false)).code;
  } finally {
    rmSync(folder, { recursive: true });
  }
}

/** `root` is the source of the machine's states, in which `chart` is the ring. */
const compiled = (size: number, root = 'chart', isTyped = true): Promise<string> =>
  moduleOf(
    `«type Counting = { context: { count: number } };»
    ${ring(size, RING_STATE)}
    const chart = { initial: 's0', states };
    const machine = createMachine({ context: { count: 0 }, ...${root} });`,
    isTyped,
  );

const compiledUserChart = (size: number, variety: Variety): Promise<string> =>
  moduleOf(`const machine = createMachine(${userChart(size, variety)});`);

const beside = (other: string, more = ''): string =>
  `{ type: 'parallel', states: { chart, other: ${other} }, ${more} }`;

const NEVER = "always: { guard: ({ context }«: Counting») => context.count < 0, target: '.chart' }";

/** Every `go` leaves the ring, or comes back to it by its history. */
const PAUSING = `{ initial: 'chart', states: {
  chart: {
    initial: 's0',
    states: { s0: { entry: states.s0.entry }, s1: {}, last: { type: 'history' } },
    on: { go: { ...states.s0.on.go, target: 'away' } },
  },
  away: { entry: states.s0.entry, on: { go: { ...states.s0.on.go, target: 'chart.last' } } },
} }`;

/** The library is ES5 but for one Set, of which it uses this much. */
const SET = 'function Set() {} Set.prototype.add = Set.prototype.forEach = function () {};';

function fsm(size: number): string {
  const contents = `
    import { assign, createMachine, interpret } from '@xstate/fsm';
    const entered = { times: 0 };
    const machine = createMachine(${userChart(size, 'mixed', true)});
    exports.start = () => interpret(machine).start();
    exports.entered = entered;`;
  const stdin = { contents, resolveDir: process.cwd() };
  const { outputFiles } = buildSync({
    stdin,
    bundle: true,
    minify: true,
    write: false,
    format: 'cjs',
    target: 'es2015',
    legalComments: 'none',
  });
  return SET + outputFiles[0].text;
}

/** Sends the events in turn, `rounds` times. */
const driver = (types: string[], rounds: number): string => `
  var chart, actor, ${types.map((type) => `${type} = { type: '${type}' }`).join()};
  ${mark()}
  chart = require('subject');
  actor = chart.start();
  ${mark()}
  ${repeated(rounds, types.map((type) => `actor.send(${type})`).join())}
  ${mark('chart.entered.times')}`;

/** The variables once it has started, and once there is a snapshot of it and of each child. */
const FAMILY_DRIVER = `
  var actor = require('subject').start();
  ${mark()}
  (function (children) {
    for (var id in children) children[id].getSnapshot();
  })(actor.getSnapshot().children);
  ${mark()}`;

const MORE_CHILDREN = 20;

export async function benchTransitions(chip: ChipOptions): Promise<void> {
  const board = { ...chip, wiring: defaultSetup() };
  function measure(
    label: string,
    code: string,
    { types = ['go'], rounds = FEWEST_SENDS, regions = 1 } = {},
  ): void {
    const [before, started, ...sends] = runProgram(board, code, driver(types, rounds));
    const [entries, times] = [sends.at(-1)!.value, rounds * types.length];
    if (entries !== regions * (times + 1))
      throw new Error(`${label} made ${entries} entries in ${times} sends.`);
    const size = `${tokenise(code).length} bytes, ${started.variables - before.variables} variables`;
    printCost(`${label} (${size})`, meanOf(times, sends));
  }

  console.log(`\nInstructions for a transition, the mean of ${FEWEST_SENDS} or more`);
  console.log('With three events a state');
  const all = { types: EVENT_TYPES, rounds: 14 };
  measure('@xstate/fsm, 10 states', fsm(10), all);
  for (const size of [10, 40, 200])
    measure(`compiled, ${size} states`, await compiledUserChart(size, 'mixed'), all);
  measure('40 states that are alike', await compiledUserChart(40, 'alike'), all);
  measure('40 with limits of their own', await compiledUserChart(40, 'limits'), all);
  measure('40 with guards of their own', await compiledUserChart(40, 'unique'), all);

  console.log('With one event a state');
  for (const size of [2, 40, 400])
    measure(`${size} states`, await compiled(size), { rounds: Math.max(size, FEWEST_SENDS) });
  measure('40 states, with no types', await compiled(40, 'chart', false));
  measure('in a parallel state', await compiled(2, beside('{ on: { other: {} } }')));
  measure('… whose regions share the event', await compiled(2, beside('{ on: { go: {} } }')));
  measure('… and both take the transition', await compiled(2, beside('chart')), { regions: 2 });
  measure('… or that has an always', await compiled(2, beside('{}', NEVER)));
  measure('away and back, by a history state', await compiled(2, PAUSING));

  console.log('\nVariables for each further child of two states, and with its snapshot');
  for (const [how, family] of Object.entries(FAMILIES)) {
    const few = runProgram(board, await moduleOf(family(2)), FAMILY_DRIVER);
    const many = runProgram(board, await moduleOf(family(2 + MORE_CHILDREN)), FAMILY_DRIVER);
    const each = many.map(({ variables }, at) => (variables - few[at].variables) / MORE_CHILDREN);
    print(`a child that is ${how}`, ...each);
  }
}
