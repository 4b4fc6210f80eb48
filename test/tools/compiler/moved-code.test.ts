// The chart compiler moves, inlines and shares the user's code. Locations must go along.
import { runInNewContext } from 'node:vm';
import { charts, espruino, translateError } from '../../../tools/compiler/plugins.ts';
import { project } from './project.ts';

const LONG = 'print(context.total + 1, context.total + 2, context.total + 3)';
const counter = project({
  'main.ts': `import { assign, createActor, setup } from 'xstate';
    const machine = setup({
      actions: {
        count: assign({ total: ({ event }) => event.coins.length }),
        cheer: ({ event }) => event.cheer(),
      },
      guards: { isRich: ({ event }) => event.purse.coins > 9 },
    }).createMachine({
      context: { total: 0 },
      on: {
        count: { actions: 'count' },
        cheer: { actions: 'cheer' },
        buy: { guard: 'isRich', actions: ({ context }) => ${LONG} },
        sell: { actions: ({ context }) => ${LONG} },
        lend: { actions: ({ context }) => ${LONG} },
      },
    });
    global.send = (type) => createActor(machine).start().send({ type });
    global.fail();`,
});

let code, map;
beforeAll(async () => {
  [{ code, map }] = await counter.build({ sourcemap: 'hidden' }, [charts(), espruino()]);
});

test.each([
  ['count', 'total (main.ts:4)'],
  ['cheer', 'cheer (main.ts:5)'],
  ['buy', 'isRich (main.ts:7)'],
  ['', 'main.ts:19'],
])('an error on "%s" is at %s', (type, frame) => {
  const global = type ? { fail: () => global.send(type) } : {};
  let stack;
  try {
    runInNewContext(code, { global, print() {}, setTimeout: (later) => later() }, 'out.js');
  } catch (error) {
    ({ stack } = error);
  }
  expect(/^ {4}at (.*)/m.exec(counter.local(translateError(stack, map)))[1]).toBe(frame);
});
