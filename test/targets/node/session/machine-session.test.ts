import { handle } from './support.ts';
import { writeFileSync } from 'node:fs';
import { NodeMachine } from '../../../../targets/node/node-machine.ts';
import { bundleProgram } from '../../../../targets/node/program/bundle.ts';
import { MachineSession } from '../../../../targets/node/session/machine-session.ts';
import { RECORDED_AT_ONCE_MS } from '../../../../tools/debugger/timeline.ts';
import { replayed } from '../../../support/machine.ts';
import { useFolder } from '../support.ts';

const inFolder = useFolder();
const FAR_MS = 2 * RECORDED_AT_ONCE_MS;
const IMPORTS = `import { and, assign, createMachine, enqueueActions, fromCallback, fromPromise, not, raise, setup } from 'xstate';`;

function programOf(source) {
  writeFileSync(inFolder('lamp.ts'), IMPORTS + source);
  return bundleProgram(inFolder('lamp.ts'));
}

async function open(source, options = {}) {
  const handled = handle(new MachineSession(await programOf(source), { seed: 1, ...options }));
  const send = (type, fields = {}) =>
    handled.session.obey({ type: 'send', event: { type, ...fields } });
  return { ...handled, send, pins: () => JSON.parse(handled.session.display).pins };
}

const THERMOSTAT = `
  export const samples = { input: { target: 20 }, events: [{ type: 'set', to: 25 }] };
  export default setup({
    actors: {
      sensor: fromCallback(({ sendBack }) => {
        setInterval(() => sendBack({ type: 'reading', value: analogRead(A5) * 40 }), 1000);
      }),
    },
  }).createMachine({
    context: ({ input }) => ({ ...input, seen: [] }),
    invoke: { src: 'sensor' },
    on: { set: { actions: assign(({ context, event }) => ({ target: event.to, seen: [...context.seen, event.to++] })) } },
    initial: 'idle',
    states: {
      idle: { on: { reading: { guard: ({ context, event }) => event.value < context.target, target: 'heating' } } },
      heating: { entry: () => digitalWrite(B3, 1) },
    },
  });`;

test('it offers the events of the chart, with the samples that the file exports', async () => {
  const { session, view } = await open(THERMOSTAT);
  expect(session.view.events).toEqual([{ type: 'set', to: 25 }, { type: 'reading' }]);
  expect(view('lamp')).toMatchObject({ context: { target: 20 }, accepts: ['set', 'reading'] });
  session.obey({ type: 'input', input: { target: 5 } });
  expect(view('lamp').context.target).toBe(5);
});

test('steps follow an ordinary timer, pins are set and shown, and the run is a scenario', async () => {
  const { session, send, log, pins } = await open(THERMOSTAT, { input: { target: 10 } });
  session.obey({ type: 'pin', name: 'A5', value: 0.5 });
  session.obey({ type: 'step' });
  expect(log().at(-1)).toMatchObject({ ms: 1000, payload: { value: 20 }, outcome: 'ignored' });
  send('set', { to: 25 });
  session.obey({ type: 'step' });
  expect(pins()).toMatchObject([
    { name: 'A5', value: 0.5 },
    { name: 'B3', value: 1 },
  ]);
  expect(session.scenario().split('\n').slice(2).join('|')).toBe(
    'seed 1|input {"target":10}||pin A5 0.5|wait 1000|send set {"to":25}|wait 1000|expect state heating|expect pin B3 1|show|',
  );
  const replay = replayed(await bundleProgram(session.view.file), session.scenario());
  expect(replay.readPins()).toEqual(pins());

  session.obey({ type: 'stepBack' });
  expect(pins()).toHaveLength(1);
  expect(() => session.obey({ type: 'pin', name: 'Z9', value: 1 })).toThrow('not a pin');
});

test('of events at one instant, a step back undoes only the last', async () => {
  const { session, send, view } = await open(THERMOSTAT);
  for (const to of [1, 2, 3]) send('set', { to });
  session.obey({ type: 'stepBack' });
  send('set', { to: 4 });
  expect(view('lamp').context.seen).toEqual([1, 2, 4]);
});

