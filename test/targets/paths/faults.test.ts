// Faults as moves: what they find, and what a machine must not be blamed for.
import { CLEAN, saying, stepsOf, tested } from '../../support/tested.ts';

describe('an actor that fails', () => {
  const scale = (onError) => `
export default setup({ actors: { weigh: fromPromise(async () => 250) } }).createMachine({
  context: { tries: 0 },
  initial: 'showing',
  states: {
    weighing: { invoke: { src: 'weigh', onDone: 'showing', onError: ${onError} } },
    showing: { after: { 500: 'weighing' } },
    faulty: { after: { 5000: 'weighing' } },
  },
});`;

  test('shows up a handler that throws', async () => {
    const { failures } = await tested(
      scale(`{ target: 'faulty', actions: ({ context }) => context.log.push(1) }`),
    );
    expect(failures).toEqual(saying("reading 'push'"));
    expect(stepsOf(failures[0])).toEqual(['fail weigh', 'wait 500']);
  });

  test('passes an honest handler, and is left out of the comparison', async () => {
    const report = await tested(
      scale(
        `{ target: 'faulty', actions: assign({ why: ({ event }) => event.error.message.trim() }) }`,
      ),
      { isBuilt: true },
    );
    expect(report).toMatchObject({ ...CLEAN, passed: true });
    expect(report.compared).toBeGreaterThan(0);
    expect(report.comparedInPart).toBeGreaterThan(0);
  });

  test('fails again and again for a chart that retries at once', async () => {
    const retry = `{ guard: ({ context }) => context.tries < 5, target: 'weighing', reenter: true, actions: assign({ tries: ({ context }) => context.tries + 1 }) }`;
    expect(await tested(scale(`[${retry}, 'faulty']`))).toMatchObject(CLEAN);
  });

  test('is only a warning where no branch of the handler takes it', async () => {
    const report = await tested(
      scale(`{ guard: ({ event }) => event.error.code === 5, target: 'faulty' }`),
    );
    expect(report).toMatchObject({ failures: [], warnings: saying('An `onError` would') });
  });

  test('may start with the machine, or be spawned', async () => {
    const report = await tested(`
export default setup({ actors: { job: fromPromise(async () => 1) } }).createMachine({
  initial: 'loading',
  states: {
    loading: { invoke: { src: fromPromise(async () => 1), onDone: 'ready', onError: 'ready' } },
    ready: { on: { go: { actions: spawnChild('job', { id: 'worker' }) }, 'xstate.error.actor.worker': 'sorry' } },
    sorry: { on: { ok: 'ready' } },
  },
});`);
    expect(report).toMatchObject(CLEAN);
  });
});

describe('a promise that hangs', () => {
  const pump = (wayOut) => `
export const rules = { 'the pump rests': { whenever: ({ pin }) => !!pin('B4'), then: ({ pin }) => !pin('B4'), within: 2000 } };
const off = () => digitalWrite(B4, 0);
export default setup({ actors: { fill: fromPromise(async () => 1) } }).createMachine({
  initial: 'idle',
  states: {
    idle: { on: { go: 'filling' } },
    filling: { entry: () => digitalWrite(B4, 1), invoke: { src: 'fill', onDone: { target: 'idle', actions: off } }, ${wayOut} },
  },
});`;

  test('lets the `after` beside it fire', async () => {
    expect(await tested(pump(`after: { 1000: { target: 'idle', actions: off } }`))).toMatchObject(
      CLEAN,
    );
  });

  test('fails a timeout that breaks a rule', async () => {
    const { failures } = await tested(pump(`after: { 1000: 'idle' }`));
    expect(failures).toEqual(saying('the pump rests'));
    expect(stepsOf(failures[0])[0]).toBe('hang fill');
  });

  test('fails a rule that sets a deadline for the wait, where there is no timeout', async () => {
    const report = await tested(pump(`on: { stop: { target: 'idle', actions: off } }`));
    expect(report).toMatchObject({ ...CLEAN, failures: saying('the pump rests') });
  });

  const SLOW = 'new Promise((done) => setTimeout(done, 100))';
  const IS_ON = `({ pin }) => pin('B3')`;
  test.each([
    ['a failure if its own output began the deadline', SLOW, IS_ON, 'failures'],
    ['a warning if the promise never takes time', 'Promise.resolve()', IS_ON, 'warnings'],
    ['a warning if a part began it', SLOW, '({ parts }) => parts.lamp.brightness', 'warnings'],
  ])('beside another deadline is %s', async (_, promise, whenever, list) => {
    const report = await tested(
      `export const parts = { lamp: { part: 'LED', pin: 'B3' } };
export const rules = { rests: { whenever: ${whenever}, then: ({ pin }) => !pin('B3'), within: 2000 } };
export default createMachine({
  initial: 'on',
  states: {
    on: { entry: () => digitalWrite(B3, 1), after: { 500: 'reading' } },
    reading: { invoke: { src: fromPromise(() => ${promise}), onDone: 'off' } },
    off: { entry: () => digitalWrite(B3, 0), after: { 500: 'on' } },
  },
});`,
      { steps: 600 },
    );
    expect(report).toMatchObject({ ...CLEAN, [list]: saying('"rests"') });
  });
});

