import { openSession } from './support.ts';
import { createRandom } from '../../../../drivers/random.ts';
import { configure } from '../../../../targets/node/config/configure.ts';
import { isPreamble, parseScenario, perform } from '../../../../targets/node/scenario/index.ts';
import { Tab } from '../../../../targets/node/session/tab.ts';
import { entriesOf } from '../../../../tools/debugger/log.ts';
import { LONGEST_LOG } from '../../../../tools/debugger/protocol.ts';
import { RECORDED_AT_ONCE_MS } from '../../../../tools/debugger/timeline.ts';
import { newDevice } from '../support.ts';

const pictureOf = ({ display, timeline: { moment } }) =>
  JSON.stringify([display, moment.actors, moment.finished, moment.steps]);

function openSnake() {
  const opened = openSession({ seed: 1 });
  opened.startGame();
  while (!opened.view('tick')) opened.wait(50);
  return opened;
}

test('every moment can be returned to, in any order, with no seed given', () => {
  const { session, frame, tap, wait, seek, startGame } = openSession();
  startGame();
  const moments = ['up', 'left', 'down', 'power-cycle', 'up', 'press'].map((control) => {
    tap(control);
    wait(1500);
    const moment = [frame(), pictureOf(session)];
    wait(50);
    return moment;
  });
  for (const at of [2, 0, 5, 3, 1, 4]) {
    seek(moments[at][0].ms);
    expect([frame(), pictureOf(session)]).toEqual(moments[at]);
  }
});

test('resuming plays the recorded future, and then goes on with the save', () => {
  const { session, memory, frame, tap, wait, seek } = openSession();
  wait(500);
  tap('up');
  session.obey({ type: 'stick', x: 0.5, y: 0 });
  wait(200);
  const { toMs } = session.playback;
  seek(100);
  // Letting go of a key is no input.
  session.obey({ type: 'stick', x: 0.5, y: 0.5 });
  session.obey({ type: 'pause', paused: false });
  wait(200);
  expect(session.playback).toMatchObject({ isPast: true, toMs });
  expect(session.display).toContain('AAA');
  wait(2000);
  expect(session.playback).toMatchObject({ isPast: false, isReplay: false });
  expect(frame().lcd[0]).toContain('CAA');
  const before = memory.copy();
  tap('press');
  expect(memory.equals(before)).toBe(false);
});

test('an input in the past drops the future and leaves the save alone', () => {
  const { session, memory, frame, tap, wait, seek, log } = openSession();
  wait(500);
  tap('up', 'press');
  wait(2000);
  const saved = memory.copy();
  seek(100);
  tap('down', 'press');
  expect(session.playback).toMatchObject({ isReplay: true, toMs: frame().ms });
  expect(log().map(({ event }) => event)).not.toContain('stick.up');
  expect(memory.equals(saved)).toBe(true);
  session.obey({ type: 'restart' });
  expect(frame().lcd[0]).toContain('BAA');
  expect(session.playback.isReplay).toBe(false);
});

test('a step is one event, and a step back undoes it', () => {
  const { session, log } = openSnake();
  const pictures = Array.from({ length: 12 }, () => {
    const { steps } = session.playback;
    session.obey({ type: 'step' });
    expect(session.playback).toMatchObject({ steps: steps + 1, paused: true, isAtStep: true });
    return pictureOf(session);
  });
  const stepped = log().slice(-12);
  expect(new Set(stepped.map(({ ms }) => ms)).size).toBeLessThan(12);
  expect(stepped.find(({ event }) => event === 'tick')).toMatchObject({
    machine: 'snakeActor',
    guards: [{ name: 'isClearAhead', passed: true }],
    actions: ['takeTurn', 'slither', 'aim', 'follow', 'draw'],
    changes: expect.arrayContaining([{ path: 'world.head', from: '53', to: '54' }]),
  });
  for (const picture of pictures.slice(0, -1).reverse()) {
    session.obey({ type: 'stepBack' });
    expect(pictureOf(session)).toBe(picture);
  }
});

test('all that an actor took at one instant is lit', () => {
  const { session, view } = openSnake();
  const { id, timers } = view('tick');
  session.obey({ type: 'fireTimer', actor: id, event: timers[0].event });
  expect(session.playback).toMatchObject({ ms: timers[0].dueMs, focus: id });
  session.obey({ type: 'step' });
  expect(view('snakeActor').timers).toMatchObject([{ dueMs: timers[0].dueMs }]);
  session.obey({ type: 'seek', ms: timers[0].dueMs });
  expect(view('snakeActor').taken.toSorted()).toEqual([
    'snakeActor.moving#0',
    'snakeActor.moving.blinking#0',
  ]);
});

test('a step says why it cannot be taken', () => {
  const { session, notices } = openSession();
  session.obey({ type: 'step' });
  session.obey({ type: 'showStep', index: 0 });
  session.obey({ type: 'stepBack' });
  session.obey({ type: 'power', on: false });
  session.obey({ type: 'step' });
  expect(notices.join()).toMatch(/waiting for the joystick.*start of the timeline.*power is off/);
});

