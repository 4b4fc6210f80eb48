// Studio's JSON as a machine's file.
import { createActor, SimulatedClock } from 'xstate';
import { missingActionsIn, warningsOf } from '../../../../targets/node/missing-actions.ts';
import { testProject } from '../../../../targets/paths/test-project.ts';
import { projectOf } from '../../../../targets/project/index.ts';
import { fromStudio } from '../../../../tools/chart/studio/index.ts';
import { compileModule } from '../../../../tools/compiler/module.ts';
import { statecade } from '../../../support/command.ts';
import { folderWith } from '../../../support/project.ts';
import { framesOf } from './support.ts';

const fileOf = (chart) =>
  folderWith({ 'm.json': typeof chart === 'string' ? chart : JSON.stringify(chart, null, 2) })(
    'm.json',
  );

const LAMP = {
  id: 'My lamp',
  context: { wasLit: false },
  initial: 'Off',
  states: {
    Off: {
      description: 'Dark',
      tags: 'idle',
      on: {
        'switch on': [
          {
            target: 'Lit up',
            actions: [{ type: 'click' }, { type: 'xstate.assign', assignment: { wasLit: true } }],
            meta: {},
          },
        ],
      },
    },
    'Lit up': { after: { 500: [{ target: '#My lamp.Off', actions: [] }] } },
  },
};

test('`test` takes it, runs it compiled too, and says what was only a name', async () => {
  const { status, stdout } = await statecade(['test', fileOf(LAMP), '--steps', '100'], {
    cwd: folderWith({})(),
  });
  expect(stdout).toMatch(/Passed. Took 2 of 2 .* 1 action with no implementation/);
  expect(status).toBe(0);
});

const UPLOAD = {
  context: '{{initialContext}}',
  initial: 'sending',
  states: {
    sending: { invoke: { src: 'send', input: {}, onDone: 'sent', onError: 'waiting' } },
    waiting: { after: { backOff: 'sending' } },
    sent: { on: { again: { target: 'sending', guard: 'isNew', actions: 'inline:m#again[0]' } } },
  },
};

describe('with names that have no code', () => {
  test('an actor waits, and a guard or a delay stops the run', async () => {
    const file = fileOf(UPLOAD);
    const frames = await framesOf(file, 'wait 9000\nshow\nresolve send\nshow');
    expect(frames.map(({ value }) => value)).toEqual(['sending', 'sent']);
    await expect(framesOf(file, 'fail send')).rejects.toThrow('The delay "backOff" has no');
    await expect(framesOf(file, 'resolve send\nsend again')).rejects.toThrow('guard "isNew" has');
  });

  test('each is warned of', () => {
    expect(warningsOf(missingActionsIn([fromStudio(UPLOAD)]))[0].split('\n')).toEqual([
      expect.stringMatching(/actions .* "inline:m#again\[0\]"/),
      expect.stringMatching(/guards .* "isNew"/),
      expect.stringMatching(/delays .* "backOff"/),
      expect.stringMatching(/actors .* "send"/),
      expect.stringMatching(/values .* "context"/),
      expect.stringContaining('fromStudio()'),
    ]);
  });

  test('it is not compiled, and does not pass', async () => {
    const project = projectOf({ file: fileOf(UPLOAD) });
    await project.load();
    const { verdict, refusals } = await testProject(project, [], { seed: 1, steps: 50 });
    expect(verdict).toBe('failed');
    expect(refusals).toMatch(/has 5 mistakes[^]*m.json, line 7, .* actor "send" has no/);
  });

  test('once it is given code, it must be given all', () => {
    expect(() => fromStudio(LAMP, {})).toThrow('The action "click" has no implementation');
    expect(() => fromStudio(LAMP, undefined)).toThrow('takes a machine');
    expect(() => fromStudio(LAMP, { services: {} })).toThrow('and not "services"');
  });
});

describe("XState 4's spelling", () => {
  const OLD = {
    id: 'old',
    initial: 'a',
    on: { reset: 'a' },
    states: {
      a: {
        onEntry: 'count',
        after: [{ delay: 100, target: '#old.b', internal: false }],
        on: {
          again: 'a',
          stay: { target: 'a', internal: true },
          go: [{ target: 'c', cond: { type: 'over', n: 5 } }, { target: 'c', in: '#old.b' }, 'b'],
        },
      },
      b: { on: { '': { target: 'c', cond: { type: 'over', n: 0 } } } },
      c: {},
    },
    predictableActionArguments: true,
    preserveActionOrder: true,
  };

  test.each([
    ['again', 'a', 2],
    ['stay', 'a', 1],
    ['go', 'c', 1],
    ['reset', 'a', 2],
  ])('%s leads to %s, after %i entries', (type, value, entries) => {
    const [count, over] = [jest.fn(), jest.fn((_, { n }) => n < 1)];
    const machine = fromStudio(OLD, { actions: { count }, guards: { over } });
    const actor = createActor(machine, { clock: new SimulatedClock() }).start();
    actor.send({ type });
    expect([actor.getSnapshot().value, count.mock.calls.length]).toEqual([value, entries]);
    expect(over).toHaveBeenCalledTimes(type === 'go' ? 2 : 0);
  });
});

test.each([
  ['{"initial": "a"\n "states": {}}', /line 2, column 2: A comma is missing/],
  ['{"initial": "idel",\n"states": {"idle": {}}}', /line 1, .*Did you mean "idle"/],
  ['{"states": {\n"a": {}}}', /line 1, .*Add "initial": "a"/],
  ['{"initial": "on", "states": {"on": {"on":\n{"go": "onn"}}}}', /line 2, .*leads nowhere/],
  ['{"on": {"go": {\n"gaurd": "x"}}}', /line 2, .*Did you mean "guard"/],
  ['{"on": {"go": {\n"actions": [3]}}}', /line 2, .*action has no name/],
  ['{"on": {"go": {},\n"go": {}}}', /line 2, .*"go" is here twice/],
  ['{"on": {},\n"type": "paralel"}', /line 2, .*Give one of/],
  ['{"invoke": {"src": "x",\n"autoForward": true}}', /line 2, .*XState 5 has no such thing/],
  ['{"name": "my-package"}', /line 1, .*not a machine from Stately Studio/],
  ['export const machine = createMachine({});', /holds code/],
])('%j is refused with its place', async (text, message) => {
  await expect(projectOf({ file: fileOf(text) }).load()).rejects.toThrow(message);
});

test('the compiler too gives the line of bad JSON', async () => {
  await expect(compileModule(fileOf('{\n"on": }'))).rejects.toThrow(/^\S*m.json, line 2, column/);
});
