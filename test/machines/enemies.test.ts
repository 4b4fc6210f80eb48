import { connect } from '../../drivers/hardware.ts';
import { placeEnemies } from '../../machines/games/jormungandr/enemies.ts';
import { BLOCK } from '../../machines/games/jormungandr/terrain.ts';
import { countFree, nthFree, take } from '../../machines/snake-actor/free-cells.ts';
import { cellAt, createWorld, ENEMY, hatch, placeFood } from '../../machines/snake-actor/world.ts';

const AROUND = [-1, 0, 1].flatMap((x) => [-1, 0, 1].map((y) => [x, y])).filter(([x, y]) => x || y);

/**
 * The enemies, as "x,y", when chance picks the cells `tries` and then `fallback`.
 * The board is 12×12, with the head at (3, 4).
 */
function enemiesAfter(tries, { block, food = [11, 0], fallback = [0, 11] } = {}) {
  const world = createWorld(12, 12, 0);
  hatch(world, cellAt(world, 3, 4));
  placeFood(world, cellAt(world, ...food));
  if (block) {
    world.cells[cellAt(world, ...block)] = BLOCK;
    take(world.free, cellAt(world, ...block));
  }
  const free = Array.from({ length: countFree(world.free) }, (_, at) => nthFree(world.free, at));
  const picks = [...tries, fallback].map((place) => free.indexOf(cellAt(world, ...place)));
  const draws = [tries.length - 1, ...picks];
  connect({ random: () => draws.shift() });

  const cells = placeEnemies(world);
  expect(cells.map((cell) => world.cells[cell])).toEqual(cells.map(() => ENEMY));
  return cells.map((cell) => `${(cell % 14) - 1},${Math.floor(cell / 14) - 1}`);
}

test('an enemy appears three steps from the head, but not two', () => {
  for (let x = 1; x <= 6; x++) {
    for (let y = 1; y <= 7; y++) {
      const steps = Math.abs(x - 3) + Math.abs(y - 4);
      if (steps) expect(enemiesAfter([[x, y]])).toEqual([steps > 2 ? `${x},${y}` : '0,11']);
    }
  }
});

test('an enemy does not appear on the food', () => {
  expect(enemiesAfter([[8, 8]], { food: [8, 8] })).toEqual(['0,11']);
});

test('an enemy keeps a cell away from a block, on all eight sides', () => {
  for (const [x, y] of AROUND) {
    expect(enemiesAfter([[8, 8]], { block: [8 + x, 8 + y] })).toEqual(['0,11']);
    expect(enemiesAfter([[8, 8]], { block: [8 + 2 * x, 8 + 2 * y] })).toEqual(['8,8']);
  }
});

test('enemies keep away from each other and from the edge', () => {
  const tries = ['8,8', '9,9', '11,5', '8,2'].map((place) => place.split(',').map(Number));
  expect(enemiesAfter(tries)).toEqual(['8,8', '8,2']);
});

test('when every try fails, the next fair cell gets the one enemy', () => {
  expect(enemiesAfter([[3, 5]], { fallback: [4, 4] })).toEqual(['6,4']);
});

test('a board with no fair cell left gets no enemy', () => {
  const world = createWorld(3, 1, 0);
  hatch(world, cellAt(world, 0, 0));
  connect({ random: () => 0 });
  expect(placeEnemies(world)).toEqual([]);
});
