// Large tables and large values must not stall a search.
import { objectsSummed } from '../../../targets/node/plain.ts';
import { valuesFor } from '../../../targets/paths/values/operands.ts';
import { CLEAN, tested } from '../../support/tested.ts';

test("a table's keys leave room for two fields that must match at once", async () => {
  const found = await tested(
    `const cells = () => Array(24).fill(0);
  export default createMachine({
    context: { seen: [], goal: { x: 417, y: 93 } },
    initial: 'looking',
    states: {
      looking: { on: { ready: 'aiming', go: { actions: assign({ seen: ({ event }) => [cells()[event.x], cells()[event.y]] }) } } },
      aiming: { on: { go: [{ guard: ({ context, event }) => event.x === context.goal.x && event.y === context.goal.y, target: 'hit' }, 'wide'] } },
      hit: { type: 'final' },
      wide: { type: 'final' },
    },
  });`,
    { steps: 1500 },
  );
  expect(found).toMatchObject(CLEAN);
});

test('the keys of a list end at its first hole', () => {
  const row = Object.assign(['a', 'b'], { 100: 'c' });
  expect(valuesFor({ relation: 'key', operands: [row, 0] }, 1)).toEqual([0, 1]);
});

test('a huge emitted value is copied only for the few steps that are compared', async () => {
  const before = objectsSummed();
  const { compared } = await tested(
    `let list = {};
    for (let n = 0; n < 5000; n++) list = { list };
    const tell = enqueueActions(({ enqueue }) => enqueue.emit({ type: 'list', list }));
    export default createMachine({ on: { ask: { actions: tell }, askAgain: { actions: tell } } });`,
    { isBuilt: true, steps: 300 },
  );
  expect(compared).toBeGreaterThan(0);
  expect((objectsSummed() - before) / 5000).toBeLessThan(30);
});
