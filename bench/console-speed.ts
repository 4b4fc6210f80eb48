// What the built console's busiest moments cost, in instructions.
import { RIGHT } from '../drivers/events.ts';
import { POLL_MS } from '../drivers/joystick.ts';
import { createStore, SPARE_FILE, SPARE_LABEL } from '../drivers/save/store.ts';
import { DEFAULT_GAME_SETTINGS, packLevels } from '../machines/games/jormungandr/pack.ts';
import type { Cell, Plan } from '../machines/games/jormungandr/plan.ts';
import { FlashMemory, saveFlashOf, SECTOR_START } from '../targets/node/flash-memory.ts';
import { buildPico } from '../targets/pico/build/index.ts';
import type { StorageFile } from '../targets/pico/build/storage.ts';
import type { Setup } from '../targets/setup.ts';
import { SECTOR_FILE, textFile } from '../test/espruino/interpreter.ts';
import { deviceScript, print, runCounted } from './counted.ts';

/** The food is this far ahead. One more is counted, as a slow start can pass for a step. */
const STEPS = 5;
/** Enough to meet every number of enemies, and food straight ahead in Snake. */
const SEEDS = 16;
const INSTRUCTIONS_A_MS = 42_000;
const TO_MENU = ['press', 'press'];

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

/** QEMU's flash cannot be written, so the save is made here. */
function saveWith(entries: Record<string, string>): StorageFile[] {
  const memory = new FlashMemory();
  const store = createStore(saveFlashOf(memory));
  for (const [key, value] of Object.entries(entries)) store.set(key, value);
  return [
    {
      name: SPARE_FILE,
      bytes: Buffer.concat([Buffer.from(SPARE_LABEL), memory.bytes.subarray(0, SECTOR_START)]),
    },
    { name: SECTOR_FILE, bytes: memory.bytes.subarray(SECTOR_START) },
  ];
}

export async function benchConsole(firmware: string, setup: Setup): Promise<void> {
  const levels = packLevels({ ...DEFAULT_GAME_SETTINGS, speed: 2 }, [plan(3, 12), plan(600, 24)]);
  const { files } = await buildPico({ ...setup, content: { ...setup.content, levels } });

  const run = (
    save: Record<string, string>,
    moves: string[],
    seed = 1,
  ): Promise<{ boot: number; counts: number[] }> =>
    runCounted(firmware, [
      ...files,
      textFile('.boot1', `var PLAN = ${JSON.stringify({ seed, moves, steps: STEPS + 1 })};`),
      textFile('.boot2', deviceScript('probe.js')),
      ...saveWith({ nm: 'AAA', ...save }),
    ]);

  /** The median step is a plain one, and the dearest a meal. */
  async function steps(save: Record<string, string>): Promise<[plain: number, meal: number]> {
    const counts: number[] = [];
    for (let seed = 1; seed <= SEEDS; seed++) {
      counts.push(...(await run(save, [...TO_MENU, 'press', 'steps'], seed)).counts);
    }
    counts.sort((a, b) => a - b);
    return [counts[counts.length >> 1], counts.at(-1)!];
  }

  console.log(`\nInstructions in the console, ${setup.jit ? 'with' : 'without'} the JIT`);
  const menu = await run({}, [...TO_MENU, 'down', 'wait', 'down', 'wait', 'down']);
  print('boot, to the first screen', (await run({}, [])).boot);
  print('a menu move', Math.max(...menu.counts));
  const [poll] = (await run({}, [...TO_MENU, 'wait', 'rest'])).counts;
  const share = (100 * poll) / (POLL_MS * INSTRUCTIONS_A_MS);
  print(`a poll of the stick at rest (${share.toFixed(1)} % of the processor)`, poll);

  const level = (fromEnd: number): string =>
    String.fromCharCode(levels.names.length - fromEnd) + levels.stamp;
  for (const [label, save] of Object.entries<Record<string, string>>({
    Snake: { df: '\0' },
    'Jörmungandr at length 3': { gm: 'jo', jl: level(2) },
    'Jörmungandr at length 600': { gm: 'jo', jl: level(1) },
  })) {
    const [step, meal] = await steps(save);
    print(`${label}: a step`, step);
    print(`${label}: the dearest meal`, meal);
  }
}
