import { numbered, type Board } from './board.ts';

/** From Espruino's description of the board. */
export const ESP32: Board = {
  key: 'esp32',
  id: 'ESP32',
  name: 'ESP32',
  oldestFirmware: 26,
  storageBytes: 917_504,
  storagePageBytes: 4096,
  epochMs: 0,
  variables: 2800,
  variableBytes: 14,
  hasJit: false,
  link: 'usb',
  pads: Object.fromEntries(numbered('D', 0, 39).map((name) => [name, {}])),
  innerPins: [],
  aliases: { LED1: 'D2', LED: 'D2', BTN: 'D0', BTN1: 'D0' },
  buses: { I2C1: {}, I2C2: {}, SPI1: {}, SPI2: {}, Serial1: {}, Serial2: {}, Serial3: {} },
  modules:
    'timer Flash Storage heatshrink fs net dgram tls http NetworkJS Wifi TelnetServer crypto neopixel'.split(
      ' ',
    ),
  serialConsolePins: ['D1', 'D3'],
};
