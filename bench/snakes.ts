// What a step and a meal cost in the two snake games.
import { RIGHT } from '../drivers/events.ts';
import { packLevels } from '../machines/games/jormungandr/host/pack.ts';
import { DEFAULT_GAME_SETTINGS } from '../machines/games/jormungandr/host/settings.ts';
import type { Cell, Plan } from '../machines/games/jormungandr/host/plan.ts';
import { periodAt } from '../machines/games/snake/rules.ts';
import type { ConsoleDevice } from '../targets/node/device.ts';
import { createNodeDevice } from '../targets/node/node-device.ts';
import type { ChipOptions } from '../targets/pico/board/firmware/board.ts';
import { buildPico } from '../targets/pico/build/index.ts';
import type { Setup } from '../targets/node/setup.ts';
import { median, slowest, type Cost } from './cost.ts';
import { play, saveWith, TO_MENU, watchTurns, withDevice, type Turn } from './player.ts';
import { printCost } from './print.ts';

/** Jörmungandr's food is this far ahead, and so is Snake's wall. */
const STEPS = 5;
/** Each is a game of its own, whose meal draws other cells and another number of enemies. */
const SEEDS = 4;
const COUNTDOWN_MS = 1800;
/** Slow enough that no blink is taken for a step. */
const JORMUNGANDR_MS = 500;
/** A blink is due with a step, or at least 50 ms from it. */
const NEAR_MS = 25;

interface Course {
  save: Record<string, string>;
  /** Milliseconds a step. */
  period: number;
}

/** Rows of snake from the top, with the head at the start of the next row. */
function plan(length: number, y: number): Plan {
  const snake = Array.from({ length }, (_, index): Cell => {
    const [fold, step] = [Math.floor((index + 22) / 25), (index + 22) % 25];
    return { x: fold % 2 ? step : 24 - step, y: y - fold };
  });
  return {
    name: `${length}`,
    score: 0,
    direction: RIGHT,
    snake,
    food: { x: 2 + STEPS, y },
    // A meal has these to clear away.
    enemies: [11, 13, 15, 17, 19].map((x) => ({ x, y })),
    blocks: [],
  };
}

function goStraight(device: ConsoleDevice, { period }: Course): void {
  play(device, ...TO_MENU, 'press', `wait ${COUNTDOWN_MS + (STEPS + 0.5) * period}`);
}

const scoreOn = (lcd: string): number => Number(/^Score (\d+)/.exec(lcd)?.[1] ?? 0);

/** The first seeds that put food straight ahead. The Node target tells, at no cost. */
function seedsWithMeal(setup: Setup, course: Course): number[] {
  const seeds: number[] = [];
  for (let seed = 1; seeds.length < SEEDS; seed++) {
    const device = createNodeDevice({ setup, seed, memory: saveWith(course.save) });
    device.powerOn();
    goStraight(device, course);
    if (scoreOn(device.frame().lcd[0])) seeds.push(seed);
  }
  return seeds;
}

/** The turns in which the snake moved, less those that also drew a blink. */
function stepsAmong(turns: Turn[], { period }: Course): { cost: Cost; isMeal: boolean }[] {
  const started = turns[turns.findLastIndex(({ lcd }) => lcd.includes('1..')) + 1].written.ms;
  const draws = turns.filter(({ matrixEdges }) => matrixEdges);
  const oneFrame = Math.min(...draws.map(({ matrixEdges }) => matrixEdges));
  const steps = [];
  for (let step = 1; step <= STEPS; step++) {
    const due = started + step * period;
    const near = draws.filter(
      ({ written, cost }) => Math.abs(written.ms - cost.ms - due) < NEAR_MS,
    );
    if (near.length !== 1 || near[0].matrixEdges > oneFrame) continue;
    const before = turns[turns.indexOf(near[0]) - 1];
    steps.push({ cost: near[0].cost, isMeal: scoreOn(near[0].lcd) > scoreOn(before.lcd) });
  }
  return steps;
}

export async function benchSnakes(chip: ChipOptions, usual: Setup): Promise<void> {
  const settings = { ...DEFAULT_GAME_SETTINGS, speed: 1000 / JORMUNGANDR_MS };
  const levels = packLevels(settings, [plan(3, 12), plan(600, 24)]);
  const setup = { ...usual, content: { ...usual.content, levels } };
  const { files } = await buildPico(setup);
  const ownLevel = (fromEnd: number): Course => ({
    save: { gm: 'jo', jl: String.fromCharCode(levels.names.length - fromEnd) + levels.stamp },
    period: JORMUNGANDR_MS,
  });

  for (const [label, course] of Object.entries<Course>({
    Snake: { save: { df: '\0' }, period: periodAt(1) },
    'Jörmungandr at length 3': ownLevel(2),
    'Jörmungandr at length 600': ownLevel(1),
  })) {
    const steps = seedsWithMeal(setup, course).flatMap((seed) =>
      withDevice(
        { ...chip, wiring: setup, files, seed, memory: saveWith(course.save) },
        (device) => {
          device.powerOn();
          const turns = watchTurns(device.board);
          goStraight(device, course);
          return stepsAmong(turns, course);
        },
      ),
    );
    const [plain, meals] = [false, true].map((wanted) =>
      steps.filter(({ isMeal }) => isMeal === wanted).map(({ cost }) => cost),
    );
    if (!plain.length || !meals.length) throw new Error(`${label} showed no step, or no meal.`);
    printCost(`${label}: a step, the median of ${plain.length}`, median(plain));
    printCost(`${label}: a meal, the slowest of ${meals.length}`, slowest(meals));
  }
}
