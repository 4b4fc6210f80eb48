import { numbered, type Board } from './board.ts';

/** From Espruino's description of the board. */
export const BANGLEJS2: Board = {
  key: 'banglejs2',
  id: 'BANGLEJS2',
  image: 'emulator_banglejs2.js',
  imageFolder: 'ide/emu',
  imageSign: 'jsGfxGetPtr',
  name: 'Bangle.js 2',
  oldestFirmware: 26,
  storageBytes: 8_388_608,
  storagePageBytes: 4096,
  epochMs: 0,
  variables: 12_000,
  variableBytes: 14,
  hasJit: true,
  link: 'bluetooth',
  pads: {},
  innerPins: numbered('D', 0, 47),
  aliases: { BTN: 'D17', BTN1: 'D17' },
  buses: { I2C1: {}, SPI1: {}, Serial1: {}, Serial2: {}, Bluetooth: {} },
  modules: 'timer Flash Storage heatshrink crypto tensorflow locale Layout'.split(' '),
  serialConsolePins: [],
};
