import { readFileSync } from 'node:fs';
import { detokenise } from '../../targets/pico/build/tokens.ts';
import { FlashMemory } from '../../targets/node/flash-memory.ts';
import { configure } from '../../targets/node/config/configure.ts';
import { createNodeDevice } from '../../targets/node/node-device.ts';
import { playScenario } from '../../targets/node/scenario/index.ts';
import { onEachInterpreter } from '../espruino/available.ts';
import { playOnEspruino } from '../espruino/harness.ts';
import { builtFiles, expectSameOnPico, visible } from '../support/pico.ts';

const setup = configure({ jit: false });
const script = readFileSync('test/scenarios/jormungandr.txt', 'utf8');
const codeOf = async (...chosen) => detokenise((await builtFiles(...chosen))[0].bytes);

test('"jit": false leaves the JIT out of the Pico build, which plays the same', async () => {
  expect(await codeOf()).toContain('jit');
  expect(await codeOf(setup)).not.toContain('jit');
  await expectSameOnPico({ script, setup });
});

onEachInterpreter('the Pico build without the JIT', (interpreter) => {
  test('gives the Node target’s frames', async () => {
    const scenario = script.replaceAll('\n', '\nshow\n');
    const expected = playScenario(
      createNodeDevice({ setup, seed: 1, memory: new FlashMemory() }),
      scenario,
    );
    const run = await playOnEspruino(
      interpreter,
      { files: await builtFiles(setup), setup, seed: 1 },
      scenario,
    );
    expect(run.frames.map(visible)).toEqual(expected.map(visible));
  });
});
