// Breakpoints, the step that is shown and the log, through edits and long waits.
import { handle, openSession } from './support.ts';
import { writeFileSync } from 'node:fs';
import { bundleProgram } from '../../../../targets/node/program/bundle.ts';
import { MachineSession } from '../../../../targets/node/session/machine-session.ts';
import { Tab } from '../../../../targets/node/session/tab.ts';
import { possibleBreakpoints } from '../../../../tools/debugger/breakpoints.ts';
import { LONGEST_LOG } from '../../../../tools/debugger/protocol.ts';
import { useFolder } from '../support.ts';

const inFolder = useFolder();

function programOf(chart) {
  const imports = `import { and, assign, createMachine, fromCallback, raise, sendTo, spawnChild } from 'xstate';`;
  writeFileSync(inFolder('m.ts'), `${imports} export default createMachine({ ${chart} });`);
  return bundleProgram(inFolder('m.ts'));
}

async function open(chart) {
  const handled = handle(new MachineSession(await programOf(chart), { seed: 1 }));
  const { session } = handled;
  const possible = () => possibleBreakpoints(session.timeline.stage.charts);
  let rows = [];
  const tab = new Tab({
    bufferedAmount: 0,
    send(text) {
      const { type, entries, reset } = JSON.parse(text);
      if (type === 'log') rows = [...(reset ? [] : rows), ...entries].slice(-LONGEST_LOG);
    },
  });
  return {
    ...handled,
    tab,
    possible,
    rows: () => (tab.refresh(session), rows.map(({ event }) => event.replace(/\.\d.*/, ''))),
    obey: (...types) => types.forEach((type) => session.obey({ type })),
    pause: () => session.obey({ type: 'pause', paused: true }),
    send: (...types) => types.forEach((type) => session.obey({ type: 'send', event: { type } })),
    save: async (edited) => session.reload(await programOf(edited)),
    labels: () => session.breakpoints.map(({ label }) => label),
    mark(wanted) {
      const breakpoint = possible().find(({ label }) => label === wanted);
      session.obey({ type: 'breakpoint', breakpoint, on: true });
    },
  };
}

