// The globals of the Espruino Pico. Made from targets/boards by `npm run generate`.
/// <reference path="./espruino/index.d.ts" />

declare const A0: Pin;
declare const A1: Pin;
declare const A2: Pin;
declare const A3: Pin;
declare const A4: Pin;
declare const A5: Pin;
declare const A6: Pin;
declare const A7: Pin;
declare const A8: Espruino.DigitalPin;
declare const A10: Espruino.DigitalPin;
declare const B1: Pin;
declare const B3: Espruino.DigitalPin;
declare const B4: Espruino.DigitalPin;
declare const B5: Espruino.DigitalPin;
declare const B6: Espruino.DigitalPin;
declare const B7: Espruino.DigitalPin;
declare const B8: Espruino.DigitalPin;
declare const B9: Espruino.DigitalPin;
declare const B10: Espruino.DigitalPin;
declare const B13: Espruino.DigitalPin;
declare const B14: Espruino.DigitalPin;
declare const B15: Espruino.DigitalPin;
declare const A9: Pin;
declare const A11: Pin;
declare const A12: Pin;
declare const A13: Pin;
declare const A14: Pin;
declare const A15: Pin;
declare const B0: Pin;
declare const B2: Pin;
declare const B12: Pin;
declare const C13: Pin;
declare const C14: Pin;
declare const C15: Pin;
declare const H0: Pin;
declare const H1: Pin;
declare const LED1: Pin;
declare const LED: Pin;
declare const LED2: Pin;
declare const BTN: Pin;
declare const BTN1: Pin;

declare const I2C1: I2C;
declare const I2C2: I2C;
declare const I2C3: I2C;
declare const SPI1: SPI;
declare const SPI2: SPI;
declare const SPI3: SPI;
declare const Serial1: Serial;
declare const Serial2: Serial;
declare const USB: Serial;

declare function save(): void;
declare function setDeepSleep(isAllowed: Espruino.Flag): void;
