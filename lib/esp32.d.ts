// The globals of the Espruino ESP32. Made from targets/boards by `npm run generate`.
/// <reference path="./espruino/index.d.ts" />
/// <reference path="./espruino/boards/nrf.d.ts" />
/// <reference path="./espruino/boards/esp32.d.ts" />
/// <reference path="./espruino/boards/wifi.d.ts" />

declare const D0: Espruino.DigitalPin;
declare const D1: Espruino.DigitalPin;
declare const D2: Espruino.DigitalPin;
declare const D3: Espruino.DigitalPin;
declare const D4: Espruino.DigitalPin;
declare const D5: Espruino.DigitalPin;
declare const D12: Espruino.DigitalPin;
declare const D13: Espruino.DigitalPin;
declare const D14: Espruino.DigitalPin;
declare const D15: Espruino.DigitalPin;
declare const D16: Espruino.DigitalPin;
declare const D17: Espruino.DigitalPin;
declare const D18: Espruino.DigitalPin;
declare const D19: Espruino.DigitalPin;
declare const D21: Espruino.DigitalPin;
declare const D22: Espruino.DigitalPin;
declare const D23: Espruino.DigitalPin;
declare const D25: Espruino.DigitalPin;
declare const D26: Espruino.DigitalPin;
declare const D27: Espruino.DigitalPin;
declare const D32: Pin;
declare const D33: Pin;
declare const D34: Pin;
declare const D35: Pin;
declare const D36: Pin;
declare const D37: Pin;
declare const D38: Pin;
declare const D39: Pin;
declare const D6: Pin;
declare const D7: Pin;
declare const D8: Pin;
declare const D9: Pin;
declare const D10: Pin;
declare const D11: Pin;
declare const D20: Pin;
declare const D24: Pin;
declare const D28: Pin;
declare const D29: Pin;
declare const D30: Pin;
declare const D31: Pin;
declare const LED1: Pin;
declare const LED: Pin;
declare const BTN: Pin;
declare const BTN1: Pin;

declare const I2C1: I2C;
declare const I2C2: I2C;
declare const SPI1: SPI;
declare const SPI2: SPI;
declare const Serial1: Serial;
declare const Serial2: Serial;
declare const Serial3: Serial;

declare const AES: any;
declare const Bluetooth: Serial;
declare const Telnet: Serial;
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
>;
