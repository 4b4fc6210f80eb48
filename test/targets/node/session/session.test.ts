import { levelOf, LEVEL, openSession } from './support.ts';
import { viewActors } from '../../../../targets/node/session/actor-views.ts';
import { InspectionFeed } from '../../../../tools/debugger/inspection-feed.ts';
import { LONGEST_LOG } from '../../../../tools/debugger/observer.ts';
import { MOST_UNSENT_BYTES, Tab } from '../../../../targets/node/session/tab.ts';
import { LONGEST_TAPE_MS } from '../../../../tools/debugger/tape.ts';

const view = (session, machine) => viewActors(session.run).find((v) => v.machine === machine);

test.each([false, true])(
  'an instant flick and click are answered at once (paused: %s)',
  (paused) => {
    const { session, frame } = openSession();
    session.obey({ type: 'pause', paused });
    session.obey({ type: 'stick', x: 0.5, y: 0 });
    expect(frame().lcd[0]).toContain('BAA');
    for (const y of [0.5, 0, 0.5]) session.obey({ type: 'stick', x: 0.5, y });
    expect(frame().lcd[0]).toContain('CAA');
    for (const pressed of [true, false]) session.obey({ type: 'button', pressed });
    expect(frame().actors.console.value).toBe('greeting');
  },
);

test('time follows the speed, and stands still while paused or off', () => {
  const { session, frame, wait } = openSession();
  session.obey({ type: 'speed', factor: 2 });
  wait(500);
  session.obey({ type: 'pause', paused: true });
  wait(500);
  session.obey({ type: 'pause', paused: false });
  session.obey({ type: 'power', on: false });
  wait(500);
  expect(frame().ms).toBe(1000);
});

test('every moment can be returned to, in any order, with no seed given', () => {
  const { session, frame, tap, wait, seek, startGame } = openSession();
  startGame();
  const moments = ['up', 'left', 'down', 'power-cycle', 'up', 'press'].map((control) => {
    tap(control);
    wait(1500);
    const moment = [frame(), viewActors(session.run)];
    wait(50);
    return moment;
  });
  for (const at of [2, 0, 5, 3, 1, 4]) {
    seek(moments[at][0].ms);
    expect([frame(), viewActors(session.run)]).toEqual(moments[at]);
  }
});

test('playing on from the past drops the future and leaves the save alone', () => {
  const { session, memory, frame, tap, wait, seek } = openSession();
  wait(500);
  tap('up', 'press');
  wait(2000);
  const saved = memory.copy();
  seek(100);
  tap('down', 'press');
  expect(session.playback).toMatchObject({ isReplay: true, toMs: frame().ms });
  expect(memory.equals(saved)).toBe(true);
  session.obey({ type: 'restart' });
  expect(frame().lcd[0]).toContain('BAA');
  expect(session.playback.isReplay).toBe(false);
});

test('a step runs to the next event, or says that there is none', () => {
  const { session, tap } = openSession();
  session.onNotice = jest.fn();
  session.obey({ type: 'step' });
  expect(session.onNotice.mock.calls[0][0].text).toMatch(/waiting for the joystick/);
  tap('press');
  const { steps } = session.run.observer;
  session.obey({ type: 'step' });
  expect(session.run.observer.steps).toBe(steps + 1);
  expect(session.run.observer.log.at(-1)).toMatchObject({ machine: 'greeting', isTick: true });
});

test("the snake's tick shows in the tree, and its timer can be fired", () => {
  const { session, frame, wait, startGame } = openSession({ seed: 1 });
  startGame();
  while (!view(session, 'tick')) wait(50);
  const { id, timers, parent } = view(session, 'tick');
  const snake = viewActors(session.run).find((actor) => actor.id === parent);
  expect(snake.enabled).toContainEqual({ event: 'stick.up', control: 'up' });
  session.obey({ type: 'fireTimer', actor: id, event: timers[0].event });
  expect(frame().ms).toBe(timers[0].dueMs);
  expect(view(session, 'tick')).toMatchObject({ taken: ['tick.waiting#0'], enabled: [] });
});

