// Random presses and flicks on the emulated firmware, counted as the console's chart takes them.
import { createRandom } from '../../../../drivers/random.ts';
import { FlashMemory } from '../../../../targets/node/flash-memory.ts';
import { parseLine, parseScenario, perform } from '../../../../targets/node/scenario/index.ts';
import { STICK_POSITIONS } from '../../../../targets/node/stick.ts';
import { FirmwareConsole } from '../../../../targets/pico/board/firmware/console-device.ts';
import { buildPico } from '../../../../targets/pico/build/index.ts';
import { defaultSetup } from '../../../../targets/node/setup.ts';
import { boot } from '../../../drivers/save/support.ts';

const INPUT_MS = 60;
const WAYS = Object.values(STICK_POSITIONS);

export const markedBuild = () => buildPico(defaultSetup(), true);

function atMenu(chip, { files }, saved) {
  const memory = new FlashMemory();
  const store = boot(memory);
  for (const key in saved) store.set(key, saved[key]);
  const device = new FirmwareConsole({ ...chip, wiring: defaultSetup(), files, memory, seed: 1 });
  device.powerOn();
  for (const step of parseScenario('press\npress')) perform(device, step);
  return device;
}

/** Each thumb goes its own way, and neither waits for the board. */
export function mash(chip, build, { game, presses, flicks, seed = 1 }) {
  const device = atMenu(chip, build, { gm: game ?? 'sn' });
  const { board } = device;
  const random = createRandom(seed);
  const taken = { presses: 0, flicks: 0, inPlay: 0, text: '' };
  let isPlaying = false;
  board.on('text', (text) => (taken.text += text));
  board.on('trace', (mark) => {
    const { machine, state, event } = build.marks[mark];
    if (machine !== 'console') return;
    if (event.startsWith('button.')) taken.presses++;
    if (event.startsWith('stick.')) taken.flicks++;
    if (/^(button|stick)/.test(event)) taken.inPlay += +isPlaying;
    if (state) isPlaying = false;
  });
  board.on('trace', (mark) => {
    isPlaying ||= /^(snakeActor|simon|colorMemory|sithJediEwok)$/.test(build.marks[mark].machine);
  });
  if (game) {
    perform(device, parseLine('press'));
    Object.assign(taken, { presses: 0, inPlay: 0 });
  }

  const edges = [];
  const schedule = (count, start, end) => {
    for (let ms = 0; count--; ms += INPUT_MS) {
      edges.push([(ms += 80 + random(400_000) / 1000), start], [ms + INPUT_MS, end]);
    }
  };
  schedule(
    presses,
    () => board.setButton(true),
    () => board.setButton(false),
  );
  schedule(
    flicks,
    () => board.setStick(...WAYS[random(4)]),
    () => board.setStick(0.5, 0.5),
  );
  const startMs = board.ms;
  for (const [ms, move] of edges.sort(([a], [b]) => a - b)) {
    board.run(startMs + ms - board.ms);
    move();
  }
  device.advance(3000);
  device.checkMemory();
  device.close();
  return taken;
}

/** How far apart the earliest and the latest of Snake's steps are, against an even beat. */
export function stepJitter(chip, build, steps) {
  // With walls that wrap, a snake that is pushed straight on never dies.
  const device = atMenu(chip, build, { sw: '\x01' });
  const random = createRandom(1);
  const times = [];
  device.board.on('trace', (mark) => {
    if (build.marks[mark].machine === 'tick') times.push(device.board.ms);
  });
  perform(device, parseLine('press'));
  while (times.length < steps) {
    device.board.run(random(300));
    device.setStick(1, 0.5);
    device.board.run(INPUT_MS);
    device.setStick(0.5, 0.5);
    device.board.run(INPUT_MS);
  }
  device.close();
  const period = 300;
  const lateness = times.map((ms, step) => ms - step * period);
  return Math.max(...lateness) - Math.min(...lateness);
}
