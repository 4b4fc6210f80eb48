import { words } from '../../tools/text/words.ts';
import { named, numbered, type Board } from './board.ts';
import { BLUETOOTH_CLASSES, NETWORKING, NRF, pinsThat } from './shared.ts';

const FLASH_PINS = numbered('D', 6, 11);
const MISSING_PINS = ['D20', 'D24', ...numbered('D', 28, 31)];
const INNER_PINS = [...FLASH_PINS, ...MISSING_PINS];

/** From Espruino's description of the board, which is for the first ESP32 and not the C3 or S3. */
export const ESP32: Board = {
  key: 'esp32',
  id: 'ESP32',
  name: 'ESP32',
  oldestFirmware: 26,
  storageBytes: 917_504,
  storagePageBytes: 4096,
  epochMs: 0,
  // It takes what the heap has left as it starts, which is more with Wi-Fi or Bluetooth off.
  variables: 2800,
  variableBytes: 14,
  hasJit: false,
  link: 'usb',
  // The usual adapters: CP210x, CH340, CH9102 and FT232R.
  usbIds: ['10c4:ea60', '1a86:7523', '1a86:55d4', '0403:6001'],
  baudRate: 115_200,
  resetsWithPort: true,
  console: { linked: 'Serial1', alone: 'Serial1' },
  pads: {
    ...pinsThat(
      {},
      numbered('D', 0, 39).filter((name) => !INNER_PINS.includes(name)),
    ),
    D12: { unwatchable: true },
    ...pinsThat({ adc: true }, ['D32', 'D33']),
    ...pinsThat({ adc: true, inputOnly: true }, numbered('D', 34, 39)),
  },
  innerPins: INNER_PINS,
  innerAbilities: {
    ...pinsThat({ reserved: 'it is wired to the flash' }, FLASH_PINS),
    ...pinsThat({ reserved: 'the chip has no such pin' }, MISSING_PINS),
  },
  aliases: { LED1: 'D2', LED: 'D2', BTN: 'D0', BTN1: 'D0' },
  somePins: ['D32', 'D4', 'LED1', 'BTN'],
  routesFreely: true,
  watchedPins: 40,
  adcSteps: 4096,
  i2cTimeoutMs: 0,
  watchdog: { tickMs: 1, ticksAsked: 1000, fewest: 500, most: 2 ** 31 - 1 },
  buses: {
    I2C1: { scl: ['D22'], sda: ['D21'] },
    I2C2: { scl: ['D16'], sda: ['D17'] },
    SPI1: { sck: ['D14'], miso: ['D12'], mosi: ['D13'] },
    SPI2: { sck: ['D18'], miso: ['D19'], mosi: ['D23'] },
    Serial1: { tx: ['D1'], rx: ['D3'] },
    Serial2: { tx: ['D4'], rx: ['D5'] },
    Serial3: { tx: ['D17'], rx: ['D16'] },
  },
  modules: words(`timer Flash Storage heatshrink fs net dgram tls http NetworkJS Wifi TelnetServer
    crypto neopixel`),
  globals: {
    ...BLUETOOTH_CLASSES,
    ...NETWORKING,
    ...named('save File AES Bluetooth Telnet'),
    NRF,
    ESP32: words(`deepSleep deepSleepExt0 deepSleepExt1 enableBLE enableWifi getState getWakeupCause
      reboot setAtten setBLE_Debug setOTAValid`),
  },
  additions: { Graphics: ['setFont6x8'] },
  parts: ['wifi', 'radio'],
  serialConsolePins: ['D1', 'D3'],
};
