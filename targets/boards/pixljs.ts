import { words } from '../../tools/text/words.ts';
import { named, numbered, type Board } from './board.ts';
import {
  BLUETOOTH_CLASSES,
  MENUS,
  NETWORKING,
  NFC,
  NORDIC_NRF,
  NRF52,
  pinsThat,
} from './shared.ts';

/** From Espruino's description of the board. */
export const PIXLJS: Board = {
  ...NRF52,
  key: 'pixljs',
  id: 'PIXLJS',
  name: 'Pixl.js',
  storageBytes: 36_864,
  variables: 2950,
  variableBytes: 13,
  console: { linked: 'Bluetooth', alone: 'Terminal' },
  pads: {
    ...pinsThat({}, numbered('D', 0, 13)),
    ...pinsThat({ adc: true }, ['D3', 'D4', ...numbered('A', 0, 5)]),
  },
  innerPins: numbered('H', 0, 9),
  aliases: { LED1: 'H0', LED: 'H0', BTN1: 'H1', BTN: 'H1', BTN2: 'H2', BTN3: 'H3', BTN4: 'H4' },
  synonyms: { SDA: 'A4', SCL: 'A5' },
  somePins: ['A0', 'D5', 'LED1', 'BTN2'],
  buses: { ...NRF52.buses, Terminal: {} },
  modules: words(`timer Flash Storage heatshrink fs net dgram http NetworkJS crypto neopixel
    graphical_menu`),
  globals: {
    ...BLUETOOTH_CLASSES,
    ...NETWORKING,
    ...named('g save File Stepper'),
    NRF: [...NORDIC_NRF, ...NFC],
    Pixl: words('getBatteryPercentage lcdw menu setContrast setLCDPower'),
  },
  additions: { E: [...MENUS, ...words('getBattery setComparator')] },
  parts: ['lcd', 'battery', 'radio'],
  screen: { width: 128, height: 64, bpp: 1 },
  serialConsolePins: ['D1', 'D0'],
};
