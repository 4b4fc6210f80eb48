import { readdirSync, readFileSync } from 'node:fs';
import { playScenario } from '../../targets/node/scenario/index.ts';
import { randomScenario } from '../targets/pico/interpreter/random-scenario.ts';
import { newDevice } from '../targets/node/support.ts';
import { builtFiles, expectSameOnPico, rgbSetup } from '../support/pico.ts';

const SCENARIOS = 'test/scenarios';
const setup = rgbSetup();

test.each(readdirSync(SCENARIOS))('%s passes with the same frames on both targets', (name) =>
  expectSameOnPico({ script: readFileSync(`${SCENARIOS}/${name}`, 'utf8'), setup }),
);

test.each([1, 2, 3])('random input %i gives the same frames on both targets', (seed) =>
  expectSameOnPico({ script: randomScenario(seed, 400), seed, setup }),
);

test('the frames have a hue where the single-colour matrix is lit', () => {
  const leds = (options) =>
    playScenario(newDevice(options), randomScenario(1, 100))
      .flatMap((frame) => frame.matrix)
      .join('\n');
  const inColour = leds({ setup });
  expect(inColour).toMatch(/^[.roygbpw\n]+$/);
  expect(inColour.replace(/\w/g, '#')).toBe(leds({}));
});

test('only a build for the RGB matrix has its adapter', async () => {
  const mentionsNeopixel = ([{ bytes }]) => Buffer.from(bytes).includes('neopixel');
  expect(mentionsNeopixel(await builtFiles(setup))).toBe(true);
  expect(mentionsNeopixel(await builtFiles())).toBe(false);
});
