import { Grids } from '../../../tools/explorer/grids.ts';
import { randomFrom } from './support.ts';

const gridOf = (text) => text.split(' ').map((row) => [...row].map((cell) => cell === '#'));
const by = (...steps) => ({ preamble: [], steps, length: steps.length, least: 0 });

test('of grids with as many cells filled, the one with the fewest edges is kept', () => {
  const grids = new Grids();
  expect(grids.note('well', gridOf('#.#. .#.# ....'), by('scattered'))).toBe(true);
  expect(grids.note('well', gridOf('.... .... ####'), by('the', 'long', 'way'))).toBe(true);
  expect(grids.note('well', gridOf('.... .... ####'), by('tidy'))).toBe(false);
  expect(grids.note('well', gridOf('.... .##. .##.'), by('lump'))).toBe(false);
  const random = randomFrom(1);
  expect(grids.choose(random)).toBeUndefined();

  for (let filled = 5; filled < 12; filled++)
    grids.note('well', gridOf('#'.repeat(filled).padEnd(12, '.')), by('other'));
  const chosen = Array.from({ length: 300 }, () => grids.choose(random).path.steps[0]);
  expect(new Set(chosen)).toEqual(new Set(['tidy', 'other']));
});
