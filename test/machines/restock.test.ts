import { connect } from '../../drivers/hardware.ts';
import { BUILT_IN, BUILT_IN_BOARD } from '../../machines/games/jormungandr/host/built-in.ts';
import { densOn } from '../../machines/games/jormungandr/host/dens.ts';
import { cellsOf, keyOf } from '../../machines/games/jormungandr/host/plan.ts';
import { createRestock } from '../../machines/games/jormungandr/restock.ts';
import { countFree, nthFree } from '../../machines/snake-actor/free-cells.ts';
import { cellAt, createWorld, ENEMY, hatch } from '../../machines/snake-actor/world.ts';

const BOARD = { columns: 12, rows: 12, upperPadding: 0 };
const cellOf = (world, place) => cellAt(world, ...place.split(',').map(Number));
const enemiesIn = (world, board = BOARD) =>
  cellsOf(board)
    .filter(({ x, y }) => world.cells[cellAt(world, x, y)] === ENEMY)
    .map(keyOf);

/** A 12×12 board with the head at (3, 4). A meal gives the enemies after it, as "x,y". */
function board(dens, head = '3,4') {
  const world = createWorld(12, 12, 0);
  hatch(world, cellOf(world, head));
  const restock = createRestock({
    world,
    enemies: new Uint16Array(5),
    enemyCount: 0,
    dens: new Uint16Array(dens.map((place) => cellOf(world, place))),
  });
  const free = Array.from({ length: countFree(world.free) }, (_, at) => nthFree(world.free, at));
  const indexOf = (place) => free.indexOf(cellOf(world, place));
  return function meal({ count = 1, food = '11,0', start = indexOf('0,11'), from } = {}) {
    const draws = [
      () => indexOf(food),
      (bound) => (bound / 5) * (count - 1) + (from ? indexOf(from) : start),
    ];
    connect({ random: (bound) => draws.shift()(bound) });
    restock();
    return enemiesIn(world);
  };
}

test.each(['3,4', '0,4', '11,4'])(
  'with the head at %s, an enemy is over two steps away',
  (head) => {
    const [headX, headY] = head.split(',').map(Number);
    for (const { x, y } of cellsOf(BOARD).filter(({ y }) => y > 0 && y < 8)) {
      const steps = Math.abs(x - headX) + Math.abs(y - headY);
      expect(board([`${x},${y}`], head)()).toEqual([steps > 2 ? `${x},${y}` : '0,11']);
    }
  },
);

test('an enemy does not appear on the food', () => {
  expect(board(['8,8'])({ food: '8,8' })).toEqual(['0,11']);
});

test('a meal replaces the enemies with a run of the dens, which goes round', () => {
  const meal = board(['8,1', '8,3', '8,5', '8,7', '8,9', '10,9']);
  // Five draws of 2,048 starts: the last start here is 4 × 2,048 + 4, which six dens divide.
  expect(meal({ count: 5, start: 4 })).toEqual(['8,1', '8,3', '8,5', '8,7', '8,9']);
  expect(meal({ food: '10,0', start: 5 })).toEqual(['10,9']);
});

test('when no den will do, or there is none, the next fair cell gets the one enemy', () => {
  expect(board(['3,5'])({ from: '4,4' })).toEqual(['6,4']);
  const meal = board([]);
  expect(meal({ from: '4,4' })).toEqual(['6,4']);
  expect(meal({ food: '10,0', from: '9,9' })).toEqual(['9,9']);
});

test('a board with no fair cell left gets no enemy', () => {
  const world = createWorld(3, 1, 0);
  hatch(world, cellAt(world, 0, 0));
  connect({ random: () => 0 });
  createRestock({ world, enemies: new Uint16Array(5), enemyCount: 0, dens: new Uint16Array() })();
  expect(world.cells).not.toContain(ENEMY);
});

test.each(BUILT_IN)('the dens of $name touch no block, edge or other den', ({ blocks }) => {
  const taken = new Set(blocks.map(keyOf));
  const floor = cellsOf(BUILT_IN_BOARD).filter((cell) => !taken.has(keyOf(cell)));
  const dens = densOn(floor, { ...BUILT_IN_BOARD, upperPadding: 3 });
  expect(dens.length).toBeGreaterThan(20);
  expect(dens.length).toBeLessThanOrEqual(64);
  for (const den of dens) {
    const touches = ({ x, y }) => Math.abs(x - den.x) < 2 && Math.abs(y - den.y) < 2;
    expect([...blocks, ...dens].filter(touches)).toEqual([den]);
    expect(den.x > 0 && den.x < 24 && den.y >= 3 && den.y < 24).toBe(true);
  }
});

test('dens that follow each other are scattered', () => {
  const rows = densOn(cellsOf(BUILT_IN_BOARD), BUILT_IN_BOARD).map(({ y }) => y);
  expect(rows).toHaveLength(64);
  expect(Math.max(...rows.slice(0, 10)) - Math.min(...rows.slice(0, 10))).toBeGreaterThan(12);
});

test('the search for a fair cell passes over the food', () => {
  expect(board([])({ food: '8,8', from: '8,8' })).toEqual(['9,8']);
});
