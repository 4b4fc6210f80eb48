import { words } from '../../tools/text/words.ts';
import { named, numbered, type Board } from './board.ts';
import { BLUETOOTH_CLASSES, NFC, NORDIC_NRF, NRF52, pinsThat } from './shared.ts';

/** From Espruino's description of the board. */
export const PUCKJS: Board = {
  ...NRF52,
  key: 'puckjs',
  id: 'PUCKJS',
  name: 'Puck.js',
  storageBytes: 40_960,
  variables: 2630,
  variableBytes: 13,
  console: { linked: 'Bluetooth', alone: 'Serial1' },
  pads: { D1: {}, ...pinsThat({ adc: true }, ['D2', ...numbered('D', 28, 31)]) },
  innerPins: ['D0', ...numbered('D', 3, 27)],
  innerAbilities: pinsThat({ adc: true }, numbered('D', 3, 5)),
  aliases: { LED1: 'D5', LED: 'D5', LED2: 'D4', LED3: 'D3', BTN: 'D0', BTN1: 'D0', FET: 'D26' },
  somePins: ['D1', 'D28', 'LED3', 'BTN'],
  modules: words('timer Flash Storage heatshrink crypto neopixel'),
  globals: {
    ...BLUETOOTH_CLASSES,
    ...named('save AES'),
    NRF: [...NORDIC_NRF, ...NFC],
    Puck: words(`IR accel accelOff accelOn accelRd accelWr capSense getBatteryPercentage
      getTemperature light mag magOff magOn magRd magTemp magWr selfTest`),
  },
  additions: { E: words('getBattery setComparator') },
  parts: ['light', 'thermometer', 'magnetometer', 'accelerometer', 'infrared', 'battery', 'radio'],
  serialConsolePins: ['D28', 'D29'],
};
