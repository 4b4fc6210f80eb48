import { changesBetween, copyOf } from '../../../tools/debugger/values.ts';

test('a copy is JSON, whatever the context holds', () => {
  const world = { cells: new Uint8Array(100), few: Uint8Array.of(1, 2) };
  const context = { world, again: world, tags: new Set(['a']), odd: [NaN, undefined, 1n, () => 1] };
  Object.assign(context, { self: context, when: new Date(0), error: new RangeError('no') });
  expect(copyOf(context)).toEqual({
    world: { cells: '[Uint8Array(100)]', few: [1, 2] },
    again: '[same as world]',
    tags: ['a'],
    odd: ['[NaN]', '[undefined]', '[1]', '[function]'],
    self: '[same as the whole]',
    when: '[Date 1970-01-01T00:00:00.000Z]',
    error: '[RangeError: no]',
  });
});

test('a copy shares what has not changed, and shows a change made in place', () => {
  const context = { still: { a: [1] }, world: { head: 1 }, turns: [], gone: 1 };
  const before = copyOf(context);
  expect(copyOf(context, before)).toBe(before);
  context.world.head++;
  context.turns.push(3);
  delete context.gone;
  const after = copyOf(context, before);
  expect(after.still).toBe(before.still);
  expect(changesBetween(before, after)).toEqual([
    { path: 'world.head', from: '1', to: '2' },
    { path: 'turns', from: '[]', to: '[3]' },
    { path: 'gone', from: '1', to: 'none' },
  ]);
});

test('a field with many changes is only named, and the others are still given', () => {
  const [from, to] = [0, 1].map((n) => ({ board: Array(30).fill(n), score: n }));
  expect(changesBetween(from, to)).toEqual([
    { path: 'board', from: '…', to: '…' },
    { path: 'score', from: '0', to: '1' },
  ]);
});
