import { buildPico } from '../../targets/pico/build/index.ts';
import { createPicoDevice } from '../../targets/pico/board/virtual/index.ts';
import { FlashMemory } from '../../targets/node/flash-memory.ts';
import { createNodeDevice } from '../../targets/node/node-device.ts';
import { playScenario } from '../../targets/node/scenario/index.ts';
import { CONSOLE_PARTS } from '../../targets/node/parts/index.ts';
import { consoleFor } from '../../targets/node/scenario/preamble.ts';
import { startIn } from '../../targets/paths/harness.ts';
import { defaultSetup } from '../../targets/node/setup.ts';

/** The one RGB console that tests build: its panel is turned, mirrored and wired in a zigzag. */
export const rgbSetup = () => ({
  ...defaultSetup(),
  matrix: 'ws2812',
  orientation: { quarterTurns: 1, mirrored: true, zigzag: true },
});

const builds = new Map();

/** What `buildPico` gives. A worker makes each build once, or finds it in the cache. */
export function built(setup = defaultSetup()) {
  const key = JSON.stringify(setup);
  if (!builds.has(key)) builds.set(key, buildPico(JSON.parse(key)));
  return builds.get(key);
}

export const builtFiles = async (setup) => (await built(setup)).files;

export const picoAfter = (preamble, files, setup) =>
  createPicoDevice({ ...consoleFor(startIn(preamble, CONSOLE_PARTS), setup), files });

export const visible = ({ ms, lcd, matrix, tone, contrast, backlight, brightness }) =>
  JSON.stringify({ ms, lcd, matrix, tone, contrast, backlight, brightness });

/** Plays a scenario on both targets, and compares the frame after every line, and the save. */
export async function expectSameOnPico({ script, seed = 1, setup = defaultSetup() }) {
  const files = await builtFiles(setup);
  const text = `show\n${script.replaceAll('\n', '\nshow\n')}`;
  const [onNode, onPico] = [new FlashMemory(), new FlashMemory()];

  const expected = playScenario(createNodeDevice({ setup, seed, memory: onNode }), text);
  const actual = playScenario(createPicoDevice({ files, setup, seed, memory: onPico }), text);

  const differs = expected.findIndex((frame, at) => visible(frame) !== visible(actual[at]));
  if (differs >= 0) expect(visible(actual[differs])).toBe(visible(expected[differs]));
  expect(actual).toHaveLength(expected.length);
  expect(onPico.equals(onNode)).toBe(true);
}
