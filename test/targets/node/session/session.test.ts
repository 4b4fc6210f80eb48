import { levelOf, LEVEL, openSession } from './support.ts';
import { configure } from '../../../../targets/node/config/configure.ts';
import { addLevels } from '../../../../targets/node/levels/add-levels.ts';
import { InspectionFeed } from '../../../../tools/debugger/inspection-feed.ts';
import { LONGEST_RUN_MS } from '../../../../targets/node/session/console-harness.ts';
import { MOST_UNSENT_BYTES, Tab } from '../../../../targets/node/session/tab.ts';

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

test("a click goes through the running game's pointer", () => {
  const { session, frame, startGame } = openSession();
  startGame(3);
  expect(frame().actors.colorMemory.value).toHaveProperty('idle');
  session.obey({ type: 'point', x: 0, y: 0 });
  expect(frame().actors.colorMemory.value).toHaveProperty('round');
});

test('a dropped level is played at once, and a bad one changes nothing', () => {
  const { session, frame } = openSession();
  expect(() => session.playLevel(levelOf({}), 'hole.json')).toThrow(/hole\.json.*gameState/s);
  expect(frame().actors.console.value).toBe('naming');
  session.playLevel(levelOf(LEVEL), 'hole.json');
  expect(frame().actors.jormungandr.context.level).toBe(
    session.setup.content.levels.names.length - 1,
  );
});

test('a level replaces one from the same file or with the same name, and can be removed', () => {
  const edit = (name, foodX) => levelOf({ name, gameState: { ...LEVEL.gameState, foodX } });
  const setup = addLevels(configure({}), [edit('Given', 6).plan, edit('Kept', 6).plan]);
  const { session } = openSession({ setup });
  const levels = () => session.setup.ownLevels.map(({ name, food }) => `${name} ${food.x}`);
  session.playLevel(edit('Yard', 5), 'yard.json');
  session.playLevel(edit('Garden', 6), 'yard.json');
  session.playLevel(edit('Given', 7), 'other.json');
  expect(levels()).toEqual(['Kept 6', 'Garden 6', 'Given 7']);
  for (const name of ['Kept', 'Given']) session.obey({ type: 'removeLevel', name });
  session.reload(setup);
  expect(session.view.levels).toEqual(['Garden']);
  session.obey({ type: 'removeLevel', name: 'Garden' });
  expect(session.setup.content.levels).toEqual(configure({}).content.levels);
});

test('a machine that throws is named with its action and line, until a power cycle', () => {
  const { session, memory, frame, tap } = openSession();
  jest.spyOn(memory, 'program').mockImplementation(() => {
    throw new Error('out of cheese');
  });
  tap('up', 'press');
  expect(session.troubles[0].text).toMatch(
    /^The machine nameEntry failed in the state \w+, in the action \w+, at machines.+\.ts:\d+: out of cheese/,
  );
  tap('power-cycle');
  expect(session.troubles).toEqual([]);
  expect(frame().lcd[0]).toContain('AAA');
});

test('the timeline stops growing, and a power cycle then starts a new one', () => {
  const { session, tap } = openSession();
  tap('press');
  // Spares the test two hours of polling the stick.
  session.timeline.head.device.clock.clearAll();
  session.timeline.head.advance(LONGEST_RUN_MS);
  expect(session.playback.toMs).toBe(LONGEST_RUN_MS);
  expect(session.troubles[0].text).toMatch(/timeline is full/);
  tap('power-cycle');
  expect(session.playback.toMs).toBe(0);
});

test('a slow tab is sent nothing until it has caught up, and then the present', () => {
  const { session, tap } = openSession();
  const line = { bufferedAmount: MOST_UNSENT_BYTES + 1, send: jest.fn() };
  const tab = new Tab(line);
  tap('up');
  tab.refresh(session);
  expect(line.send).not.toHaveBeenCalled();
  line.bufferedAmount = 0;
  tab.refresh(session);
  expect(
    line.send.mock.calls.map(([text]) => JSON.parse(text)).find(({ frame }) => frame).frame.lcd[0],
  ).toContain('BAA');
});

test('the inspector gets whole definitions late, live snapshots, and the same after a seek', () => {
  const { session, frame, wait, seek, startGame, view, live } = openSession({ seed: 1 });
  startGame();
  while (!view('tick')) wait(50);
  const feed = new InspectionFeed();
  session.onInspection = (event) => feed.note(event);
  const take = (type) => feed.take(live().observer).filter((event) => event.type === type);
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
