// The part of Espruino's API that the adapters use: https://www.espruino.com/Reference

declare class Pin {
  constructor(name: string);
}

declare function pinMode(pin: Pin, mode: 'output' | 'af_output' | 'input_pullup'): void;
declare function digitalRead(pin: Pin): number;
declare function digitalWrite(pin: Pin, value: number): void;
declare function analogRead(pin: Pin): number;
declare function analogWrite(pin: Pin, duty: number, options: { freq: number }): void;
declare function setWatch(
  callback: (edge: { state: boolean; time: number }) => void,
  pin: Pin,
  repeat: boolean,
): number;
declare function clearWatch(): void;
declare function peek8(address: number): number;
/** Seconds. */
declare function getTime(): number;

/** Writes each value's bits, lowest first, to the pins from last to first, `repeat` times over. */
declare function shiftOut(
  pins: Pin[],
  options: { repeat: number },
  data: number | ArrayLike<number> | ArrayBufferLike,
): void;

/** Three bytes a number, lowest first. */
declare class Uint24Array {
  [index: number]: number;
  constructor(length: number);
  readonly length: number;
  readonly buffer: ArrayBuffer;
  set(values: ArrayLike<number>, offset: number): void;
}

declare class Waveform {
  constructor(samples: number, options: { bits: 16 });
  buffer: Uint16Array;
  startInput(pin: Pin, hertz: number, options: { repeat: boolean }): void;
}

declare const E: {
  sum(values: ArrayLike<number>): number;
  CRC32: (data: string) => number;
  hwRand(): number;
  enableWatchdog(seconds: number): void;
  toString(data: Uint8Array): string;
  toUint8Array(data: string): Uint8Array;
  /** A view of the string's own bytes. */
  toArrayBuffer(data: string): ArrayBuffer;
  /** Fills `to` with `table`'s value for each group of `bits` in `from`, high bits first. */
  mapInPlace(
    from: ArrayLike<number> | ArrayBuffer,
    to: ArrayLike<number>,
    table: ArrayLike<number>,
    bits?: number,
  ): void;
};

declare const USB: { setConsole(force: boolean): void };

interface EspruinoImage {
  width: number;
  height: number;
  bpp?: number;
  buffer: ArrayBufferLike | string;
  transparent?: number;
}

declare class Graphics {
  static createArrayBuffer(
    width: number,
    height: number,
    bpp: number,
    options: { msb: true; zigzag?: boolean },
  ): Graphics;
  buffer: ArrayBuffer;
  clear(): Graphics;
  setColor(colour: number): Graphics;
  setPixel(x: number, y: number, colour: number): Graphics;
  setBgColor(colour: number): Graphics;
  setRotation(quarterTurns: number, mirrored: boolean): Graphics;
  drawImage(image: EspruinoImage | Graphics | string, x?: number, y?: number): Graphics;
}

interface EspruinoFlash {
  getFree(): { addr: number; length: number }[];
  read(length: number, address: number): Uint8Array;
  write(data: string, address: number): void;
  erasePage(address: number): void;
}

interface EspruinoNeopixel {
  /** Blocks, with interrupts off, for 37 µs an LED. */
  write(pin: Pin, bytes: ArrayBuffer): void;
}

interface EspruinoStorage {
  read(name: string, offset?: number, length?: number): string | undefined;
  write(name: string, data: string, offset: number): boolean;
}