describe('a breakpoint', () => {
  const chart = (a, id = 'm') => `id: '${id}', initial: 'a', states: { a: { ${a} }, b: {}, c: {} }`;
  const [ONE, TWO] = ['() => 1 > 2', '() => 2 > 1'];

  test.each([
    ['a: go', `on: { go: 'b' }`, `on: { stop: 'c', go: 'b' }`, 'a: go', 1],
    ['a: go', `on: { stop: 'c', go: 'b' }`, `on: { go: 'c' }`, 'a: go', 0],
    [
      'a: go',
      `on: { go: 'b' }`,
      `on: { go: [{ guard: 'x', target: 'b' }, 'b'] }`,
      'a: go [else]',
      1,
    ],
    ['a: after 5 ms', `after: { 5: 'b' }`, `after: { 2: 'c', 9: 'b' }`, 'a: after 9 ms', 1],
    [
      /^a: go \[2/,
      `on: { go: [{ guard: and([${ONE}]), target: 'b' }, { guard: and([${TWO}]), target: 'b' }] }`,
      `on: { go: [{ guard: and([${TWO}]), target: 'b' }, { guard: and([${ONE}]), target: 'b' }] }`,
      /^a: go \[1/,
      0,
    ],
  ])('at %s in { %s } is found again in { %s }', async (label, before, after, relabelled, at) => {
    const { session, possible, mark, save } = await open(chart(before));
    mark(possible().find((one) => one.label.match(label)).label);
    await save(chart(after, 'renamed'));
    expect(session.breakpoints).toEqual([
      {
        machine: 'renamed',
        ids: [`renamed.a#${at}`],
        label: expect.stringMatching(escaped(relabelled)),
      },
    ]);
  });
  const escaped = (text) => (text instanceof RegExp ? text : text.replace('[', '\\['));

  test('goes with its state or its transition, and says so', async () => {
    const { mark, save, labels, notices } = await open(
      chart(`on: { go: [{ guard: 'x', target: 'b' }, 'b'], stop: 'c' }`),
    );
    ['b', 'c', 'a: go [1: x]', 'a: stop'].forEach(mark);
    await save(`id: 'm', initial: 'a', states: { a: { on: { go: 'b', halt: 'b' } }, b: {} }`);
    expect(labels()).toEqual(['b']);
    expect(notices.join().match(/m › .*? was removed/g)).toEqual(
      ['c', 'a: go [1: x]', 'a: stop'].map((label) => `m › ${label} was removed`),
    );
  });

  test('in a machine that is made later outlasts a restart', async () => {
    const { session, mark, send, obey } = await open(`on: { make: { actions: assign(({ spawn }) =>
      ({ kid: spawn(createMachine({ id: 'kid', initial: 'young', states: { young: {} } })) })) } }`);
    send('make');
    mark('young');
    obey('restart');
    send('make');
    expect(session.playback.hit).toMatchObject({ machine: 'kid', label: 'young' });
  });

  const NESTED = `initial: 'a', on: { hush: {} }, states: {
    a: { on: { resume: 'b.last', begin: 'c' } },
    b: { initial: 'idle', states: { idle: {}, last: { type: 'history' } } },
    c: { initial: 'last', states: { idle: {}, last: { type: 'history', target: 'idle' } } } }`;

  test.each([
    ['b.last', 'resume'],
    ['c.last', 'begin'],
    ['c.idle', 'begin'],
    ['on hush', 'hush'],
  ])('at %s fires on %s', async (label, event) => {
    const { session, mark, send } = await open(NESTED);
    [label, ...(event === 'resume' ? [] : ['b.idle'])].forEach(mark);
    send(event);
    expect(session.playback).toMatchObject({ paused: true, hit: { label } });
  });
});

describe('the step that is shown', () => {
  const counter = (action = '') => `context: { n: 0 }, on: { echo: {},
    add: { actions: [assign({ n: ({ context }) => context.n + 1 }), ${action}] } }`;

  test.each([0, 100_000])('outlasts saves, a broken one too, %d ms into a run', async (ms) => {
    const { session, wait, pause, send, obey, save, view, rows } = await open(counter());
    wait(ms);
    pause();
    send('add', 'add', 'add');
    obey('stepBack', 'stepBack');
    const [before, listed] = [session.playback, rows()];
    await save(counter('() => {}'));
    while (!session.timeline.history.step(0)) session.timeline.catchUp();
    expect([session.playback, rows()]).toEqual([before, listed]);
    await save(`entry: () => missing(), ${counter()}`);
    expect(session.troubles[0].text).toContain('missing is not defined');
    await save(counter());
    expect([session.playback, view('m').context]).toEqual([before, { n: 1 }]);
    send('add');
    expect(view('m').context).toEqual({ n: 2 });
  });

  test('is the same event when an edit adds steps before it', async () => {
    const { session, pause, send, obey, save, log } = await open(counter());
    pause();
    send('add', 'add', 'add');
    obey('stepBack');
    await save(counter(`sendTo(({ self }) => self, { type: 'echo' })`));
    expect(log().map(({ event }) => event)).toEqual(['xstate.init', 'add', 'echo', 'add']);
    expect(session.playback).toMatchObject({ isPast: true, isAtStep: true });
  });

  test('is the one that failed, once that is fixed, and one at a breakpoint stays so', async () => {
    const { session, wait, send, save, mark } = await open(counter('() => missing()'));
    wait(100);
    send('add');
    await save(counter());
    wait(100);
    expect(session.playback).toMatchObject({ paused: true, ms: 100, steps: 2, isAtStep: true });
    mark('on add');
    send('add');
    await save(counter('() => {}'));
    expect(session.playback).toMatchObject({ steps: 3, hit: { label: 'on add' } });
  });

  test('outlasts the RGB switch', () => {
    const { session, tap } = openSession();
    tap('up', 'down', 'up');
    session.obey({ type: 'stepBack' });
    session.obey({ type: 'stepBack' });
    const before = session.playback;
    session.obey({ type: 'matrix', kind: 'ws2812' });
    expect(session.playback).toEqual(before);
  });
});

describe('Step, on a machine that polls', () => {
  const polling = (
    test,
    idle = '',
  ) => `initial: 'idle', on: { seen: '.idle' }, states: { idle: { ${idle} }, late: {} },
    invoke: { src: fromCallback(({ sendBack }) => {
      let turns = 0;
      setInterval(() => { turns++; if (${test}) sendBack({ type: 'seen' }); }, 100);
    }) }`;

  test('leaves the clock alone until a poll would find something', async () => {
    const { session, wait, obey, notices, log } = await open(polling('digitalRead(B4)'));
    wait(250);
    obey('step');
    expect(session.playback).toMatchObject({ ms: 250, toMs: 250, isPast: false });
    expect(notices).toEqual([expect.stringContaining('waiting for an event')]);
    session.obey({ type: 'pin', name: 'B4', value: 1 });
    obey('step');
    expect(log().at(-1)).toMatchObject({ event: 'seen', ms: 300 });
  });

  test('goes to each event, however many polls come between', async () => {
    const { session, obey } = await open(polling('turns % 70 === 0'));
    const times = [1, 2, 3].map(() => (obey('step'), session.playback.ms));
    expect(times).toEqual([7000, 14_000, 21_000]);
  });

  test('reaches a long delay', async () => {
    const { session, obey, view } = await open(polling('false', `after: { 2100000: 'late' }`));
    obey('step');
    expect([session.playback.ms, view('m').state]).toEqual([2_100_000, 'late']);
  });
});

describe('the log, with ticks hidden', () => {
  test('has a traffic light’s changes, and events named tick', async () => {
    const { wait, send, rows } = await open(`initial: 'red', on: { tick: { actions: () => {} } },
      invoke: { src: fromCallback(({ sendBack }) => void setTimeout(() => sendBack({ type: 'tick' }), 10)) },
      states: { red: { after: { 100: 'green' } }, green: { after: { 100: 'red' } } }`);
    wait(200);
    send('tick');
    expect(rows()).toEqual(['xstate.init', 'tick', 'xstate.after', 'xstate.after', 'tick']);
  });

  test('keeps its rows through any number of ticks, and shows those that are stepped to', async () => {
    const { session, tab, wait, send, obey, rows } = await open(
      `initial: 'a', states: { a: { after: { 10: { target: 'a', reenter: true } } } }`,
    );
    send('hello');
    wait(20 * LONGEST_LOG);
    const real = ['xstate.init', 'hello'];
    expect(rows()).toEqual(real);
    obey('stepBack');
    expect(rows()).toEqual([...real, 'xstate.after']);
    session.obey({ type: 'present' });
    expect(rows()).toEqual(real);
    tab.log.hideTicks(false);
    expect(rows()).toEqual(Array(LONGEST_LOG).fill('xstate.after'));
    tab.log.hideTicks(true);
    expect(rows()).toEqual(real);
  });
});
