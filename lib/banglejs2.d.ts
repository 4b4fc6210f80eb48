// The globals of the Espruino Bangle.js 2. Made from targets/boards by `npm run generate`.
/// <reference path="./espruino/index.d.ts" />
/// <reference path="./espruino/boards/nrf.d.ts" />
/// <reference path="./espruino/boards/bangle.d.ts" />
/// <reference path="./espruino/boards/menus.d.ts" />
/// <reference path="./espruino/boards/battery.d.ts" />

declare const D0: Pin;
declare const D1: Pin;
declare const D2: Pin;
declare const D3: Pin;
declare const D4: Pin;
declare const D5: Pin;
declare const D6: Pin;
declare const D7: Pin;
declare const D8: Pin;
declare const D9: Pin;
declare const D10: Pin;
declare const D11: Pin;
declare const D12: Pin;
declare const D13: Pin;
declare const D14: Pin;
declare const D15: Pin;
declare const D16: Pin;
declare const D17: Pin;
declare const D18: Pin;
declare const D19: Pin;
declare const D20: Pin;
declare const D21: Pin;
declare const D22: Pin;
declare const D23: Pin;
declare const D24: Pin;
declare const D25: Pin;
declare const D26: Pin;
declare const D27: Pin;
declare const D28: Pin;
declare const D29: Pin;
declare const D30: Pin;
declare const D31: Pin;
declare const D32: Pin;
declare const D33: Pin;
declare const D34: Pin;
declare const D35: Pin;
declare const D36: Pin;
declare const D37: Pin;
declare const D38: Pin;
declare const D39: Pin;
declare const D40: Pin;
declare const D41: Pin;
declare const D42: Pin;
declare const D43: Pin;
declare const D44: Pin;
declare const D45: Pin;
declare const D46: Pin;
declare const D47: Pin;
declare const BTN: Pin;
declare const BTN1: Pin;
declare const VIBRATE: Pin;

declare const I2C1: I2C;
declare const SPI1: SPI;
declare const Serial1: Serial;
declare const Bluetooth: Serial;
declare const Serial2: Serial;
declare const Terminal: Serial;

declare const g: Graphics;
declare const LED: Espruino.DrawnLed;
declare const LED1: Espruino.DrawnLed;
declare const LED2: Espruino.DrawnLed;
declare const AES: any;
declare const SWDCON: Serial;
declare const Unistroke: any;
declare const WIDGETS: Record<string, any>;
declare const NRF: Espruino.NrfWith<
  | 'connect'
  | 'disconnect'
  | 'filterDevices'
  | 'findDevices'
  | 'getAddress'
  | 'getAdvertisingData'
  | 'getBattery'
  | 'requestDevice'
  | 'restart'
  | 'setAdvertising'
  | 'setLowPowerConnection'
  | 'setRSSIHandler'
  | 'setScan'
  | 'setScanResponse'
  | 'setServices'
  | 'setTxPower'
  | 'sleep'
  | 'updateServices'
  | 'wake'
  | 'amsCommand'
  | 'amsGetPlayerInfo'
  | 'amsGetTrackInfo'
  | 'amsIsActive'
  | 'ancsAction'
  | 'ancsGetAppInfo'
  | 'ancsGetNotificationInfo'
  | 'ancsIsActive'
  | 'ctsGetTime'
  | 'ctsIsActive'
  | 'eraseBonds'
  | 'getSecurityStatus'
  | 'resolveAddress'
  | 'sendHIDReport'
  | 'setAddress'
  | 'setConnectionInterval'
  | 'setSecurity'
  | 'setWhitelist'
  | 'startBonding'
  | 'updateConnection'
>;
