// `statecade test` with firmware: what it finds there, and what it must not mistake for a fault.
import { mismatchesOf } from '../../../targets/paths/firmware/views.ts';
import { statecade } from '../../support/command.ts';
import { onFirmware } from '../../support/firmware.ts';
import { folderWith } from '../../support/project.ts';

describe('a mismatch', () => {
  const view = (context) => ({ status: 'active', state: 'a', context, emitted: [] });
  const judged = (actual, ...others) =>
    mismatchesOf(view({ n: 7, at: 0 }), view(actual), new Set(), others.map(view)).map(
      ({ field, isExplained }) => [field, isExplained],
    );

  test('is explained only in the fields that timing changes', () => {
    expect(judged({ n: 9, at: 0.21 }, { n: 7, at: 0.1 }, { n: 0, at: 0.3 })).toEqual([
      ['context.n', false],
      ['context.at', true],
    ]);
  });

  test('is explained by a run that gives the same', () => {
    expect(judged({ n: 6, at: 0 }, { n: 6, at: 0 })).toEqual([['context.n', true]]);
  });

  test("is not a float's last digits", () => {
    expect(judged({ n: 7.000000000001, at: 0 })).toEqual([]);
  });
});

async function tested(config, ...flags) {
  const cwd = folderWith({
    'm.js': `import { assign, createMachine, emit } from 'xstate';
      const count = assign({ n: ({ context }) => context.n + 1 });
      export default createMachine({ id: 'm', context: { n: 0 }, initial: 'a', ${config} });`,
  })();
  const run = (...args) => statecade(args, { cwd });
  const { status, stdout } = await run(
    'test',
    'm.js',
    '--steps=600',
    '--json',
    '--out=found',
    ...flags,
  );
  return { status, run, ...JSON.parse(stdout) };
}

onFirmware('the paths of a test', () => {
  test('show a difference that only Espruino has, though it follows a timer', async () => {
    const { status, failures, run } = await tested(`states: {
      a: { after: { 500: { target: 'b', actions: assign({ at: () => getTime(), text: ({ context }) => '' + (context.n + 1) / 3 }) } } },
      b: { type: 'final' } }`);
    expect(status).toBe(1);
    expect(failures).toHaveLength(1);
    expect(failures[0].message).toContain('Espruino differs from XState in "context.text"');
    const { stdout } = await run(...failures[0].command.split(' ').slice(1));
    expect(JSON.parse(stdout).context.text).toBe('0.33333333333');
  });

  test('fail where the RAM runs out', async () => {
    const { status, failures, run } = await tested(`states: {
      a: { on: { fill: { target: 'b', actions: assign({ rows: ({ context }) => Array.from({ length: 40 }, () => new Uint8Array(2000 + context.n)) }) } } },
      b: { type: 'final' } }`);
    expect(status).toBe(1);
    expect(failures[0].message).toContain('runs out of memory');
    expect((await run(...failures[0].command.split(' ').slice(1))).status).toBe(1);
  });

  test('fail on an error that XState does not have', async () => {
    const { status, failures } = await tested(`states: {
      a: { on: { go: { actions: ({ context }) => { if (('' + (context.n + 1) / 3).length < 15) throw new Error('too short'); } } } } }`);
    expect([status, failures[0].message]).toEqual([1, expect.stringContaining('too short')]);
  });

  test('pass on a board whose clock is slow', async () => {
    const states = `states: { a: { after: { 20000: 'b' } }, b: { type: 'final' } }`;
    const { status, firmware } = await tested(states, '--battery', '--lsi=30000');
    expect([status, firmware.compared]).toEqual([0, 1]);
  });

  test('pass with racing timers and times in the context', async () => {
    const { status, doubts, engine, firmware } = await tested(`type: 'parallel', states: {
      a: { initial: 'on', states: { on: { after: { 20: { target: 'off', actions: [count, emit({ type: 'tick' })] } } }, off: { after: { 20: 'on' } } } },
      b: { initial: 'idle', states: {
        idle: { on: { go: { target: 'busy', actions: assign({ since: () => Date.now() }) } } },
        busy: { after: { 400: { target: 'idle', actions: assign({ seen: ({ context }) => context.n }) } } } } } }`);
    expect([status, doubts]).toEqual([0, []]);
    expect(engine).toContain('Espruino');
    expect(firmware.compared).toBeGreaterThan(0);
  });
});
