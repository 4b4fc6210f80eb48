import { mkdtempSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { bundleProgram } from '../../../targets/node/program/bundle.ts';
import { MACHINE_PARTS } from '../../../targets/node/parts/index.ts';
import { sendStep } from '../../../targets/node/parts/actor.ts';
import { parseLine, parseScenario } from '../../../targets/node/scenario/parse.ts';
import { reportText } from '../../../targets/paths/report.ts';
import { testProject } from '../../../targets/paths/test-project.ts';
import { projectOf } from '../../../targets/project/index.ts';
import { replayed } from '../../support/machine.ts';

const OPTIONS = { seed: 1, steps: 3000 };

function programOf(source) {
  const file = join(mkdtempSync(join(process.env.STATECADE_TEST_FOLDER, 'paths-')), 'machine.ts');
  writeFileSync(
    file,
    `import { assign, createMachine, emit, fromPromise } from 'xstate';\n${source}`,
  );
  return bundleProgram(file);
}

const replay = (program, text) => replayed(program, text).frame();
const testMachine = ({ path }, ...others) => testProject(projectOf({ file: path }), ...others);

const missedIn = ({ machines }) => machines.flatMap(({ missed }) => missed);
const stepsOf = ({ scenario }) => scenario.trim().split('\n').slice(2);

const THERMOSTAT = `
const HIGHEST = 30;
export const thermostat = createMachine({
  id: 'thermostat',
  context: ({ input }) => ({ wanted: input.wanted, sign: '→', seen: new Set() }),
  initial: 'warmingUp',
  states: {
    warmingUp: {
      invoke: { src: fromPromise(() => new Promise((done) => setTimeout(done, 800))), onDone: 'idle' },
    },
    idle: {
      entry: () => digitalWrite(B3, 0),
      after: { 1000: [{ guard: ({ context }) => analogRead(A5) * 50 > context.wanted, target: 'idle', reenter: true }, { target: 'heating' }] },
      on: {
        set: {
          guard: ({ event }) => event.to > HIGHEST,
          actions: assign({ seen: ({ context, event }) => context.seen.add(event.to) }),
        },
        'user.*': { guard: ({ event }) => event.user.name === 'root', target: 'locked' },
      },
    },
    heating: { entry: [() => digitalWrite(B3, 1), emit({ type: 'heat' })], after: { 60000: 'idle' } },
    locked: { type: 'final' },
  },
});`;

describe('a machine that needs input, payloads, pins and time', () => {
  let program, report;
  beforeAll(async () => {
    program = await programOf(THERMOSTAT);
    const text = `machine ${program.path}\ninput {"wanted": 20}\nwait 1800\nexpect pin B3 1\nexpect state idle`;
    report = await testMachine(program, [{ path: 'cold.txt', text }], OPTIONS);
  });

  test('is covered with guesses, which are named', () => {
    expect(missedIn(report)).toEqual([]);
    expect(report.guessed).toEqual(['the input (wanted)', 'set (to)', 'user.anyOther (user)']);
  });

  test('does the same compiled, and only the wrong `expect` of its tour fails', () => {
    expect(report.compared).toBeGreaterThan(3);
    expect(report.doubts).toEqual([]);
    expect(report.failures).toEqual([
      {
        message: 'cold.txt: line 5: expected state "idle", but at 1800 ms it is "heating".',
        scenario: '',
        command: 'statecade run cold.txt --seed 1',
      },
    ]);
  });

  test('gives paths that replay', () => {
    expect(report.paths.map((text) => replay(program, text).value)).toContain('locked');
  });
});

test('a difference from the compiled module is a failure, with the shortest way to it', async () => {
  const program = await programOf(`export default createMachine({
    context: { n: 0 },
    on: {
      count: { actions: assign({ n: ({ context }) => context.n + 1 }) },
      // A compiled actor has no logic, and the build cannot see this ask for it.
      look: { actions: assign({ kind: ({ context, self }) => context.n > 1 && typeof self[['lo', 'gic'].join('')] }) },
    },
  });`);
  const { failures, passed } = await testMachine(program, [], OPTIONS);
  expect(passed).toBe(false);
  expect(failures).toHaveLength(1);
  expect(failures[0].message).toMatch(/in "context":\n.*"kind":"object".*\n.*"kind":"undefined"/);
  expect(stepsOf(failures[0])).toEqual(['send count', 'send count', 'send look', 'show']);
});

test('text whose bytes look like UTF-8 is no difference', async () => {
  const program = await programOf(`export default createMachine({
    context: { quoted: '«groß»', byName: { é: 1, '€': 2 } },
    on: { pad: { actions: assign({ padded: () => 'café'.padEnd(6, '·') }) } },
  });`);
  const { failures, compared } = await testMachine(program, [], { seed: 1, steps: 200 });
  expect([failures, compared > 0]).toEqual([[], true]);
});

test('private fields, patterns and a delay that the board rounds are no failure', async () => {
  const program = await programOf(`class Tally { #n = 0; up() { this.#n++; return this; } }
  export default createMachine({
    context: { tally: new Tally(), pattern: /a{2,3}?b/, n: 0 },
    initial: 'slow',
    states: {
      slow: { after: { 33: { actions: assign({ tally: ({ context }) => context.tally.up() }) }, frame: 'late' } },
      late: {},
    },
  }, { delays: { frame: 1000 / 30 } });`);
  const tour = { path: 'tour.txt', text: `machine ${program.path}\nwait 33` };
  const { failures, doubts } = await testMachine(program, [tour], { seed: 1, steps: 200 });
  expect(failures).toEqual([]);
  expect(doubts.map(({ message }) => message)).toEqual([
    expect.stringMatching(/rounds it[^]*"value"/),
  ]);
});

describe('a machine that the build refuses, and that throws on some payloads', () => {
  const source = `export default createMachine({
    id: 'door',
    entry: () => new WeakMap().has(Math),
    initial: 'shut',
    states: {
      shut: { on: { open: { target: 'open', actions: ({ event }) => event.by() } } },
      open: {},
    },
  });`;

  test('is not blamed for a guess, and still gets its coverage', async () => {
    const report = await testMachine(await programOf(source), [], { seed: 1, steps: 200 });
    expect(report).toMatchObject({ passed: false, failures: [], compared: 0 });
    expect(report.doubts).toHaveLength(1);
    expect(reportText(report)).toMatch(
      /door +2\/3 +0\/1[^]*export const samples[^]*machine\.ts:4: .*WeakMap/,
    );
  });

  test('is blamed for a sample, by a scenario that throws the same', async () => {
    const program = await programOf(
      `${source}\nexport const samples = { events: [{ type: 'open', by: 'me' }] };`,
    );
    const { failures, doubts } = await testMachine(program, [], { seed: 1, steps: 200 });
    expect(doubts).toEqual([]);
    expect(failures[0].message).toMatch(/machine\.ts:7: event.by is not a function/);
    expect(() => replay(program, failures[0].scenario)).toThrow('event.by is not a function');
  });

  test('must have samples that are data', async () => {
    const program = await programOf(`${source}\nexport const samples = { events: [{ by: 1 }] };`);
    await expect(testMachine(program, [], OPTIONS)).rejects.toThrow(
      'samples.events.0.type is not valid',
    );
  });
});

describe("a machine's steps", () => {
  test.each(['send Go', 'send "two words" {"to":"a # b"}'])(
    '%s is written as it is read',
    (line) => {
      expect(sendStep(parseLine(line, 1, MACHINE_PARTS).event)).toBe(line);
    },
  );

  test.each([
    ['send', "send needs an event's type"],
    ['send go 5', 'as a JSON object'],
    ['pin A5 2', 'a level from 0 to 1'],
    ['expect idle', 'expect needs state, context, output, pin, part or serial'],
    ['press', '"press" is not a step for a machine'],
    ['send go\nseed 1', 'line 2: seed sets the device up'],
  ])('%j is refused', (text, message) => {
    expect(() => parseScenario(text, MACHINE_PARTS)).toThrow(message);
  });
});
