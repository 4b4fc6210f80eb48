import { createRandom } from '../../drivers/random.ts';

const draw = (seed, count, bound) => {
  const random = createRandom(seed);
  return Array.from({ length: count }, () => random(bound));
};

test('it is the minimal standard generator, whose 10,000th number is known', () => {
  // Seed 0 is state 1, and three numbers are drawn to warm up.
  expect(draw(0, 10_000 - 3, 2 ** 31).at(-1)).toBe(399268537);
});

test.each([0, 1, -1, 2 ** 31 - 2, 2 ** 31 - 1, 2 ** 32 - 1])(
  'seed %d throws a fair die',
  (seed) => {
    const counts = [0, 0, 0, 0, 0, 0];
    for (const face of draw(seed, 6000, 6)) counts[face]++;
    expect(counts.map((count) => Math.abs(count - 1000) < 120)).toEqual(Array(6).fill(true));
  },
);

test('neighbouring seeds start differently', () => {
  const openings = Array.from({ length: 100 }, (_, seed) => draw(seed, 4, 64).join());
  expect(new Set(openings).size).toBe(100);
});
