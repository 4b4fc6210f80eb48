// Facts that several boards share.
import { words } from '../../tools/text/words.ts';
import { named, type Board, type PinAbilities } from './board.ts';

export const pinsThat = (can: PinAbilities, names: string[]): Record<string, PinAbilities> =>
  Object.fromEntries(names.map((name) => [name, can]));

export const NETWORKING = named(
  'Server Socket dgramSocket httpCRq httpCRs httpSRq httpSRs httpSrv url',
);

export const BLUETOOTH_CLASSES = named(`BluetoothDevice BluetoothRemoteGATTServer
  BluetoothRemoteGATTService BluetoothRemoteGATTCharacteristic`);

/** The members of `NRF` on any board that has Bluetooth. */
export const NRF = words(`connect disconnect filterDevices findDevices getAddress getAdvertisingData
  getBattery requestDevice restart setAdvertising setLowPowerConnection setRSSIHandler setScan
  setScanResponse setServices setTxPower sleep updateServices wake`);

export const NORDIC_NRF = NRF.concat(
  words(`amsCommand amsGetPlayerInfo amsGetTrackInfo amsIsActive ancsAction ancsGetAppInfo
  ancsGetNotificationInfo ancsIsActive ctsGetTime ctsIsActive eraseBonds getSecurityStatus
  resolveAddress sendHIDReport setAddress setConnectionInterval setSecurity setWhitelist
  startBonding updateConnection`),
);

export const NFC = words('nfcAndroidApp nfcPair nfcRaw nfcSend nfcStart nfcStop nfcURL');

export const MENUS = words('showAlert showMenu showMessage showPrompt');

/** Its buses have no pins until a program gives them some. */
export const NRF52 = {
  oldestFirmware: 26,
  storagePageBytes: 4096,
  epochMs: 0,
  hasJit: true,
  link: 'bluetooth',
  usbIds: [],
  baudRate: 9600,
  routesFreely: true,
  watchedPins: 8,
  adcSteps: 16_384,
  i2cTimeoutMs: 0,
  watchdog: { tickMs: 1000 / 32_768, ticksAsked: 32_768, fewest: 15, most: 2 ** 31 - 1 },
  buses: {
    I2C1: { scl: [], sda: [] },
    SPI1: { sck: [], miso: [], mosi: [] },
    Serial1: { tx: [], rx: [] },
    Bluetooth: {},
  },
} as const satisfies Partial<Board>;
