import { mkdtempSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { bundleProgram } from '../../../targets/node/program/bundle.ts';
import { planForMachine } from '../../../targets/paths/machine-subject.ts';
import { Trial } from '../../../targets/paths/trial.ts';
import { solve } from '../../../targets/paths/values/solve.ts';

/** The search alone, with no Pico build. */
async function search(source, name = 'machine.js') {
  const file = join(mkdtempSync(join(process.env.STATECADE_TEST_FOLDER, 'values-')), name);
  writeFileSync(
    file,
    `import { assign, createMachine, fromCallback, setup } from 'xstate';\n${source}`,
  );
  const { tasks, excuse, guessed } = await planForMachine(await bundleProgram(file), 1, []);
  const trial = new Trial({ seed: 1, steps: 1500 });
  trial.test({ ...tasks[0], tours: [], excuse });
  const { machines, failures, doubts, paths } = trial.report({ tours: [] });
  const messagesOf = (findings) => findings.map(({ message }) => message);
  return {
    missed: machines.flatMap(({ missed }) => missed),
    failures: messagesOf(failures),
    doubts: messagesOf(doubts),
    guessed: guessed(),
    paths: paths.join(''),
  };
}

const CLEAN = { missed: [], failures: [], doubts: [] };

/** A chart whose only way on is `go`, past this guard. */
const gate = (condition, more = '') => `{
  initial: 'shut',
  ${more}
  states: {
    shut: { on: { go: { guard: ({ context, event }) => ${condition}, target: 'open' } } },
    open: { type: 'final' },
  },
}`;

describe('with no types', () => {
  const HELPERS = `
    const fits = ({ row, col }) => row >= 20 && row < 28 && col === 5;
    const BADGES = { k7: { mayEnter: false }, q9: { mayEnter: true } };
    const ROOMS = new Map([[404, 'lab']]);
    const kindOf = (word) => { switch (word) { case 'up': return 1; case 'down': return 2; } };`;

  test.each([
    'fits(event.spot.at)',
    'BADGES[event.badge]?.mayEnter',
    'event.badge in BADGES',
    "ROOMS.get(event.room) === 'lab'",
    'kindOf(event.word) === 2',
    "['red', 'amber'].indexOf(event.colour) === 1",
    "event.line.startsWith('GET ')",
    "event.line.trim().toLowerCase() === 'help'",
    'event.name.length > 40',
    'parseInt(event.digits.trim()) === 815',
    "event.items.some((item) => item.tag === 'last')",
    'event.items.filter(Boolean).length === 7',
    'event.celsius * 1.8 + 32 === 212',
    'event.share * 100 > 61 && event.share * 100 < 64',
    'String(Math.min(event.volume, 850)).endsWith(50)',
    'Array.isArray(event.pair) && event.pair[0] === 2 && event.pair[1] === 77',
    "'force' in event",
    "event.volts.toFixed(0) === '42'",
    'event.isSure === false',
    "event.a === 17 && event.b === -4 && event.c === 'x' && event.d > 5000",
  ])('it gets past %s', async (condition) => {
    const found = await search(`${HELPERS}\nexport default createMachine(${gate(condition)});`);
    expect(found).toMatchObject(CLEAN);
  });

  test('a value that is stored now is chosen for what it is compared with later', async () => {
    const found = await search(`export default createMachine({
      initial: 'idle',
      states: {
        idle: { on: { enter: { target: 'busy', actions: assign({ who: ({ event }) => event.user }) } } },
        busy: { after: { 50: [{ guard: ({ context }) => context.who.pin === 7391, target: 'in' }, 'idle'] } },
        in: { type: 'final' },
      },
    });`);
    expect(found).toMatchObject({ ...CLEAN, guessed: ['enter (user)'] });
  });

  test('a value is matched to one that keeps changing', async () => {
    const found = await search(`export default createMachine({
      context: { code: 500, wins: 0 },
      initial: 'asking',
      states: {
        asking: {
          always: { guard: ({ context }) => context.wins > 5, target: 'won' },
          on: { answer: {
            guard: ({ context, event }) => event.code === context.code,
            actions: assign(({ context }) => ({ code: (context.code * 31) % 9973, wins: context.wins + 1 })),
          } },
        },
        won: { type: 'final' },
      },
    });`);
    expect(found).toMatchObject(CLEAN);
  });

  test('input gets its shape from its use, and is left out where it may be', async () => {
    const found =
      await search(`const sum = (list) => { let all = 0; for (const it of list) all += it; return all; };
      export default createMachine(${gate(
        'sum(context.tones) === 777 && context.name === "hall"',
        'context: ({ input }) => ({ tones: input.tones ?? [700, 77], name: input.room.name }),',
      )});`);
    expect(found).toMatchObject({ ...CLEAN, guessed: ['the input (tones, room)'] });
  });

  test('a module that is not there does not stop the search for types', async () => {
    const source = `export default createMachine(${gate('true')});`;
    expect(await search(`${source}\nexport const later = () => require('BH1750');`)).toMatchObject(
      CLEAN,
    );
  });

  test('a machine that reads no input gets none', async () => {
    const found = await search(`export default createMachine(${gate('true')});`);
    expect(found.guessed).toEqual([]);
    expect(found.paths).not.toContain('input');
  });
});

describe('pins and parts', () => {
  const polling = (condition) => `export default createMachine({
    initial: 'out',
    states: {
      out: { after: { 100: [{ guard: () => ${condition}, target: 'in' }, { target: 'out', reenter: true }] } },
      in: { type: 'final' },
    },
  });`;

  test.each([
    'Math.round(analogRead(A5) * 1000) === 613',
    'Math.abs(20 + Math.log(analogRead(A5) + 0.01) * 4 - 14) < 0.02',
  ])('a level is found for %s', async (condition) => {
    expect(await search(polling(condition))).toMatchObject(CLEAN);
  });

  test("a part's control is set to what the code waits for", async () => {
    const found = await search(`${polling('Math.round(analogRead(A5) * 100) === 37')}
      export const parts = { knob: { part: 'potentiometer', pin: 'A5' } };`);
    expect(found).toMatchObject(CLEAN);
    expect(found.paths).toMatch('set knob.position 37');
  });

  test('the search by halves finds both edges of a stair', () => {
    const range = { min: 0, max: 1, step: 0.001 };
    const found = solve((x) => Math.floor(x * 8) - 5, [0, 1], range);
    expect(found.sort()).toEqual([0.624, 0.625, 0.749, 0.75]);
  });

  test.each([0.03, 0.213, 0.5, 0.97])(
    'and a narrow window around %s, from any two levels',
    (aim) => {
      const gapAt = (x) => Math.abs(Math.log((x + 0.01) / (aim + 0.01))) - 0.004;
      for (const known of [
        [0, 1],
        [0, 0.001],
        [0.9, 1],
      ]) {
        const found = solve(gapAt, known, { min: 0, max: 1, step: 0.001 });
        expect(found.some((x) => gapAt(x) < 0)).toBe(true);
      }
    },
  );
});

test('declared types give the values, and none that they forbid', async () => {
  const found = await search(
    `enum Speed { Slow = 10, Fast = 20 }
    type Tree = { label: 'leaf' | 'fork'; kids: Tree[] };
    type Order = { kind: 'tea'; sugar?: 1 | 2 } | { kind: 'soup'; size: [number, 'ml' | 'oz'] };
    type Events =
      | { type: 'order'; order: Order; speed: Speed }
      | { type: 'plant' | 'prune'; tree: Tree }
      | { type: 'stock'; levels: Record<string, number>; note: string | null };
    const CUPS = { 10: ['small'], 20: ['large'] };
    // Neither a table nor a comparison may lead to a value outside the type.
    const check = ({ order, speed }) => {
      if (speed === 15 || order.kind === 'coffee' || order.sugar > 2) throw new Error('impossible');
      return CUPS[speed][0];
    };
    export default setup({
      types: {} as { events: Events; input: { mode: 'day' | 'night' } | undefined },
    }).createMachine({
      context: ({ input }) => ({ mode: input?.mode ?? 'unset' }),
      on: {
        order: [
          { guard: ({ event }) => check(event) === 'large' && event.order.size?.join() === '1,oz' },
          { guard: ({ event }) => event.order.kind === 'tea' && !('sugar' in event.order) },
          { guard: ({ event }) => event.order.size?.[0] > 750 },
        ],
        prune: { guard: ({ event }) => JSON.stringify(event.tree.kids).includes('fork') },
        stock: [
          { guard: ({ event }) => event.levels.milk === 12 && event.note === null },
          { guard: ({ context }) => context.mode.length === 3 },
          { guard: ({ context }) => context.mode.endsWith('set') },
        ],
        '*': { guard: ({ event }) => event.tree?.label.length === 4 },
      },
    });`,
    'machine.ts',
  );
  expect(found).toMatchObject({ ...CLEAN, guessed: [] });
});

test('JSDoc gives types too', async () => {
  const types = `types: /** @type {{ events: { type: 'go', way: 'north' | 'south' } }} */ ({}),`;
  const found = await search(
    `export default createMachine(${gate('/^s/.test(event.way)', types)});`,
  );
  expect(found).toMatchObject({ ...CLEAN, guessed: [] });
});

describe('a failure after a made-up value', () => {
  const acting = (action, types = '') =>
    `export default createMachine({ ${types} context: {}, on: { go: { actions: ${action} } } });`;
  const countsOf = ({ failures, doubts }) => ({ counted: failures.length, excused: doubts.length });
  const [COUNTED, EXCUSED] = [
    { counted: 1, excused: 0 },
    { counted: 0, excused: 1 },
  ];

  test.each([
    ['no value cures it', '({ context, event }) => context.totals.sum += event.by'],
    ['the code names the value', "({ event }) => { if (event.word === 'wipe') null.all(); }"],
  ])('counts if %s', async (_, action) => {
    expect(countsOf(await search(acting(action)))).toEqual(COUNTED);
  });

  test('counts if the other values only turn off before it', async () => {
    const found = await search(`export default createMachine({
      on: { go: [{ guard: ({ event }) => event.to > 30, actions: ({ context }) => context.alarm.ring() }, {}] },
    });`);
    expect(countsOf(found)).toEqual(COUNTED);
  });

  test.each([
    ['another value cures it', "({ event }) => { if (event.to > 30) throw new Error('too hot'); }"],
    ['the field is a function', '({ event }) => event.reply(1)'],
    [
      'the fields are copied unseen',
      '[assign(({ event }) => ({ ...event })), ({ context }) => context.user.id]',
    ],
  ])('is excused if %s', async (_, action) => {
    expect(countsOf(await search(acting(action)))).toEqual(EXCUSED);
  });

  test('counts where a declared number is one that the code points to, but not past a table', async () => {
    const types = `types: {} as { events: { type: 'go'; to: number; pad: number } },`;
    const action = `({ event }) => { if (event.to > 30) throw new Error('too hot'); return PADS[event.pad].pin; }`;
    const found = await search(
      `const PADS = [{}, {}, {}];\n${acting(action, types)}`,
      'machine.ts',
    );
    expect(found.failures).toEqual([expect.stringContaining('too hot')]);
    expect(found.doubts).toEqual([expect.stringContaining("reading 'pin'")]);
  });

  test('is excused where only a negative amount breaks a rule, but not a large one', async () => {
    const types = `types: {} as { events: { type: 'go'; cents: number } },`;
    const action =
      'assign({ credit: ({ context, event }) => (context.credit ?? 0) + event.cents })';
    const rules = `export const rules = {
      'no debt': ({ state }) => !(state.context.credit < 0),
      'room in the box': ({ state }) => !(state.context.credit > 5000),
    };`;
    const found = await search(`${acting(action, types)}\n${rules}`, 'machine.ts');
    expect(found.failures).toEqual([expect.stringContaining('room in the box')]);
    expect(found.doubts).toEqual([expect.stringContaining('no debt')]);
  });
});

test('an event that the machine sends itself is not sent from outside', async () => {
  const source = `export default createMachine({
    invoke: { src: fromCallback(({ sendBack }) => {
      pinMode(B4, 'input_pulldown');
      setWatch(({ state }) => sendBack({ type: state ? 'opened' : 'shut' }), B4, { repeat: true });
    }) },
    initial: 'starting',
    states: { starting: { always: [{ guard: () => digitalRead(B4), target: 'open' }, 'shut'] }, shut: { on: { opened: 'open' } }, open: { on: { shut: 'shut' } } },
  });
  export const rules = { 'it follows the door': ({ state, pin }) => state.matches('open') === !!pin('B4') };`;
  expect(await search(source)).toMatchObject(CLEAN);
  const sampled = await search(
    `${source}\nexport const samples = { events: [{ type: 'opened' }] };`,
  );
  expect(sampled.failures).toEqual([expect.stringContaining('it follows the door')]);
});

test('a value that makes a loop endless does not hang the test', async () => {
  const found = await search(`export default createMachine({
    on: { go: { actions: ({ event }) => { for (let n = event.n; n !== 0; n--); } } },
  });`);
  expect(found.doubts).toEqual([expect.stringContaining('a loop that does not end')]);
});
