import fc from 'fast-check';
import {
  countFree,
  exchange,
  listCells,
  nthFree,
  take,
} from '../../machines/snake-actor/free-cells.ts';

const [FIRST, END] = [3, 8];
const cell = fc.nat(END - 1);

test('the list holds the free cells outside the padding, as a snake moves in and out of it', () => {
  fc.assert(
    fc.property(cell, fc.array(cell, { maxLength: 20 }), (start, moves) => {
      const free = listCells(FIRST, END);
      take(free, start);
      for (const [step, head] of moves.entries()) {
        exchange(free, head, moves[step - 1] ?? start);
        const listed = Array.from({ length: countFree(free) }, (_, at) => nthFree(free, at));
        expect(listed.sort()).toEqual([3, 4, 5, 6, 7].filter((other) => other !== head));
      }
    }),
    { seed: 1, numRuns: 60 },
  );
});
