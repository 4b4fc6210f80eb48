import { resumeAt } from '../../../../../targets/pico/board/firmware/it-block.ts';
import { adds, addw, assemble, branch, EQ, ifThen, NOP, RETURN } from './thumb.ts';

/** The block's instructions start at 2, 3 and 5, and the next one at 6. */
const BLOCK = assemble(NOP, ifThen(EQ, 'te'), adds(0, 1), addw(0, 1), adds(0, 1), NOP, NOP);

test.each([0, 1, 6, 7])('a stop at %i, which no IT governs, is left as it is', (at) => {
  expect(resumeAt(BLOCK, at, 0)).toBe(at);
});

test('a stop that finished the block goes on after it', () => {
  expect(resumeAt(BLOCK, 5, 0)).toBe(6);
});

test.each([
  [2, 0b1100, 3],
  [3, 0b1000, 5],
])(
  'a stop at %i with the mask %i goes on at %i, where as many are left as the mask says',
  (at, mask, next) => {
    expect(resumeAt(BLOCK, at, mask)).toBe(next);
  },
);

test('the last of four wide instructions is still found to be in its block', () => {
  const code = assemble(ifThen(EQ, 'ttt'), ...Array(4).fill(addw(0, 1)), NOP);
  expect(resumeAt(code, 7, 0)).toBe(9);
});

test.each([
  ['narrow', branch('top')],
  ['wide', [0xf7ff, 0xbffc]],
])('a %s branch that ends a block is taken again', (_, last) => {
  expect(resumeAt(assemble('top', ifThen(EQ, 't'), adds(0, 1), last, NOP), 2, 0)).toBe(2);
});

test('a return that ends a block, and was not taken, is passed over', () => {
  expect(resumeAt(assemble(ifThen(EQ), RETURN, NOP), 1, 0)).toBe(2);
});

test('neither a hint nor the second half of a wide instruction passes for an IT', () => {
  expect(resumeAt(assemble(NOP, adds(0, 1), NOP), 1, 0)).toBe(1);
  expect(resumeAt(assemble([0xf000, ...ifThen(EQ)], adds(0, 1), NOP), 2, 0)).toBe(2);
});
