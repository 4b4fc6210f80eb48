export interface PinAbilities {
  adc?: true;
  /** A hardware SPI can send on it. */
  mosi?: true;
  /** What `analogWrite` picks: the pin's least shared channel, but never timer 5, Espruino's own. */
  pwm?: readonly [timer: number, channel: number];
}

/** The pins on the Pico's three rows of pads, from Espruino's board description. */
export const PINOUT: Readonly<Record<string, PinAbilities>> = {
  A0: { adc: true, pwm: [2, 1] },
  A1: { adc: true, pwm: [2, 2] },
  A2: { adc: true, pwm: [9, 1] },
  A3: { adc: true, pwm: [2, 4] },
  A4: { adc: true },
  A5: { adc: true, pwm: [2, 1] },
  A6: { adc: true, pwm: [3, 1] },
  A7: { adc: true, mosi: true, pwm: [3, 2] },
  A8: { pwm: [1, 1] },
  A10: { pwm: [1, 3] },
  B1: { adc: true, pwm: [3, 4] },
  B3: { pwm: [2, 2] },
  B4: { pwm: [3, 1] },
  B5: { mosi: true, pwm: [3, 2] },
  B6: { pwm: [4, 1] },
  B7: { pwm: [4, 2] },
  B8: { pwm: [4, 3] },
  B9: { pwm: [4, 4] },
  B10: { pwm: [2, 3] },
  B13: { pwm: [1, 1] },
  B14: { pwm: [1, 2] },
  B15: { mosi: true, pwm: [1, 3] },
};

/** Without USB, Espruino's console is a serial port on these. */
export const SERIAL_CONSOLE_PINS = ['B6', 'B7'];

export const pinsWith = (ability: keyof PinAbilities): string =>
  Object.keys(PINOUT)
    .filter((name) => PINOUT[name][ability])
    .join(', ');