test("steps reach the snake's ticks, though its actor is in the background", () => {
  const { session, wait, startGame } = openSession({ seed: 1 });
  startGame();
  while (!view(session, 'tick')) wait(50);
  const background = viewActors(session.run).filter(({ isBackground }) => isBackground);
  expect(background.map(({ machine }) => machine)).toEqual(['dimmer', 'tick']);
  for (let steps = 0; steps < 10; steps++) session.obey({ type: 'step' });
  expect(view(session, 'tick').taken).toEqual(['tick.waiting#0']);
});

test("a click goes through the running game's pointer", () => {
  const { session, frame, startGame } = openSession();
  startGame(3);
  expect(frame().actors.colorMemory.value).toHaveProperty('idle');
  session.obey({ type: 'point', x: 0, y: 0 });
  expect(frame().actors.colorMemory.value).toHaveProperty('round');
});

test('a dropped level is played at once, and a bad one changes nothing', () => {
  const { session, frame } = openSession();
  expect(() => session.playLevel(levelOf({}))).toThrow(/hole\.json.*gameState/s);
  expect(frame().actors.console.value).toBe('naming');
  session.playLevel(levelOf(LEVEL));
  const { names } = session.run.recording.setup.content.levels;
  expect(frame().actors.jormungandr.context.level).toBe(names.length - 1);
});

test('a machine that throws is reported, and a power cycle clears it', () => {
  const { session, memory, frame, tap } = openSession();
  jest.spyOn(memory, 'program').mockImplementation(() => {
    throw new Error('out of cheese');
  });
  tap('up', 'press');
  expect(session.troubles[0].text).toMatch(/A machine failed: out of cheese/);
  tap('power-cycle');
  expect(session.troubles).toEqual([]);
  expect(frame().lcd[0]).toContain('AAA');
});

test('the log and the timeline stop growing', () => {
  const { session, tap } = openSession();
  tap(...Array(LONGEST_LOG).fill('up'));
  expect(session.run.observer.log).toHaveLength(LONGEST_LOG);
  session.run.advance(LONGEST_TAPE_MS);
  expect(session.playback.toMs).toBe(LONGEST_TAPE_MS);
  expect(session.troubles[0].text).toMatch(/timeline is full/);
  tap('power-cycle');
  expect(session.playback.toMs).toBe(0);
});

test('a slow tab is sent nothing until it has caught up, and then the present', () => {
  const { session, tap } = openSession();
  const line = { bufferedAmount: MOST_UNSENT_BYTES + 1, send: jest.fn() };
  const tab = new Tab(line, session);
  tap('up');
  tab.refresh();
  expect(line.send).not.toHaveBeenCalled();
  line.bufferedAmount = 0;
  tab.refresh();
  expect(JSON.parse(line.send.mock.calls[0][0]).frame.lcd[0]).toContain('BAA');
});

test('the inspector gets whole definitions late, live snapshots, and the same after a seek', () => {
  const { session, frame, wait, seek, startGame } = openSession({ seed: 1 });
  startGame();
  while (!view(session, 'tick')) wait(50);
  const feed = new InspectionFeed();
  session.onInspection = (event) => feed.note(event);
  const take = (type) => feed.take(session.run.device.actor).filter((event) => event.type === type);
  const running = Object.keys(frame().actors);

  const actors = take('@xstate.actor');
  expect(actors.map(({ name }) => name)).toEqual(running);
  expect(actors[1].parentId).toBe(actors[0].sessionId);
  for (const { definition } of actors) expect(definition).not.toMatch(/\[(Object|Array)\]/);

  wait(600);
  expect(take('@xstate.snapshot').map(({ event }) => event.type)).toContain('tick');
  seek(frame().ms - 1);
  expect(take('@xstate.actor').map(({ name }) => name)).toEqual(running);
});
