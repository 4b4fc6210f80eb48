import { createActor, createMachine } from 'xstate';
import { createRandom } from '../../drivers/random.ts';
import { DOWN, LEFT, RIGHT, UP } from '../../drivers/events.ts';
import { connect } from '../../drivers/hardware.ts';
import { countFree, nthFree } from '../../machines/snake-actor/free-cells.ts';
import { snakeActor } from '../../machines/snake-actor/snake.ts';
import * as board from '../../machines/snake-actor/world.ts';
import { VirtualClock } from '../../tools/debugger/clock.ts';
import { MockLcd } from '../../targets/node/mocks/lcd.ts';
import { MockMatrix } from '../../targets/node/mocks/matrix.ts';

const PERIOD = 100;

/** A snake that starts at (2, 2) and has grown along `body`, just past its countdown. */
function hatch(body, { food = [7, 7], size = [8, 8], tail = [2, 2], seed = 1 } = {}) {
  const random = jest.fn(createRandom(seed));
  connect({ lcd: new MockLcd(), matrix: new MockMatrix(), buzzer: { play() {} }, random });
  const world = board.createWorld(...size, 0);
  board.hatch(world, board.cellAt(world, ...tail));
  body.forEach((direction) => board.grow(world, direction));
  board.placeFood(world, board.cellAt(world, ...food));

  const clock = new VirtualClock();
  const input = { world, heading: body.at(-1), turns: [], period: PERIOD, restock: board.dropFood };
  const game = createMachine({ invoke: { id: 'snake', src: snakeActor, input } });
  const snake = createActor(game, { clock }).start().getSnapshot().children.snake;
  clock.advance(1800);

  const place = (cell) => [(cell % world.width) - 1, Math.floor(cell / world.width) - 1];
  return {
    world,
    random,
    snake,
    turn: (...ways) => ways.forEach((direction) => snake.send({ type: 'stick.up', direction })),
    step: (count = 1) => clock.advance(count * PERIOD),
    head: () => place(world.head),
    tail: () => place(world.tail),
    isAlive: () => snake.getSnapshot().matches('moving'),
  };
}

test('the tick is a child actor, which lives only while the snake moves', () => {
  const { snake, step } = hatch([RIGHT, RIGHT]);
  expect(snake.getSnapshot().children.tick.getSnapshot().value).toBe('waiting');
  step(4);
  expect(snake.getSnapshot()).toMatchObject({ value: 'crashed' });
  expect(snake.getSnapshot().children).toEqual({});
});

test('two quick turns make a U-turn, one turn a step', () => {
  const { turn, step, head, isAlive } = hatch([RIGHT, RIGHT]);
  turn(DOWN, LEFT);
  step();
  expect(head()).toEqual([4, 3]);
  step();
  expect(head()).toEqual([3, 3]);
  expect(isAlive()).toBe(true);
});

test('the opposite direction is ignored', () => {
  const { turn, step, head } = hatch([RIGHT, RIGHT]);
  turn(LEFT);
  step();
  expect(head()).toEqual([5, 2]);
});

test('the opposite of a queued turn is ignored too', () => {
  const { turn, step, head } = hatch([RIGHT, RIGHT]);
  turn(DOWN, UP);
  step(2);
  expect(head()).toEqual([4, 4]);
});

test('pushing the way that the snake goes does not delay the next turn', () => {
  const { turn, step, head } = hatch([RIGHT, RIGHT]);
  turn(RIGHT, RIGHT, UP);
  step();
  expect(head()).toEqual([4, 1]);
});

test('no more than three turns wait', () => {
  const { turn, step, head } = hatch([RIGHT, RIGHT]);
  turn(DOWN, RIGHT, DOWN, RIGHT);
  step(4);
  expect(head()).toEqual([5, 5]);
});

test('the cell that the tail is leaving is free', () => {
  const { turn, step, head, tail, isAlive } = hatch([RIGHT, DOWN, LEFT]);
  turn(UP);
  step();
  expect([head(), tail(), isAlive()]).toEqual([[2, 2], [3, 2], true]);
});

test('a snake that has grown finds its tail still in the way', () => {
  const lap = (food) => {
    const { turn, step, isAlive } = hatch([RIGHT, RIGHT, DOWN], { food, tail: [1, 2] });
    turn(LEFT, UP);
    step(2);
    return isAlive();
  };
  expect(lap([7, 7])).toBe(true);
  expect(lap([2, 3])).toBe(false);
});

test('food can land on the cell that the tail has left, and never on the snake', () => {
  const landed = new Set();
  for (let seed = 0; seed < 40; seed++) {
    const { world, step } = hatch([RIGHT], { size: [6, 1], tail: [0, 0], food: [3, 0], seed });
    step(2);
    landed.add(world.food - board.cellAt(world, 0, 0));
  }
  expect([...landed].sort()).toEqual([0, 4, 5]);
});

test('placing food takes one draw, however full the board', () => {
  const { world, random, step } = hatch([RIGHT, RIGHT, RIGHT], {
    size: [6, 1],
    tail: [0, 0],
    food: [4, 0],
  });
  step();
  expect(random.mock.calls).toEqual([[1]]);
  expect(world.food).toBe(board.cellAt(world, 5, 0));
});

test('the list of free cells follows the snake', () => {
  const { world, turn, step } = hatch([RIGHT, DOWN, LEFT], { food: [1, 2] });
  turn(UP, LEFT, DOWN);
  step(5);
  const listed = Array.from({ length: countFree(world.free) }, (_, at) => nthFree(world.free, at));
  const free = [...world.cells.keys()].filter((cell) =>
    [board.EMPTY, board.FOOD].includes(world.cells[cell]),
  );
  expect(listed.sort((a, b) => a - b)).toEqual(free);
  expect(free).toHaveLength(64 - 5);
});

test('eating the last free cell wins', () => {
  const { snake, step } = hatch([RIGHT], { size: [3, 1], tail: [0, 0], food: [2, 0] });
  step(10);
  expect(snake.getSnapshot()).toMatchObject({ status: 'done', output: true });
});
