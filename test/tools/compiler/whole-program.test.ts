// A program that exports nothing has its property names shortened, the runtime's included.
import { runInNewContext } from 'node:vm';
import { transformSync } from 'esbuild';
import * as xstate from 'xstate';
import { project } from './project.ts';

const MAIN = `import { assertEvent, assign, createActor, emit, enqueueActions, fromCallback, fromPromise, log, setup, waitFor } from 'xstate';
declare const print: (text: string) => void;
enum Way { Left = -1, Right = 1 }

const game = setup({
  actors: {
    ticker: fromCallback(({ sendBack }) => {
      sendBack({ type: 'tick' });
    }),
    record: fromPromise(async ({ input, signal }) => (signal.aborted ? 0 : input.score * 2)),
  },
  guards: { isCleared: ({ context }) => context.bricks.every((brick) => !brick.isWhole) },
}).createMachine({
  context: { paddle: 3, score: 0, bricks: Array.from({ length: 2 }, (_, column) => ({ column, isWhole: true })) },
  initial: 'playing',
  states: {
    playing: {
      tags: 'live',
      invoke: { src: 'ticker', id: 'ticker', systemId: 'ticker' },
      always: { guard: 'isCleared', target: 'saving' },
      on: {
        move: {
          actions: assign(({ context, event }) => {
            assertEvent(event, 'move');
            return { paddle: Math.max(0, context.paddle + event.way) };
          }),
        },
        tick: {
          actions: enqueueActions(({ context, enqueue }) => {
            const bricks = context.bricks.map((brick, at) => (at === context.score ? { ...brick, isWhole: false } : brick));
            enqueue.assign({ bricks, score: context.score + 1 });
            enqueue.emit({ type: 'hit' });
          }),
        },
      },
    },
    saving: {
      invoke: {
        src: 'record',
        input: ({ context: { score } }) => ({ score }),
        onDone: { target: 'won', actions: [log(({ event }) => 'best ' + event.output), emit({ type: 'hit' })] },
      },
    },
    won: {},
  },
});

function start(options) {
  const actor = createActor(game, options);
  actor.on('hit', () => print('hit'));
  return actor.start();
}

const first = start({ logger: print });
first.send({ type: 'move', way: Way.Left });
const now = first.getSnapshot();
print([now.context.paddle, now.hasTag('live'), now.can({ type: 'tick' }), !!now.children.ticker].join());
const saved = JSON.stringify(first.getPersistedSnapshot());
print(Object.keys(JSON.parse(saved).context).join() + ' ' + JSON.parse(saved).children.ticker.src);
const second = start({ snapshot: JSON.parse(saved), logger: print });
waitFor(second, (snapshot) => snapshot.matches('won')).then(() => print('END'));`;

const printedBy = (code, globals = {}) =>
  new Promise((done) => {
    const lines = [];
    const print = (line) => (line === 'END' ? done(lines) : lines.push(line));
    runInNewContext(code, { print, setTimeout, ...globals });
  });

test('a game written as XState’s docs teach prints what it does under XState', async () => {
  const plain = transformSync(MAIN, { loader: 'ts', format: 'cjs' }).code;
  const expected = await printedBy(plain, { require: () => xstate });
  const [{ code }] = await project({ 'main.ts': MAIN }).build();
  expect(expected).toContain('best 4');
  expect(await printedBy(code)).toEqual(expected);
});

test('the bundler keeps a conversion that only an operator calls', async () => {
  const { build } = project({
    'main.ts': `const coins = { valueOf: () => 2 }, name = { toString: () => 'Bo' };
      global.show = (more: number) => [+coins + more, name + '!'];`,
  });
  const global = {};
  runInNewContext((await build())[0].code, { global });
  expect([...global.show(1)]).toEqual([3, 'Bo!']);
});
