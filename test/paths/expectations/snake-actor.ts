// The snake is followed cell by cell. Where food, blocks and enemies fall is random, so those
// are read from the world, and so is the window's corner.
import assert from 'node:assert/strict';
import { BLUE, BRIGHT, DIM, GREEN, PURPLE, RED, WHITE, YELLOW } from '../../../drivers/colours.ts';
import { around, ledsBy, UNSEEN } from '../kit.ts';

const WAYS = { up: [0, -1], right: [1, 0], down: [0, 1], left: [-1, 0] };
const ENEMY = RED + BRIGHT;
const SCENERY = [ENEMY, BLUE + DIM];

const same = ([x, y], [otherX, otherY]) => x === otherX && y === otherY;
const foodIn = ({ food, width }) => [(food % width) - 1, Math.floor(food / width) - 1];

function sceneryAt({ life, context: { world } }, [x, y]) {
  if (Math.min(x, y) < 0 || Math.max(x, y) >= life.side) return PURPLE + DIM;
  return SCENERY.find((colour) => colour === world.cells[(y + 1) * world.width + x + 1]);
}

function shows(it) {
  const { body, food, corner, context } = it;
  const beat = it.state === 'crashed' ? 0 : it.beat;
  const [left, top] = [context.world.viewX - 1, context.world.viewY - 1];
  const leds = ledsBy((x, y) => {
    const scenery = sceneryAt(it, [left + x, top + y]);
    if (same(food, [left + x, top + y])) return beat % 2 === 0 && YELLOW;
    return !(scenery === ENEMY && beat % 4 === 2) && scenery;
  });
  body.forEach(([x, y], part) => {
    const isDark = it.life.pulses && beat % 4 === (part ? 3 : 1);
    if (inWindow(it, [x, y]) && !isDark) leds[(y - top) * 8 + x - left] = part ? GREEN : WHITE;
  });
  assert(inWindow(it, body[0]), 'The head has left the window.');
  return { leds, corner: corner.padStart(5) };
}

const inWindow = ({ context: { world } }, [x, y]) =>
  [x + 1 - world.viewX, y + 1 - world.viewY].every((along) => along >= 0 && along < 8);

function pointer(it) {
  if (inWindow(it, it.food)) return '';
  const [across, down] = it.food.map((along, axis) => along - it.body[0][axis]);
  const arrows = ['←', '', '→'][Math.sign(across) + 1] + ['↑', '', '↓'][Math.sign(down) + 1];
  return arrows + (Math.abs(across) + Math.abs(down));
}

function steer({ turns, heading }, { type }) {
  const way = WAYS[type.split('.')[1]];
  const isSideways = !way[0] !== !(turns.at(-1) ?? heading)[0];
  if (isSideways && turns.length < 3) turns.push(way);
}

function move(it) {
  const { body, life } = it;
  it.heading = it.turns.shift() ?? it.heading;
  const ahead = body[0].map((along, axis) => along + it.heading[axis]);
  const head = life.wraps ? ahead.map((along) => around(along, life.side)) : ahead;
  if (sceneryAt(it, head) || body.slice(0, -1).some((part) => same(part, head))) return 'crashed';
  body.unshift(head);
  if (!same(head, it.food)) return void body.pop();

  it.sound.play('C6 G6', 40);
  life.feed();
  if (body.length === life.side ** 2) return 'full';
  it.food = foodIn(it.context.world);
  assert(!body.some((part) => same(part, it.food)), 'The food fell on the snake.');
}

export const expectation = {
  machine: 'snakeActor',
  begin({ parent: { life }, sound, context }) {
    sound.play('C5 - - - C5 - - - C5 - - - C6', 150);
    const body = [2, 1, 0].map((x) => [x, Math.floor(life.side / 2)]);
    return { life, body, heading: WAYS.right, turns: [], beat: 0, food: foodIn(context.world) };
  },
  states: {
    countingDown: {
      enter: (it) =>
        (it.corner = `${pointer(it).replace(/\d/g, '')}${3 - Math.floor(it.beat / 4)}..`),
      shows,
      lasts: 150,
      on: {
        stick: steer,
        timer(it) {
          it.corner = pointer(it);
          if (it.beat === 11) return 'blinking';
          it.beat++;
          return 'countingDown';
        },
      },
    },
    blinking: {
      shows,
      lasts: 150,
      on: {
        stick: steer,
        tick: move,
        pace: 'blinking',
        timer(it) {
          it.beat++;
          it.corner = pointer(it);
          return 'blinking';
        },
      },
    },
    crashed: {
      enter(it) {
        it.corner = 'Ouch';
        it.sound.play('G4 D#4 C4 A3', 120);
      },
      shows,
      lasts: 900,
      on: { timer: 'over', button: 'over' },
    },
    full: {
      enter: (it) => (it.filledBoard = true),
      shows,
      lasts: 900,
      on: { timer: 'over', button: 'over' },
    },
    over: UNSEEN,
  },
};