test('a step lists guards and actions of every form in order, and the states passed through', async () => {
  const { session, send, log, breakAt } = await open(`
    export default setup({
      guards: { is: (_, answer) => answer, no: () => false },
      actions: {
        plan: enqueueActions(({ enqueue, check }) => {
          if (!check('no')) enqueue.assign({ n: 1 });
          enqueue('beep');
        }),
      },
    }).createMachine({
      id: 'm', context: { n: 0 }, initial: 'a',
      states: {
        a: {
          exit: function leave() {},
          on: { go: [{ guard: { type: 'is', params: false } }, { guard: and([not('no')]), target: 'b', actions: 'plan' }] },
        },
        b: { entry: () => {}, always: { target: 'c', actions: raise({ type: 'on' }) } },
        c: { on: { on: { guard: () => true, target: 'd' } } },
        d: { after: { 10: 'a' } },
      },
    });`);
  breakAt('m', 'm.b');
  send('go');
  expect(log().at(-1)).toMatchObject({
    guards: [
      { name: 'is(false)', passed: false, after: 0 },
      { name: 'and(not(no))', passed: true, after: 0 },
      { name: 'no', passed: false, after: 2 },
      { name: 'inline', passed: true, after: 6 },
    ],
    actions: ['leave', 'plan', 'assign', 'beep', 'inline', 'raise'],
    taken: ['m.a#1', 'm.b#0', 'm.c#0'],
    refused: ['m.a#0'],
    changes: [{ path: 'n', from: '0', to: '1' }],
  });
  expect(session.playback.hit.label).toBe('b');
});

test('being watched changes neither what a machine can do nor its random numbers', async () => {
  const { send, view, session } = await open(`
    export default createMachine({
      context: {},
      on: {
        banned: undefined,
        toss: { guard: () => Math.random() < 2, actions: assign({ roll: () => Math.random() }) },
        ask: { actions: assign({ can: ({ self }) => self.getSnapshot().can({ type: 'banned' }) }) },
      },
    });`);
  send('ask');
  send('toss');
  const plain = new NodeMachine({ program: await bundleProgram(session.view.file), seed: 1 });
  plain.powerOn();
  plain.send({ type: 'toss' });
  expect(view('lamp').context).toEqual({
    can: false,
    roll: plain.actor.getSnapshot().context.roll,
  });
});

test('machines that are made as it runs get charts, whatever their ids', async () => {
  const { session, send } = await open(`
    const make = (id, state) => createMachine({ id, context: { at: Math.random() }, initial: state, states: { [state]: {} } });
    export default createMachine({
      context: {},
      on: { add: { actions: assign({ last: ({ spawn, event }) => spawn(make(event.id, event.state), { id: event.as }) }) } },
    });`);
  send('add', { id: '../a b?#', state: 'x' });
  send('add', { id: '../a b?#', state: 'x' });
  send('add', { id: '../a b?#', state: 'y' });
  send('add', { state: 'x', as: 'helper' });
  const { views } = session.timeline.stage.charts;
  expect(views.map(({ name }) => name)).toEqual(['lamp', '../a b?#', '../a b?# 2', 'helper']);
  expect(views.map(({ key }) => key).join('')).toMatch(/^\w+$/);
  const twins = session.timeline.moment.actors.slice(1).map(({ spawnedAs }) => spawnedAs);
  expect(twins).toEqual(['#2', '#3', '#4', 'helper']);
});

