import { DOWN, LEFT, RIGHT, UP } from '../../drivers/events.ts';
import { ARROW_DOWN, ARROW_LEFT, ARROW_RIGHT, ARROW_UP } from '../../drivers/glyphs.ts';
import {
  centreOnHead,
  createFollow,
  pointerToFood,
} from '../../machines/games/jormungandr/window.ts';
import { cellAt, createWorld, hatch, placeFood } from '../../machines/snake-actor/world.ts';

function worldAround(x, y) {
  const world = createWorld(25, 20, 0);
  hatch(world, cellAt(world, x, y));
  centreOnHead(world);
  return world;
}

/** Where the matrix shows the head, after a step towards each of `headings`. */
function headOnMatrix([x, y], ...headings) {
  const world = worldAround(x, y);
  for (const heading of headings) createFollow(world)(heading);
  return [x + 1 - world.viewX, y + 1 - world.viewY];
}

test('the window shows five cells ahead of the head', () => {
  const heads = [UP, RIGHT, DOWN, LEFT].map((heading) => headOnMatrix([12, 9], heading).join());
  expect(heads).toEqual(['3,5', '2,3', '4,2', '5,4']);
});

test('the window swings two cells a step at most', () => {
  expect(headOnMatrix([12, 9], RIGHT, LEFT)).toEqual([4, 4]);
  expect(headOnMatrix([12, 9], UP, DOWN)).toEqual([4, 3]);
});

test('the window stops at the edge of the world', () => {
  expect(headOnMatrix([0, 0], UP)).toEqual([1, 1]);
  expect(headOnMatrix([24, 19], DOWN)).toEqual([6, 6]);
});

test.each([
  [9, 6, ''],
  [16, 13, ''],
  [8, 9, `${ARROW_LEFT}4`],
  [17, 9, `${ARROW_RIGHT}5`],
  [12, 5, `${ARROW_UP}4`],
  [12, 14, `${ARROW_DOWN}5`],
  [0, 19, `${ARROW_LEFT}${ARROW_DOWN}22`],
])('from (12, 9), the hint for food at (%i, %i) is %j', (x, y, hint) => {
  const world = worldAround(12, 9);
  placeFood(world, cellAt(world, x, y));
  expect(pointerToFood(world)).toBe(hint);
});
