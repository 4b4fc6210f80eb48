// Which board a firmware's file implies.
import { withFirmwaresBoard } from '../../../targets/cli/load-firmware.ts';
import { statecade } from '../../support/command.ts';
import { folderWith } from '../../support/project.ts';

let path;
beforeAll(() => {
  path = folderWith({
    watch: 'jsGfxGetPtr',
    pico: 'PICO_R1_3',
    other: 'neither',
    'none.json': {},
    'puck.json': { board: 'puckjs' },
    's.txt': 'show',
  });
});
afterEach(() => jest.restoreAllMocks());

test.each([
  [{ firmware: 'watch' }, 'banglejs2'],
  [{ variable: 'watch' }, 'banglejs2'],
  [{ firmware: 'watch', config: 'puck.json' }, 'banglejs2'],
  [{ firmware: 'pico', variable: 'watch' }, undefined],
  [{ variable: 'watch', for: 'pico' }, 'pico'],
  [{ variable: 'watch', config: 'puck.json' }, undefined],
  [{ firmware: 'other' }, undefined],
])('%j gives --for %s', async ({ firmware, variable, config = 'none.json', ...rest }, board) => {
  const STATECADE_FIRMWARE = variable ? path(variable) : '';
  jest.replaceProperty(process, 'env', { ...process.env, STATECADE_FIRMWARE });
  const options = { ...rest, config: path(config), firmware: firmware && path(firmware) };
  expect((await withFirmwaresBoard(options)).for).toBe(board);
});

test.each([
  ['run s.txt --firmware watch --for pico', 'for the Bangle.js 2, but --for names the Pico'],
  ['test --firmware pico --for banglejs2', 'for the Pico, but --for names the Bangle.js 2'],
  ['build --firmware watch --for esp32', 'but --for names the ESP32'],
  ['run s.txt --firmware watch', "watch is not Espruino's emulator of Bangle.js 2"],
  ['profile s.txt --firmware other --for banglejs2', "other is not Espruino's emulator"],
  ['profile s.txt --firmware watch --cycles 3', "--cycles is only for the Pico's emulator"],
  ['run s.txt --target firmware --for banglejs2', 'statecade get firmware --for banglejs2'],
])('%s is refused', async (line, message) => {
  const options = { cwd: path(), env: { STATECADE_FIRMWARE: '' } };
  expect(await statecade(line.split(' '), options)).toMatchObject({
    status: 1,
    stderr: expect.stringContaining(message),
  });
});