describe('an error names its machine, state, action and line', () => {
  const failing = (state, child = '{}') => `
    const boom = () => null.x;
    const child = createMachine({ id: 'child', initial: 'first', states: { first: ${child} } }, { actions: { boom } });
    export default setup({
      actions: { boom, sum: assign(boom), fine() {} }, guards: { boom },
      actors: { child, fetcher: fromPromise(async () => boom()) },
    }).createMachine({ id: 'm', initial: 'a', states: { a: { on: { go: 'b' } }, b: ${state} } });`;

  test.each([
    [`{ entry: ['fine', 'boom'] }`, 'machine m failed in the state b, in the action boom'],
    [`{ entry: 'sum' }`, 'machine m failed in the state b, in the action sum'],
    [`{ always: { guard: 'boom' } }`, 'machine m failed in the state b, in the guard boom'],
    [`{ invoke: { src: 'fetcher' } }`, 'machine m failed in the state b, in the actor fetcher'],
    [`{ invoke: { src: 'child' } }`, 'machine child failed in the state first, in the action boom'],
  ])('%s', async (state, culprit) => {
    const { session, send } = await open(failing(state, `{ entry: 'boom' }`));
    send('go');
    expect(session.troubles[0].text).toMatch(
      new RegExp(`^The ${culprit}, at .*lamp.ts:2: Cannot read`),
    );
    session.obey({ type: 'showStep', index: 0 });
    expect(session.troubles).toEqual([]);
  });

  test('an error that a chart handles is no failure', async () => {
    const { session, send, view } = await open(
      failing(`{ invoke: { src: 'fetcher', onError: 'a' } }`),
    );
    send('go');
    expect([session.troubles, view('m').state]).toEqual([[], 'a']);
  });

  test.each([
    [`{ always: { target: 'b', reenter: true, actions: assign({}) } }`, /Infinite loop/],
    [`{ after: { 0: { target: 'b', reenter: true } } }`, /state b: 10000 events came/],
  ])('the endless loop of %s is an error, and no hang', async (state, message) => {
    const { session, send, wait } = await open(failing(state));
    send('go');
    wait(50);
    expect(session.troubles[0].text).toMatch(message);
  });
});

test('an edit that throws stops at the throw, and its fix comes back to the end', async () => {
  const { session, send, wait, view } = await open(THERMOSTAT);
  send('set', { to: 30 });
  wait(FAR_MS);
  session.reload(await programOf(THERMOSTAT.replace('digitalWrite(B3', 'digitalWrite(null')));
  expect(session.playback).toMatchObject({ ms: 1000, paused: true });
  expect(session.troubles[0].text).toMatch(/state heating.*lamp.ts:16: null is not a pin/);
  session.reload(await programOf(THERMOSTAT.replace('target: event.to', 'target: 2 * event.to')));
  expect(session.playback).toMatchObject({ ms: FAR_MS, paused: false });
  expect([session.troubles, view('lamp').context.target]).toEqual([[], 60]);
});

test('after a failure a part can be plugged in, and a power cycle starts the machine again', async () => {
  const { session, view } = await open(`
    export const parts = { air: { part: 'BME280', bus: 'I2C1', controls: { plugged: 0 } } };
    export default createMachine({
      id: 'lamp',
      context: () => {
        I2C1.setup({ scl: B6, sda: B7 });
        I2C1.writeTo(0x76, 0xd0);
        return { chip: I2C1.readFrom(0x76, 1)[0] };
      },
    });`);
  expect(session.troubles[0].text).toContain('0x76');
  session.obey({ type: 'set', part: 'air', control: 'plugged', value: 1 });
  session.obey({ type: 'powerCycle' });
  expect(session.troubles).toEqual([]);
  expect(view('lamp').context).toEqual({ chip: 0x60 });
});

test('it offers the serial ports that the code names, before they are used', async () => {
  const { session } = await open(`export default createMachine({
    on: { greet: { actions: () => Serial2.print('hello') } },
  });`);
  expect(session.view.ports).toEqual(['Serial2']);
});

test('a very deep context is shown in part, and can change', async () => {
  const { session, send, view } = await open(`
    let list = null;
    for (let at = 0; at < 20000; at++) list = { at, next: list };
    export default createMachine({
      id: 'lamp',
      context: { list },
      on: { pop: { actions: assign({ list: ({ context }) => context.list.next }) } },
    });`);
  send('pop');
  expect(session.troubles).toEqual([]);
  expect(view('lamp').context.list.at).toBe(19998);
});
