// The globals of the Espruino Pixl.js. Made from targets/boards by `npm run generate`.
/// <reference path="./espruino/index.d.ts" />
/// <reference path="./espruino/boards/nrf.d.ts" />
/// <reference path="./espruino/boards/pixl.d.ts" />
/// <reference path="./espruino/boards/menus.d.ts" />
/// <reference path="./espruino/boards/battery.d.ts" />

declare const D0: Espruino.DigitalPin;
declare const D1: Espruino.DigitalPin;
declare const D2: Espruino.DigitalPin;
declare const D3: Pin;
declare const D4: Pin;
declare const D5: Espruino.DigitalPin;
declare const D6: Espruino.DigitalPin;
declare const D7: Espruino.DigitalPin;
declare const D8: Espruino.DigitalPin;
declare const D9: Espruino.DigitalPin;
declare const D10: Espruino.DigitalPin;
declare const D11: Espruino.DigitalPin;
declare const D12: Espruino.DigitalPin;
declare const D13: Espruino.DigitalPin;
declare const A0: Pin;
declare const A1: Pin;
declare const A2: Pin;
declare const A3: Pin;
declare const A4: Pin;
declare const A5: Pin;
declare const H0: Pin;
declare const H1: Pin;
declare const H2: Pin;
declare const H3: Pin;
declare const H4: Pin;
declare const H5: Pin;
declare const H6: Pin;
declare const H7: Pin;
declare const H8: Pin;
declare const H9: Pin;
declare const LED1: Pin;
declare const LED: Pin;
declare const BTN1: Pin;
declare const BTN: Pin;
declare const BTN2: Pin;
declare const BTN3: Pin;
declare const BTN4: Pin;
declare const SDA: Pin;
declare const SCL: Pin;

declare const I2C1: I2C;
declare const SPI1: SPI;
declare const Serial1: Serial;
declare const Bluetooth: Serial;
declare const Terminal: Serial;

declare const g: Graphics;
declare function save(): void;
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
  | 'nfcAndroidApp'
  | 'nfcPair'
  | 'nfcRaw'
  | 'nfcSend'
  | 'nfcStart'
  | 'nfcStop'
  | 'nfcURL'
>;
