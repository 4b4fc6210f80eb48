declare namespace Espruino {
  type PinMode =
    | 'analog'
    | 'input'
    | 'input_pullup'
    | 'input_pulldown'
    | 'output'
    | 'opendrain'
    | 'opendrain_pullup'
    | 'af_output'
    | 'af_opendrain'
    | 'auto';

  // No pin has this property. It is optional, so that a plain Pin passes for either kind.
  /** A pin that is known to have no ADC. */
  interface DigitalPin extends Pin {
    readonly hasADC?: false;
  }
  /** Any pin but one that is known to have no ADC. */
  interface AnalogPin extends Pin {
    readonly hasADC?: true;
  }

  interface PwmOptions {
    /** In hertz. */
    freq?: number;
    /** Allows pulses from software, on a pin that has no timer. */
    soft?: boolean;
    forceSoft?: boolean;
  }

  interface WatchOptions {
    repeat?: boolean;
    edge?: 'rising' | 'falling' | 'both' | 1 | -1 | 0;
    /** In milliseconds. */
    debounce?: number;
    irq?: boolean;
    /** A pin to read at each edge. */
    data?: Pin;
  }

  interface Edge {
    state: boolean;
    /** In seconds. */
    time: number;
    /** In seconds, or undefined at the first edge. Untyped, to allow `time - lastTime`. */
    lastTime: any;
    pin: Pin;
    data?: boolean;
  }
}

declare class Pin {
  constructor(name: string | number | Pin);
  read(): boolean;
  write(value: Espruino.Flag): void;
  set(): void;
  reset(): void;
  /** Gives the new level. */
  toggle(): boolean;
  pulse(value: Espruino.Flag, ms: number | readonly number[]): void;
  /** From 0 to 1. */
  analog(this: Espruino.AnalogPin): number;
  pwm(duty: number, options?: Espruino.PwmOptions): void;
  mode(mode?: Espruino.PinMode): void;
  getMode(): Espruino.PinMode | undefined;
  getInfo(): Record<string, any> | undefined;
}

declare const HIGH: 1;
declare const LOW: 0;

/** Without a mode, or with `automatic`, reads and writes go on choosing the mode. */
declare function pinMode(pin: Pin, mode?: Espruino.PinMode, automatic?: boolean): void;
declare function getPinMode(pin: Pin): Espruino.PinMode | undefined;
/** Several pins are the bits of a number, highest first. */
declare function digitalRead(pins: Pin | readonly Pin[]): number;
declare function digitalWrite(pins: Pin | readonly Pin[], value: Espruino.Flag): void;
/** With a list of times, the level alternates. */
declare function digitalPulse(pin: Pin, value: Espruino.Flag, ms: number | ArrayLike<number>): void;
/** From 0 to 1. */
declare function analogRead(pin: Espruino.AnalogPin): number;
/** The duty is from 0 to 1. */
declare function analogWrite(pin: Pin, duty: number, options?: Espruino.PwmOptions): void;

/** Writes each value's bits, lowest first, to the pins from last to first, `repeat` times over. */
declare function shiftOut(
  pins: Pin | readonly Pin[],
  options: { clk?: Pin; clkPol?: Espruino.Flag; repeat?: number },
  data: Espruino.Data,
): void;

/** `true` for the options means to repeat. */
declare function setWatch(
  callback: ((edge: Espruino.Edge) => void) | string,
  pin: Pin,
  options?: Espruino.WatchOptions | boolean,
): number;
/** Without an argument, it clears them all. */
declare function clearWatch(id?: number): void;

/** Plays or records samples on a timer. */
declare class Waveform<Bits extends 8 | 16 = 8> {
  constructor(samples: number, options?: { bits?: Bits; doubleBuffer?: boolean });
  buffer: Bits extends 16 ? Uint16Array : Uint8Array;
  buffer2?: this['buffer'];
  startInput(
    pin: Espruino.AnalogPin,
    hertz: number,
    options?: { time?: number; repeat?: boolean },
  ): void;
  startOutput(
    pin: Pin,
    hertz: number,
    options?: { time?: number; repeat?: boolean; npin?: Pin },
  ): void;
  stop(): void;
  on(event: 'finish' | 'buffer', listener: (samples: this['buffer']) => void): void;
}
