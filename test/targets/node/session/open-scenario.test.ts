// A scenario opened on the timeline, as a test's finding is.
import { configure } from '../../../../targets/node/config/configure.ts';
import { FlashMemory } from '../../../../targets/node/flash-memory.ts';
import { NodeDevice } from '../../../../targets/node/node-device.ts';
import { bundleProgram } from '../../../../targets/node/program/bundle.ts';
import { isPreamble, parseScenario, startOf } from '../../../../targets/node/scenario/parse.ts';
import { perform } from '../../../../targets/node/scenario/perform.ts';
import { consoleFor } from '../../../../targets/node/scenario/preamble.ts';
import { MachineSession } from '../../../../targets/node/session/machine-session.ts';
import { replayed } from '../../../support/machine.ts';
import { folderWith } from '../../../support/project.ts';
import { handle, LEVEL, openSession } from './support.ts';

describe('for a machine', () => {
  const pathOf = folderWith({
    'job.js': `import { createMachine, fromPromise } from 'xstate';
export const samples = { input: { name: 'sample' } };
export default createMachine({
  id: 'job',
  context: ({ input }) => input,
  initial: 'idle',
  states: {
    idle: { on: { go: 'busy' } },
    busy: { invoke: { id: 'work', src: fromPromise(() => new Promise(() => {})), onError: 'sorry' } },
    sorry: { after: { 100: { guard: () => new Date().getHours() === 19, actions: ({ context }) => context.log.push(1) } } },
  },
});`,
  });
  const FAILING =
    'seed 7\ninput {"name": "mine"}\nclock 19:00\nsend go\nwait 50\nfail work\nwait 5000';
  let program;
  beforeAll(async () => (program = await bundleProgram(pathOf('job.js'))));

  function opened(text) {
    const handled = handle(new MachineSession(program));
    handled.session.obey({ type: 'scenario', text });
    return handled;
  }

  test('it is paused at its failure, from which one can step back', () => {
    const { session, view } = opened(FAILING);
    expect(session.playback).toMatchObject({ paused: true, ms: 150 });
    expect(session.troubles[0].text).toContain("reading 'push'");
    session.obey({ type: 'stepBack' });
    expect([view('job').state, session.troubles]).toEqual(['sorry', []]);
    session.obey({ type: 'stepBack' });
    expect(view('job').state).toBe('busy');
  });

  test('its seed, input and faults last through a reload and a download, but not a restart', () => {
    const { session, view } = opened(FAILING);
    session.reload(program);
    expect(session.scenario()).toContain('seed 7\ninput {"name":"mine"}');
    expect(() => replayed(program, session.scenario())).toThrow("reading 'push'");
    session.obey({ type: 'restart' });
    expect(view('job').context).toEqual({ name: 'sample' });
  });

  test('a child machine can fail on it', async () => {
    const file = folderWith({
      'family.js': `import { createMachine } from 'xstate';
const src = createMachine({ id: 'child', initial: 'a', states: { a: { after: { 100: 'b' } }, b: {} } });
export default createMachine({ id: 'parent', initial: 'a', states: { a: { invoke: { id: 'kid', src, onError: 'b' } }, b: {} } });`,
    })('family.js');
    const { session, view } = handle(new MachineSession(await bundleProgram(file)));
    session.obey({ type: 'scenario', text: 'wait 50\nfail kid\nwait 100' });
    expect([view('parent').state, view('child').state, session.troubles]).toEqual(['b', 'a', []]);
    expect(session.timeline.moment.actors).toHaveLength(1);
  });

  test('waits of more than a day can be downloaded again', () => {
    const { session } = opened('input {}\nwait 86400000\nwait 5');
    expect(replayed(program, session.scenario()).frame().ms).toBe(86_400_005);
  });

  test('a bad one leaves the run alone', () => {
    const { session } = opened(FAILING);
    const { timeline } = session;
    expect(() => session.obey({ type: 'scenario', text: 'jump' })).toThrow('line 1');
    const text = 'wait 86400000\n'.repeat(31);
    expect(() => session.obey({ type: 'scenario', text })).toThrow('too long for the timeline');
    expect(session.timeline).toBe(timeline);
  });
});

describe('for the console', () => {
  const PLAY =
    'press\nwait 3000\npress\nright\npush left 100\nwait 0\npress\nwait 2500\nup\nwait 700';

  test('it comes to the frame that `run` does', () => {
    const text = `seed 5\nsave nm "BOB"\nlevel ${JSON.stringify(LEVEL)}\n${PLAY}\npower-cycle\n${PLAY}`;
    const steps = parseScenario(text);
    const device = new NodeDevice(consoleFor(startOf(steps), configure({})));
    device.powerOn();
    for (const step of steps) if (!isPreamble(step)) perform(device, step);

    const { session, frame } = openSession({ consoleFor });
    session.obey({ type: 'scenario', text });
    expect(frame()).toEqual(JSON.parse(JSON.stringify(device.frame())));
    expect(session.playback).toMatchObject({ paused: true, isReplay: true });
  });

  test("it never gets the user's save, even after a reload that leaves the two alike", () => {
    const memory = new FlashMemory();
    const { session, startGame, wait, live } = openSession({ consoleFor, memory });
    const before = memory.copy();
    session.obey({ type: 'scenario', text: 'seed 1' });
    session.reload(configure({}));
    expect(live().device.memory.equals(before)).toBe(true);
    session.obey({ type: 'pause', paused: false });
    startGame(1);
    wait(3000);
    expect(live().device.memory.equals(before)).toBe(false);
    expect(memory.equals(before)).toBe(true);
    session.obey({ type: 'restart' });
    expect(session.playback.isReplay).toBe(false);
  });
});
