import { readFileSync } from 'node:fs';
import { detokenise } from '../../tools/compiler/espruino/tokens.ts';
import { configure } from '../../targets/node/config/configure.ts';
import { onFirmware } from '../support/firmware.ts';
import { expectSameOnFirmware } from '../support/on-firmware.ts';
import { builtFiles, expectSameOnPico } from '../support/pico.ts';

const setup = configure({ jit: false });
const script = readFileSync('test/scenarios/jormungandr.txt', 'utf8');
const codeOf = async (...chosen) => detokenise((await builtFiles(...chosen))[0].bytes);

test('"jit": false leaves the JIT out of the Pico build, which plays the same', async () => {
  expect(await codeOf()).toContain('jit');
  expect(await codeOf(setup)).not.toContain('jit');
  await expectSameOnPico({ script, setup });
});

onFirmware('the Pico build without the JIT', (image) => {
  test('gives the Node target’s settled screens and save', () =>
    expectSameOnFirmware({ image, script, setup }));
});
