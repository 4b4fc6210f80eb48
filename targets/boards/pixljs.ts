import { numbered, type Board } from './board.ts';

/** From Espruino's description of the board. */
export const PIXLJS: Board = {
  key: 'pixljs',
  id: 'PIXLJS',
  name: 'Pixl.js',
  oldestFirmware: 26,
  storageBytes: 36_864,
  storagePageBytes: 4096,
  epochMs: 0,
  variables: 2950,
  variableBytes: 13,
  hasJit: true,
  link: 'bluetooth',
  pads: Object.fromEntries(
    [...numbered('D', 0, 13), ...numbered('A', 0, 5)].map((name) => [name, {}]),
  ),
  innerPins: numbered('H', 0, 9),
  aliases: { LED1: 'H0', LED: 'H0', BTN1: 'H1', BTN: 'H1', BTN2: 'H2', BTN3: 'H3', BTN4: 'H4' },
  buses: { I2C1: {}, SPI1: {}, Serial1: {}, Bluetooth: {} },
  modules:
    'timer Flash Storage heatshrink fs net dgram http NetworkJS crypto neopixel graphical_menu'.split(
      ' ',
    ),
  serialConsolePins: ['D1', 'D0'],
};