test('a breakpoint pauses on its step, now and in the past, and costs no save', () => {
  const { session, wait, seek, tap, log, view, breakAt } = openSnake();
  breakAt('snakeActor', 'snakeActor.crashed');
  session.obey({ type: 'speed', factor: 8 });
  wait(1000);
  const stop = session.playback;
  expect(stop).toMatchObject({ paused: true, isPast: false, hit: { machine: 'snakeActor' } });
  expect(log().at(-1)).toMatchObject({ state: 'crashed', ms: stop.ms });
  expect(view('snakeActor').timers).toMatchObject([{ dueMs: stop.ms + 900 }]);

  seek(0);
  session.obey({ type: 'pause', paused: false });
  wait(3000);
  expect(session.playback).toEqual(stop);

  tap('up');
  expect(session.playback.isReplay).toBe(false);
  breakAt('snakeActor', 'snakeActor.crashed', false);
  session.obey({ type: 'pause', paused: false });
  wait(3000);
  expect(session.playback.paused).toBe(false);
  expect(view('snake')).toMatchObject({ status: 'done', state: 'lost', context: { lives: 0 } });
  expect(view('snakeActor')).toMatchObject({ status: 'done', state: 'over' });
});

test('a key that is let go at a breakpoint leaves the run there, and then is up', () => {
  const { session, log, wait, breakAt } = openSession();
  breakAt('console', 'console#0');
  session.obey({ type: 'stick', x: 0.5, y: 0 });
  const stop = session.playback;
  session.obey({ type: 'stick', x: 0.5, y: 0.5 });
  expect(session.playback).toEqual({ ...stop, isAtStep: true });
  session.obey({ type: 'pause', paused: false });
  wait(2000);
  expect(
    log()
      .filter(({ machine }) => machine === 'console')
      .slice(1),
  ).toMatchObject([{ event: 'stick.up' }]);
});

test('a reload comes back to the same moment, and its history gets the same beginning', () => {
  const { session, memory, tap, wait, seek, startGame } = openSession();
  startGame();
  wait(5000);
  const [earlyMs, early] = [session.playback.ms, pictureOf(session)];
  wait(RECORDED_AT_ONCE_MS + 1000);
  tap('press');
  const [playback, picture] = [session.playback, pictureOf(session)];
  const write = jest.spyOn(memory, 'program');

  session.reload(configure({}));
  expect(session.timeline.history.first.ms).toBeGreaterThan(earlyMs);
  expect([session.playback, session.display]).toEqual([playback, JSON.parse(picture)[0]]);
  seek(earlyMs);
  expect(pictureOf(session)).toBe(early);
  expect(write).not.toHaveBeenCalled();
});

test('a reload that would have saved something else leaves the save alone, until it is undone', () => {
  const { session, memory, tap, startGame } = openSession();
  startGame(1);
  const saved = memory.copy();
  session.reload(configure({ games: ['snake', 'simon'] }));
  expect(session.playback.isReplay).toBe(true);
  tap('up');
  expect(memory.equals(saved)).toBe(true);
  session.reload(configure({}));
  expect(session.playback.isReplay).toBe(false);
});

test('a tab holds the last 500 steps, keeps them while it goes among them, and gets earlier ones', () => {
  const { session, tap } = openSession();
  let held = [];
  const tab = new Tab({
    bufferedAmount: 0,
    send(text) {
      const { type, entries, reset } = JSON.parse(text);
      if (type === 'log') held = [...(reset ? [] : held), ...entries].slice(-LONGEST_LOG);
    },
  });
  const range = (command?) => {
    if (command) session.obey(command);
    tab.refresh(session);
    return [held[0].index, held.length];
  };
  while (session.playback.steps < 2 * LONGEST_LOG) range({ type: 'tap', control: 'up' });
  const first = session.playback.steps - LONGEST_LOG;
  expect(range({ type: 'showStep', index: first })).toEqual([first, LONGEST_LOG]);
  expect(range({ type: 'stepBack' })).toEqual([first - LONGEST_LOG, LONGEST_LOG]);
  range({ type: 'showStep', index: first - 100 });
  tap('down');
  range();
  expect(held.at(-1).index).toBe(session.playback.steps - 1);
  expect(held.map(({ event }) => event)).toContain('stick.down');
});

test.each([1, 2, 3])(
  'after any commands, the history agrees with a plain replay (seed %i)',
  (seed) => {
    const { session, tap, wait, seek, breakAt } = openSession({ seed });
    const random = createRandom(seed);
    const pick = (...choices) => choices[random(choices.length)];
    breakAt('snakeActor', 'snakeActor.moving');
    for (let turn = 1; turn <= 200; turn++) {
      pick(
        () => tap(pick('up', 'left', 'press', 'press', 'press', 'hold')),
        () => session.obey({ type: 'stick', x: pick(0, 0.5, 0.5), y: 0.5 }),
        () => session.obey({ type: 'button', pressed: !random(3) }),
        () => session.obey({ type: pick('step', 'step', 'stepBack', 'present') }),
        () => (session.obey({ type: 'pause', paused: false }), wait(random(2000))),
        () => seek(session.playback.toMs - random(1500)),
        () =>
          random(4) ||
          pick(
            () => tap('power-cycle'),
            () => session.reload(configure({})),
          )(),
      )();
      if (turn % 20) continue;
      const device = newDevice({ seed });
      device.powerOn();
      for (const step of parseScenario(session.scenario()))
        if (!isPreamble(step)) perform(device, step);
      expect(JSON.parse(session.timeline.settled.display).frame).toEqual(device.shown());
      const { steps } = session.timeline.history.last;
      expect(entriesOf(session.timeline.history, steps - 20, steps)).toHaveLength(
        Math.min(steps, 20),
      );
    }
  },
);
