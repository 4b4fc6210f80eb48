import { numbered, type Board } from './board.ts';

/** From Espruino's description of the board. */
export const PUCKJS: Board = {
  key: 'puckjs',
  id: 'PUCKJS',
  name: 'Puck.js',
  oldestFirmware: 26,
  storageBytes: 40_960,
  storagePageBytes: 4096,
  epochMs: 0,
  variables: 2630,
  variableBytes: 13,
  hasJit: true,
  link: 'bluetooth',
  pads: {
    D1: {},
    D2: { adc: true },
    D28: { adc: true },
    D29: { adc: true },
    D30: { adc: true },
    D31: { adc: true },
  },
  innerPins: ['D0', ...numbered('D', 3, 27)],
  aliases: { LED1: 'D5', LED: 'D5', LED2: 'D4', LED3: 'D3', BTN: 'D0', BTN1: 'D0' },
  buses: { I2C1: {}, SPI1: {}, Serial1: {}, Bluetooth: {} },
  modules: 'timer Flash Storage heatshrink crypto neopixel'.split(' '),
  serialConsolePins: ['D28', 'D29'],
};
