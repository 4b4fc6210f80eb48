// What keeps a large chart quick to draw is counted here. `npm run bench -- drawings` times it.
import { chartOf, SHAPES } from '../../../../bench/chart-shapes.ts';
import { layOut } from '../../../../tools/chart/diagram/layout.ts';
import { flatten } from '../../../../tools/chart/diagram/model.ts';
import { sketchOf } from '../../../../tools/chart/diagram/sketch.ts';
import { toSvg } from '../../../../tools/chart/diagram/svg.ts';
import { statesOf, transitionId, transitionsOf } from '../../../../tools/chart/model.ts';

const columns = { state: 48, label: 40 };
const sketch = (shape, count) => sketchOf(chartOf(shape, count), columns, 'story');
const rowsOf = ({ root }) => flatten(root).flatMap(({ rows }) => rows);
const textOf = ({ lines }) => lines.flatMap((line) => line.map(({ text }) => text)).join(' ');

test.each(SHAPES)('%s of 400 states keeps each transition, as an arrow or as a line', (shape) => {
  const large = sketch(shape, 400);
  const shown = [...large.arrows, ...rowsOf(large)].flatMap(({ ids }) => ids);
  const all = statesOf(chartOf(shape, 400).root).flatMap(transitionsOf).map(transitionId);
  expect(shown.sort()).toEqual(all.sort());
  expect(large.isLarge).toBe(true);
});

test.each([...SHAPES.map((shape) => [shape, 40]), ['a ring', 400], ['nested rings', 400]])(
  '%s of %i states has all its arrows drawn',
  (shape, count) => expect(rowsOf(sketch(shape, count))).toEqual([]),
);

test.each([
  ['a ring with resets', 'reset → s0', 395],
  ['a star', 'back → hub', 399],
])('%s of 400 states writes "%s" in its states', (shape, text, count) => {
  const rows = rowsOf(sketch(shape, 400)).map(textOf);
  expect(rows.filter((row) => row === text)).toHaveLength(count);
});

test('a written arrow can be lit and clicked like any other transition', async () => {
  const plan = { direction: 'DOWN', columns, flow: 'story' };
  const svg = toSvg('chart', await layOut(chartOf('a ring with resets', 60), plan));
  expect(svg).toMatch(/"chart\.s30#1" data-events="reset"><rect class="row".*?>→ s0</);
});
