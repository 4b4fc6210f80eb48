// What a compiled program's actors offer, and that it pays for no more.
import { VirtualClock } from '../../../tools/debugger/clock.ts';
import { compileCharts } from '../../../tools/compiler/index.ts';
import { compile, makerIn, moduleOf } from './compare.ts';

const DOOR = `const machine = createMachine({ context: { n: 0 }, initial: 'shut', states: {
  shut: { on: { go: { target: 'open', actions: assign({ n: ({ context }) => context.n + 1 }) } } },
  open: { initial: 'wide', states: { ajar: {}, wide: {} }, on: { go: { target: 'shut', guard: ({ context }) => context.n < 2 } } },
  lost: {},
} });`;
const saved = (value) => ({
  status: 'active',
  value,
  context: { n: 7 },
  children: {},
  historyValue: {},
});

test('a persisted snapshot goes from XState to the device and back', () => {
  const [real, compiled] = [makerIn(moduleOf(DOOR)), makerIn(compile(DOOR))];
  const handOver = (actor, make) => {
    actor.send({ type: 'go' });
    return make({ snapshot: JSON.parse(JSON.stringify(actor.getPersistedSnapshot())) }).start();
  };
  const last = handOver(handOver(handOver(real().start(), compiled), real), compiled);
  expect(last.getSnapshot()).toMatchObject({ value: { open: 'wide' }, context: { n: 2 } });
});

test.each(['lost', 'open', { open: 'ajar' }, 'nowhere'])(
  'resuming in %j gives what XState gives',
  (value) => {
    const [expected, actual] = [moduleOf(DOOR), compile(DOOR)].map((code) => {
      const {
        status,
        value: now,
        context,
      } = makerIn(code)({ snapshot: saved(value) }).getSnapshot();
      return { status, now, context };
    });
    expect(actual).toEqual(expected);
    expect(actual.status).toBe(value === 'nowhere' ? 'error' : 'active');
  },
);

test('an old snapshot answers `can` for its own moment', () => {
  const actor = makerIn(compile(DOOR))().start();
  const snapshots = [0, 1, 2].map(() => (actor.send({ type: 'go' }), actor.getSnapshot()));
  expect(snapshots.map((snapshot) => snapshot.can({ type: 'go' }))).toEqual([true, true, false]);
});

test('a table takes no events once stopped, and takes them when it is started again', () => {
  const [expected, actual] = [moduleOf(DOOR), compile(DOOR, { alwaysTable: true })].map((code) => {
    const actor = makerIn(code)().start();
    const { send } = actor;
    const go = () => (send({ type: 'go' }), actor.getSnapshot().context.n);
    return [go(), go(), actor.stop() && go(), actor.start() && go()];
  });
  expect(actual).toEqual(expected);
  expect(actual).toEqual([1, 1, 1, 2]);
});

test.each([
  [{ clock: {} }, {}, 'clock'],
  [{ inspect() {} }, {}, 'inspect'],
  [{ systemId: 'door' }, {}, 'systemId'],
  [{ snapshot: saved('lost') }, { lean: true }, 'snapshot'],
])('the option in %j is an error', (options, build, name) => {
  expect(() => makerIn(compile(DOOR, build))(options)).toThrow(`Unsupported: ${name}`);
});

test.each([-3.6e6, 1000, 21_000])('a delay is right after the clock is moved by %i ms', (jump) => {
  const clock = new VirtualClock();
  let offset = 0;
  const source = `const machine = createMachine({ initial: 'a', states: {
    a: { after: { 50: { target: 'b', actions: () => move() } } }, b: { after: { 60000: 'c' } }, c: {} } });`;
  const { setTimeout, clearTimeout } = clock;
  const globals = {
    setTimeout,
    clearTimeout,
    Date: { now: () => clock.now() + offset },
    move: () => (offset = jump),
  };
  const actor = makerIn(compile(source), globals)().start();
  clock.advance(60_049);
  expect(actor.getSnapshot().value).toBe('b');
  clock.advance(1);
  expect(actor.getSnapshot().value).toBe('c');
});

describe('a whole program', () => {
  const program = (rest, entry = '() => {}') =>
    compileCharts(`import { createActor, createMachine } from 'xstate';
      const machine = createMachine({ entry: ${entry} });
      const actor = createActor(machine).start(); ${rest}`);

  test('gets no runtime for words in its text, or for other objects’ methods', () => {
    const plain = program('actor.send({ type: "x" });');
    const wordy = program(
      'actor.send({ type: "please subscribe" }); radio.subscribe(); motor.stop();',
      "() => print('$later( $raise(')",
    );
    const functions = (code) => code.match(/^function \$\w+/gm);
    expect(functions(wordy)).toEqual(functions(plain));
    expect(plain).not.toContain('getSnapshot');
  });

  test.each([
    ['actor.stop();', 'stop()', 'can(event)'],
    ['print(actor.getSnapshot().value);', 'getSnapshot() {', 'can(event)'],
    ['actor.getSnapshot().can({ type: "x" });', 'can(event)', 'getPersistedSnapshot'],
  ])('%s brings in %s, and not %s', (use, wanted, unwanted) => {
    expect(program(use)).toContain(wanted);
    expect(program(use)).not.toContain(unwanted);
  });
});
