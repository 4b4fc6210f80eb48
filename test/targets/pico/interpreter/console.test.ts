import { readdirSync, readFileSync } from 'node:fs';
import { parseScenario, perform } from '../../../../targets/node/scenario/index.ts';
import { FirmwareBoard } from '../../../../targets/pico/board/firmware/board.ts';
import { ask } from '../../../../targets/pico/board/firmware/console.ts';
import { putSave, writeStorage } from '../../../../targets/pico/board/firmware/storage.ts';
import { defaultSetup } from '../../../../targets/node/setup.ts';
import { filesOf } from '../board/virtual/programs.ts';
import { onFirmware } from '../../../support/firmware.ts';
import { expectSameOnFirmware, withFirmware } from '../../../support/on-firmware.ts';
import { builtFiles, rgbSetup } from '../../../support/pico.ts';
import { randomScenario } from './random-scenario.ts';

const SCENARIOS = 'test/scenarios';
/** top-five.txt steers blindly at top speed, and on the firmware its snake starts a step later. */
const MONO_SCENARIOS = readdirSync(SCENARIOS).filter((name) => name !== 'top-five.txt');
/** One that paints its pictures, and one that shows a part of a larger world. */
const RGB_SCENARIOS = ['color-memory.txt', 'jormungandr.txt'];

onFirmware('the built console', (image) => {
  function printedAtBoot(files, wiring) {
    const board = new FirmwareBoard({ image, wiring, usb: true, seed: 1 });
    let text = '';
    board.on('text', (more) => (text += more));
    writeStorage(board.flash, [putSave(board.flash), ...files]);
    board.powerOn();
    // What is printed in the first second may be held back until that is over.
    board.run(1500);
    board.close();
    return text;
  }

  describe.each([defaultSetup(), rgbSetup()])('with the $matrix', (setup) => {
    test.each(setup.matrix === 'ws2812' ? RGB_SCENARIOS : MONO_SCENARIOS)(
      'gives the Node target’s settled screens and save for %s',
      (name) =>
        expectSameOnFirmware({
          image,
          setup,
          script: readFileSync(`${SCENARIOS}/${name}`, 'utf8'),
        }),
    );

    test('takes random input without an error or a lack of memory', async () => {
      withFirmware({ image, wiring: setup, files: await builtFiles(setup), seed: 1 }, (device) => {
        for (const step of parseScenario(randomScenario(1, 60))) {
          perform(device, step);
          expect(device.frame().lcd.join('')).not.toContain('Error');
        }
        expect(ask(device.board, 'E.getErrorFlags()')).toEqual([]);
      });
    });

    test('prints nothing but the prompt as it boots on USB', async () => {
      expect(printedAtBoot(await builtFiles(setup), setup).trim()).toBe('>');
    });
  });

  test('would be heard if the JIT refused one of its functions', () => {
    const files = filesOf('USB.setConsole(true); function f() { "jit"; return new Date(); }');
    expect(printedAtBoot(files, defaultSetup())).toContain('SyntaxError');
  });
});
