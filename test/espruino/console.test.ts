import { readdirSync, readFileSync } from 'node:fs';
import { FlashMemory } from '../../targets/node/flash-memory.ts';
import { createNodeDevice } from '../../targets/node/node-device.ts';
import { playScenario } from '../../targets/node/scenario/index.ts';
import { defaultSetup } from '../../targets/setup.ts';
import { builtFiles, rgbSetup } from '../support/pico.ts';
import { onEachInterpreter } from './available.ts';
import { playOnEspruino } from './harness.ts';
import { randomScenario } from './random-scenario.ts';

const SCENARIOS = 'test/scenarios';
/** The seed that the scenarios are written for. */
const SEED = 1;

onEachInterpreter('the built console', (interpreter) => {
  async function expectSameAsNode(scenario, seed, setup) {
    const files = await builtFiles(setup);
    const [real, simulated] = [new FlashMemory(), new FlashMemory()];
    const expected = playScenario(createNodeDevice({ setup, seed, memory: simulated }), scenario);

    const run = await playOnEspruino(interpreter, { files, setup, seed, memory: real }, scenario);

    expect(run.frames).toEqual(expected.map((frame) => ({ ...frame, actors: undefined })));
    expect(real.bytes.equals(simulated.bytes)).toBe(true);
  }

  describe.each([defaultSetup(), rgbSetup()])('with the $matrix', (setup) => {
    test.each(readdirSync(SCENARIOS))('gives the Node target’s frames and save for %s', (name) => {
      const scenario = readFileSync(`${SCENARIOS}/${name}`, 'utf8');
      return expectSameAsNode(scenario.replaceAll('\n', '\nshow\n'), SEED, setup);
    });

    test.each([1, 2])('gives the Node target’s frames and save for random input %i', (seed) =>
      expectSameAsNode(randomScenario(seed, 100), seed, setup),
    );
  });
});
