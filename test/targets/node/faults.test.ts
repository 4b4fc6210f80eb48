// The steps that make things go wrong: fail, hang and clock.
import { MACHINE_PARTS } from '../../../targets/node/parts/index.ts';
import { bundleProgram } from '../../../targets/node/program/bundle.ts';
import { parseLine } from '../../../targets/node/scenario/parse.ts';
import { statecade } from '../../support/command.ts';
import { onFirmware } from '../../support/firmware.ts';
import { replayed } from '../../support/machine.ts';
import { folderWith } from '../../support/project.ts';

const IMPORTS = `import { assign, createMachine, fromCallback, fromPromise, setup, spawnChild } from 'xstate';`;

const pathOf = folderWith({
  'jobs.js': `${IMPORTS}
const noted = { target: 'idle', actions: assign({ errors: ({ context, event }) => [...context.errors, event.error.message] }) };
const job = (src) => ({ invoke: { src, onDone: 'finished', onError: noted }, after: { 5000: 'late' } });
export default setup({
  actors: {
    quick: fromPromise(async () => 1),
    slow: fromPromise(() => new Promise((done) => setTimeout(done, 1000))),
    beat: fromCallback(({ sendBack }) => {
      const timer = setInterval(() => sendBack({ type: 'beat' }), 100);
      return () => clearInterval(timer);
    }),
    child: createMachine({ initial: 'a', states: { a: { after: { 1000: 'b' } }, b: { type: 'final' } } }),
  },
}).createMachine({
  context: { errors: [], beats: 0 },
  initial: 'idle',
  on: {
    quick: '.quick', slow: '.slow', beating: '.beat', child: '.child',
    beat: { actions: assign({ beats: ({ context }) => context.beats + 1 }) },
    spawn: { actions: spawnChild('slow', { id: 'worker' }) },
    stray: { actions: spawnChild('quick', { id: 'stray' }) },
    'xstate.error.actor.worker': { ...noted, target: '.idle' },
  },
  states: { idle: {}, finished: {}, late: {}, quick: job('quick'), slow: job('slow'), beat: job('beat'), child: job('child') },
});`,
  'first.js': `${IMPORTS}
export default createMachine({ initial: 'a', states: { a: { invoke: { id: 'load', src: fromPromise(async () => 1), onDone: 'b', onError: 'c' } }, b: {}, c: {} } });`,
  'time.js': `${IMPORTS}
export default createMachine({
  context: {},
  initial: 'a',
  on: { look: { actions: assign(() => ({ day: new Date().getDate(), hour: new Date().getHours(), minutes: Math.round((getTime() - 946684800) / 60) })) } },
  states: { a: { after: { 60000: 'b' } }, b: {} },
});`,
});

const after = async (file, steps) =>
  replayed(await bundleProgram(pathOf(file)), steps.replaceAll('; ', '\n')).frame();

const run = (file, steps, ...options) =>
  statecade(['run', '-', '--machine', pathOf(file), ...options], {
    input: steps.replaceAll('; ', '\n'),
  });

describe('fail and hang', () => {
  test.each([
    ['send quick', 'finished', 0],
    ['fail quick; send quick', 'idle', 1],
    ['fail quick; send quick; send quick', 'finished', 1],
    ['fail quick 2; send quick; send quick', 'idle', 2],
    ['send slow; wait 10; fail slow; wait 2000', 'idle', 1],
    ['send slow; fail slow 2; send slow', 'idle', 2],
    ['send child; fail child; wait 2000', 'idle', 1],
    ['fail child; send child; wait 2000', 'idle', 1],
    ['send spawn; fail worker', 'idle', 1],
    ['fail worker; send spawn', 'idle', 1],
    ['hang quick; send quick; wait 4999', 'quick', 0],
    ['hang quick; send quick; wait 5000; send quick', 'finished', 0],
    ['send slow; hang slow; wait 5000', 'late', 0],
    ['send slow; hang slow; wait 2000; fail slow', 'idle', 1],
  ])('%s', async (steps, state, errors) => {
    const { value, context } = await after('jobs.js', steps);
    expect([value, context.errors.length]).toEqual([state, errors]);
  });

  test('a callback is cleaned up as it fails, and the handler gets an Error', async () => {
    const { context } = await after('jobs.js', 'send beating; wait 250; fail beat; wait 1000');
    expect(context).toEqual({
      beats: 2,
      errors: ['The actor beat failed, as the scenario asked.'],
    });
  });

  test('a fault waits through a power cycle, for an actor that starts with the machine', async () => {
    expect((await after('first.js', 'fail load; power-cycle')).value).toBe('c');
  });

  test.each([
    ['fail quick; send stray', 'The actor quick failed'],
    ['fail quik', 'line 1: there is no actor named "quik". Give one of: quick, slow, beat, child'],
    ['hang beat', 'only a promise can hang'],
    ['fail', "fail needs an actor's id"],
    ['fail quick 0', 'a count from 1 to 1000'],
  ])('%s ends the run', (steps, message) =>
    expect(after('jobs.js', steps)).rejects.toThrow(message),
  );

  test('compiled code says that it cannot', async () => {
    const { stderr } = await run('first.js', 'fail load', '--target', 'pico');
    expect(stderr).toContain('line 1: compiled code cannot be made to fail. Use --target node.');
  });
});

describe('clock', () => {
  const TOUR = [
    'clock 19:30; send look; expect context {"day": 1, "hour": 19, "minutes": 1170}',
    'clock 7:00; send look; expect context {"day": 2, "hour": 7}',
    'clock +90min; send look; expect context {"minutes": 1950}',
    'clock 2027-03-09 23:59; send look; expect context {"day": 9, "hour": 23}',
    'wait 1000; expect state a',
    'power-cycle; send look; expect context {"minutes": 0}',
  ].join('; ');

  test.each(['node', 'pico'])('sets the time and runs no timer, on %s', async (target) => {
    expect(await run('time.js', TOUR, '--target', target)).toMatchObject({ stderr: '', status: 0 });
  });

  onFirmware('clock', () => {
    test('sets the time and runs no timer', async () => {
      const result = await run('time.js', TOUR, '--firmware', process.env.STATECADE_FIRMWARE);
      expect(result).toMatchObject({ stderr: '', status: 0 });
    });
  });

  test.each(['', '24:00', '2027-02-30', '2027-13-01', '+1.5h', '-5', 'noon'])(
    'refuses "%s"',
    (text) => {
      expect(() => parseLine(`clock ${text}`, 1, MACHINE_PARTS)).toThrow('clock needs a time');
    },
  );

  test('stays within the calendar', () =>
    expect(after('time.js', 'clock +99999d')).rejects.toThrow('from 1970 to 2099'));
});
