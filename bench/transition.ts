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
import { printCost } from './print.ts';
import { mark, meanOf, repeated, runProgram } from './program.ts';

/** A larger ring is sent round once. */
const FEWEST_SENDS = 40;

/** A ring of states. `state` is the source of one, given the name of the next. */
const ring = (size: number, state: string): string => `
  const entered = { times: 0 };
  const states = {};
  for (let at = 0; at < ${size}; at++) states['s' + at] = ((next) => (${state}))('s' + ((at + 1) % ${size}));`;

const RING_STATE = `{ entry: () => { entered.times++; }, on: { go: {
  target: next,
  guard: ({ context }«: Counting») => context.count >= 0,
  actions: assign({ count: ({ context }«: Counting») => context.count + 1 }),
} } }`;

/** `root` is the source of the machine's states, in which `chart` is the ring. Types are between « and ». */
async function compiled(size: number, root = 'chart', isTyped = true): Promise<string> {
  const source = `
    import { assign, createActor, createMachine } from 'xstate';
    «type Counting = { context: { count: number } };»
    ${ring(size, RING_STATE)}
    const chart = { initial: 's0', states };
    const machine = createMachine({ context: { count: 0 }, ...${root} });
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
    ${ring(
      size,
      `{ exit: [], entry: [() => { entered.times++; }], on: { go: {
        target: next,
        cond: (context) => context.count >= 0,
        actions: assign({ count: (context) => context.count + 1 }),
      } } }`,
    )}
    const machine = createMachine({ context: { count: 0 }, initial: 's0', states });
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

const driver = (times: number): string => `
  var chart, actor, event = { type: 'go' };
  ${mark()}
  chart = require('subject');
  actor = chart.start();
  ${mark()}
  ${repeated(times, 'actor.send(event)')}
  ${mark('chart.entered.times')}`;

export async function benchTransitions(chip: ChipOptions): Promise<void> {
  function measure(label: string, code: string, times = FEWEST_SENDS, regions = 1): void {
    const [before, started, ...sends] = runProgram(
      { ...chip, wiring: defaultSetup() },
      code,
      driver(times),
    );
    const entries = sends.at(-1)!.value;
    if (entries !== regions * (times + 1))
      throw new Error(`${label} made ${entries} entries in ${times} sends.`);
    const size = `${tokenise(code).length} bytes, ${started.variables - before.variables} variables`;
    printCost(`${label} (${size})`, meanOf(times, sends));
  }

  console.log(`\nInstructions for a transition, the mean of ${FEWEST_SENDS} or more`);
  measure('@xstate/fsm, 2 states', fsm(2));
  for (const size of [2, 40, 400])
    measure(`compiled, ${size} states`, await compiled(size), Math.max(size, FEWEST_SENDS));
  measure('40 states, with no types', await compiled(40, 'chart', false));
  measure('in a parallel state', await compiled(2, beside('{ on: { other: {} } }')));
  measure('… whose regions share the event', await compiled(2, beside('{ on: { go: {} } }')));
  measure('… and both take the transition', await compiled(2, beside('chart')), FEWEST_SENDS, 2);
  measure('… or that has an always', await compiled(2, beside('{}', NEVER)));
  measure('away and back, by a history state', await compiled(2, PAUSING));
}
