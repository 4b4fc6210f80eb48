import { execFile } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { deserialize } from 'node:v8';
import { createPicoDevice } from '../../targets/node/board/index.ts';
import { FlashMemory } from '../../targets/node/flash-memory.ts';
import { createNodeDevice } from '../../targets/node/node-device.ts';
import { playScenario } from '../../targets/node/scenario/index.ts';
import { defaultSetup } from '../../targets/setup.ts';

/** The one RGB console that tests build: its panel is turned, mirrored and wired in a zigzag. */
export const rgbSetup = () => ({
  ...defaultSetup(),
  matrix: 'ws2812',
  orientation: { quarterTurns: 1, mirrored: true, zigzag: true },
});

/** The files for a setup. A build takes seconds, so each is made once for all test files. */
export async function builtFiles(setup = defaultSetup()) {
  const key = createHash('sha256').update(JSON.stringify(setup)).digest('hex');
  const path = join(process.env.STATECADE_TEST_FOLDER, key);
  if (!existsSync(path)) {
    // Babel and terser are several times slower inside Jest's sandbox.
    const args = ['--import', 'tsx', 'test/support/build-files.ts', JSON.stringify(setup), path];
    await promisify(execFile)(process.execPath, args);
  }
  return deserialize(readFileSync(path));
}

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
  expect(onPico.bytes.equals(onNode.bytes)).toBe(true);
}