describe('a part that is unplugged', () => {
  const heater = (states, rule = 'true') => `
export const parts = { air: { part: 'BME280', bus: 'I2C1' } };
export const rules = { 'no heat without a reading': ({ state, pin, parts }) => ${rule} };
I2C1.setup({ scl: B6, sda: B7 });
const read = () => I2C1.readFrom(0x76, 1)[0];
const isThere = () => { try { return read() >= 0; } catch { return false; } };
export default createMachine({ entry: () => digitalWrite(B3, 1), initial: 'waiting', states: ${states} });`;
  const WHEN_LOST = `!(state.matches('lost') && pin('B3'))`;

  test('is a warning if its error gets through', async () => {
    const report = await tested(heater(`{ waiting: { on: { look: { actions: read } } } }`));
    expect(report).toMatchObject({ failures: [], warnings: saying('unplugged') });
    expect(stepsOf(report.warnings[0])).toEqual(['set air.plugged 0', 'send look']);
  });

  test('is a warning if a rule breaks and the chart has not noticed', async () => {
    const report = await tested(heater(`{ waiting: {} }`, `parts.air.plugged || !pin('B3')`));
    expect(report).toMatchObject({ failures: [], warnings: saying('no heat without a reading') });
  });

  test.each([
    [
      'a guard',
      `{ waiting: { after: { 1000: [{ guard: isThere, target: 'waiting', reenter: true }, { target: 'lost' }] } }, lost: { on: { reset: 'waiting' } } }`,
    ],
    [
      'an `onError`',
      `{ waiting: { after: { 1000: 'reading' } }, lost: { on: { reset: 'waiting' } },
      reading: { invoke: { src: fromPromise(async () => read()), onDone: 'waiting', onError: [{ guard: ({ event }) => /Timeout/.test(event.error.message), target: 'lost' }, 'waiting'] } } }`,
    ],
  ])('is a failure if a rule breaks after %s has handled it', async (_, states) => {
    const report = await tested(heater(states, WHEN_LOST));
    expect(report).toMatchObject({ failures: saying('no heat without a reading'), warnings: [] });
  });

  test('does not hide a rule that also breaks without it', async () => {
    const states = `{ waiting: { on: { a: 'b' } }, b: { on: { b: 'c' } }, c: { on: { c: 'lost' } }, lost: { on: { d: 'waiting' } } }`;
    const { failures } = await tested(heater(states, `parts.air.plugged && ${WHEN_LOST}`));
    expect(failures.map(stepsOf)).toEqual([['send a', 'send b', 'send c']]);
  });
});

test('the power is cut for a machine that has only Storage', async () => {
  const { failures } = await tested(`
const Storage = require('Storage');
export default createMachine({
  context: () => ({ names: (Storage.readJSON('names') ?? []).slice().concat('me').map((it) => it) }),
  on: { save: { actions: ({ context }) => Storage.writeJSON('names', { list: context.names }) } },
});`);
  expect(failures.map(stepsOf)).toEqual([['send save', 'power-cycle']]);
});

