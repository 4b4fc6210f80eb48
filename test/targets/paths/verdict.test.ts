// What `statecade test` concludes of a machine, and how it says so.
import { readFileSync } from 'node:fs';
import { statecade } from '../../support/command.ts';
import { folderWith } from '../../support/project.ts';

const env = { STATECADE_FIRMWARE: '' };

function projectWith(source) {
  const at = folderWith({
    'm.js': `import { assign, createMachine, setup } from 'xstate';\n${source}`,
  });
  const run = (...args) => statecade(args, { cwd: at(), env });
  return { at, run, test: (...more) => run('test', 'm.js', '--steps', '600', ...more) };
}

const chart = (states, rest = '') =>
  `export default createMachine({ id: 'm', initial: 'a', states: { ${states} }, ${rest} });`;
const lastLine = ({ stdout }) => stdout.trimEnd().split('\n').at(-1);

test.each([
  ['one state', chart('a: {}'), '0 of 0 transitions'],
  [
    'a state that only counts',
    chart(`a: { on: { go: 'b' } }, b: { on: { tick: {} } }`),
    '2 of 2 transitions',
  ],
  [
    'a terminal state',
    chart(`a: { on: { go: 'b' } }, b: { tags: 'terminal' }`),
    '1 of 1 transition',
  ],
  [
    'a final state inside another',
    chart(`a: { initial: 'x', states: { x: { on: { go: 'y' } }, y: { type: 'final' } } }`),
    '1 of 1 transition',
  ],
])('a machine with %s passes, and the last line says on what', async (_, source, taken) => {
  const result = await projectWith(source).test();
  expect(lastLine(result)).toBe(
    `Passed. Took ${taken}, and ran the compiled code on Node's engine.`,
  );
  expect(result.status).toBe(0);
});

test('a dead end fails, with a scenario that shows it', async () => {
  const { test, run } = projectWith(chart(`a: { on: { go: 'b' } }, b: {}`));
  const result = await test('--out', 'found');
  expect([result.status, lastLine(result)]).toEqual([1, 'Failed: 1 dead end.']);
  expect(result.stdout).toContain("tags: 'terminal'");
  expect(JSON.parse((await run('run', 'found/dead-end-1.txt')).stdout).value).toBe('b');
});

test('an unreachable state fails', async () => {
  const result = await projectWith(chart(`a: { on: { go: 'a' } }, b: { on: { go: 'a' } }`)).test();
  expect([result.status, lastLine(result)]).toEqual([1, 'Failed: 1 unreachable state.']);
});

test('what was not taken fails only with --complete', async () => {
  const { test } = projectWith(
    chart(`a: { on: { stay: {}, go: { guard: () => false, target: 'b' } } }, b: { type: 'final' }`),
  );
  expect(lastLine(await test())).toContain('Passed. Took 1 of 2 transitions');
  const result = await test('--complete');
  expect(lastLine(result)).toBe('Failed: 1 state not taken, 1 transition not taken.');
  expect(result.status).toBe(1);
});

test.each([
  ['as it starts', chart(`a: { entry: ({ context }) => context.motor.start() }`)],
  [
    'after it has armed a watchdog',
    chart(
      `a: { on: { go: 'b' } }, b: { entry: ({ context }) => context.motor.start(), on: { stop: 'a' } }`,
      'entry: () => E.enableWatchdog(5)',
    ),
  ],
])('a machine that throws %s fails, and so does its scenario', async (_, source) => {
  const { test, run } = projectWith(source);
  expect((await test('--out', 'found')).status).toBe(1);
  expect(await run('run', 'found/failure-1.txt')).toMatchObject({
    status: 1,
    stderr: expect.stringContaining("reading 'start'"),
  });
});

test.each([
  [
    'it needs something that is not simulated',
    chart(`a: { on: { go: { actions: () => new Waveform(8) } } }`),
    /Waveform is not simulated.*stand-in/,
  ],
  [
    'it needs a module that is missing',
    chart(`a: { entry: () => require('Absent').connect() }`),
    /Absent.*modules/,
  ],
  [
    'it did not start',
    chart(`a: {}`, 'context: ({ input }) => ({ now: input.readClock() })'),
    /failed as it started.*samples/,
  ],
])('it could not tell when %s', async (reason, source, advice) => {
  const { test } = projectWith(source);
  const result = await test();
  expect([result.status, lastLine(result)]).toEqual([3, `Could not tell: ${reason}.`]);
  expect(result.stdout).toMatch(advice);
  expect(JSON.parse((await test('--json', '--complete')).stdout)).toMatchObject({
    verdict: 'inconclusive',
    passed: false,
  });
});

describe('an action with no implementation', () => {
  const calling = (name) =>
    projectWith(`export default setup({ actions: { beep() {} } })
      .createMachine({ id: 'm', on: { go: { actions: ['beep', { type: '${name}' }] } } });`);

  test('fails if it is nearly the name of another', async () => {
    const { status, stdout } = await calling('bepe').test();
    expect(stdout).toMatch(/FAILED: The action "bepe" in m .* Did you mean "beep"\?/);
    expect(status).toBe(1);
  });

  test('is otherwise a warning, which the last line repeats', async () => {
    const result = await calling('openValve').test();
    expect(lastLine(result)).toMatch(/^Passed\..* 1 action with no implementation\.$/);
    expect(result.status).toBe(0);
  });

  test('is a warning of `compile`, which still writes the module', async () => {
    const { run, at } = calling('bepe');
    const { status, stderr } = await run('compile', 'm.js', '-o', 'out.js');
    expect([status, stderr]).toEqual([0, expect.stringMatching(/^warning: The action "bepe"/)]);
    expect(readFileSync(at('out.js'), 'latin1')).toContain('createActor');
  });
});

test('each rule is reported by itself, though names differ only in a number', async () => {
  const { test } =
    projectWith(`${chart(`a: { on: { go: 'b', jump: 'c' } }, b: { on: { go: 'a' } }, c: { on: { go: 'a' } }`)}
    export const rules = {
      'rule 1': ({ state }) => !state.matches('b'),
      'rule 2': ({ state }) => !state.matches('c'),
      always: () => true,
      idle: { whenever: () => false, then: () => false, within: 5 },
    };`);
  const { rules, failures } = JSON.parse((await test('--json')).stdout);
  expect(rules.map(({ status }) => status)).toEqual(['broken', 'broken', 'held', 'untriggered']);
  expect(failures).toHaveLength(2);
});