describe('the clock', () => {
  const porch = (guard, more = '') => `
const NIGHT = [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1, 1, 1];
const minutes = (date) => date.getHours() * 60 + date.getMinutes();
export default createMachine({
  context: () => ({ since: Date.now(), due: getTime() + 7200 }),
  initial: 'dark',
  states: { dark: { on: { motion: { guard: ({ context }) => ${guard}, target: 'lit' } } }, lit: { after: { 30000: 'dark' } } },
});${more}`;

  test.each([
    'new Date().getHours() >= 19',
    'new Date().getHours() === 6 && new Date().getMinutes() === 45',
    'minutes(new Date()) === 1175',
    'NIGHT[new Date().getHours()]',
    '[6, 17].includes(new Date().getHours()) && { 41: true }[new Date().getMinutes()]',
    'new Date().getDay() === 0 && new Date().getHours() > 11',
    'new Date().getMonth() === 11 && new Date().getDate() === 24',
    'new Date().getFullYear() > 2020',
    'Date.now() - context.since > 3 * 86400000',
    '(Date.now() - context.since) / 86400000 >= 30',
    'getTime() > context.due',
  ])('jumps to where %s', async (guard) => {
    expect(await tested(porch(guard))).toMatchObject(CLEAN);
  });

  test('finds what throws in the evening', async () => {
    const { failures } = await tested(porch('new Date().getHours() >= 19 && context.lamp.isOn'));
    expect(failures).toEqual(saying("reading 'isOn'"));
  });

  test('is only a warning if the timers that it passed over would have kept the rule', async () => {
    const rule = `export const rules = { 'dark by day': ({ state }) => !state.matches('lit') || new Date().getHours() !== 12 };`;
    const report = await tested(porch('new Date().getHours() >= 19', rule));
    expect(report).toMatchObject({ failures: [], warnings: saying('a jump of the clock') });
  });

  describe('for a machine that counts its ticks', () => {
    const RULE = `export const rules = { 'off in time': ({ state }) => getTime() - 946684800 <= 2502 || !state.matches('lit') || !state.context.ticks };`;
    const inContext = (seconds) => `${RULE}
export default createMachine({
  context: { ticks: 0 },
  initial: 'lit',
  states: {
    lit: { after: { 1000: [{ guard: ({ context }) => context.ticks >= ${seconds}, target: 'dark' }, { target: 'lit', reenter: true, actions: assign({ ticks: ({ context }) => context.ticks + 1 }) }] } },
    dark: { type: 'final' },
  },
});`;
    const inVariable = `let left = 2500;
export default createMachine({
  initial: 'lit',
  states: {
    lit: { after: { 1000: [{ guard: () => !--left, target: 'dark' }, { target: 'lit', reenter: true, actions: ({ context }) => getTime() - 946684800 > 2502 && context.late.push(1) }] } },
    dark: { type: 'final' },
  },
});`;

    test.each([
      ['its context', inContext(2500)],
      ['a variable', inVariable],
    ])('is not blamed for those that were skipped, with the count in %s', async (_, source) => {
      const report = await tested(source, { steps: 300 });
      expect(report).toMatchObject({ failures: [], warnings: saying('not seen as time goes by') });
    });

    test('a count that is too long fails, by waiting', async () => {
      const { failures, warnings } = await tested(inContext(2600), { steps: 300 });
      expect([failures, warnings]).toEqual([saying('off in time'), []]);
      expect(failures[0].scenario).not.toContain('clock');
    });
  });

  describe('beside a poll that is too quick to wait through', () => {
    const feeder = (atNight) => `
const isNight = () => new Date().getHours() >= 22;
export const rules = {
  fed: { whenever: ({ state }) => Date.now() - state.context.fed > 13 * 3600e3, then: ({ state }) => Date.now() - state.context.fed < 9000, within: 5000 },
  lit: ({ state, pin }) => !state.matches('night') || !!pin('B3'),
};
export default createMachine({
  context: () => ({ fed: Date.now() }),
  initial: 'day',
  states: {
    day: { after: { 100: [{ guard: isNight, target: 'night' }, { target: 'day', reenter: true }] } },
    night: { entry: () => digitalWrite(B3, ${atNight}), after: { 100: 'day' } },
  },
  on: { feed: { actions: assign({ fed: () => Date.now() }) } },
  entry: ({ self }) => setInterval(() => self.send({ type: 'feed' }), ${atNight ? 12 * 3600e3 : 2000}),
});`;

    test('a rule that waits for a timer that was passed over is a warning', async () => {
      expect(await tested(feeder(1))).toMatchObject({ failures: [], warnings: saying('"fed"') });
    });

    test('a rule that breaks once those timers have run is a failure', async () => {
      expect((await tested(feeder(0))).failures).toEqual(saying('"lit"'));
    });
  });
});
