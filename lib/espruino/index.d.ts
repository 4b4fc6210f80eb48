// Types for what every Espruino board has: https://www.espruino.com/Reference
// The compiler trusts them, so a result's type must hold all that the board can give.
/// <reference path="./pins.d.ts" />
/// <reference path="./buses.d.ts" />
/// <reference path="./system.d.ts" />
/// <reference path="./utilities.d.ts" />
/// <reference path="./graphics.d.ts" />
/// <reference path="./modules.d.ts" />

declare namespace Espruino {
  /** Bytes, in any of the forms that Espruino takes. */
  type Data =
    | number
    | string
    | ArrayBufferLike
    | ArrayLike<number>
    | readonly Data[]
    | { data: Data; count: number }
    | { callback: () => Data };

  /** Espruino takes 1 and 0 for true and false. */
  type Flag = boolean | number;

  /** On Espruino an ArrayBuffer has a length, and its bytes can be indexed. */
  interface Bytes extends ArrayBuffer {
    [index: number]: number;
    readonly length: number;
  }

  /** `Events` gives each event's arguments. */
  interface Emitter<Events extends Record<keyof Events, unknown[]>> {
    on<Name extends keyof Events>(event: Name, listener: (...args: Events[Name]) => void): void;
    emit<Name extends keyof Events>(event: Name, ...args: Events[Name]): void;
    removeListener<Name extends keyof Events>(
      event: Name,
      listener: (...args: Events[Name]) => void,
    ): void;
    removeAllListeners(event?: keyof Events): void;
  }

  interface PipeOptions {
    chunkSize?: number;
    end?: boolean;
    complete?: () => void;
  }
}

/** Three bytes a number, lowest first. */
declare class Uint24Array {
  [index: number]: number;
  constructor(source: number | ArrayLike<number>);
  constructor(buffer: ArrayBufferLike, byteOffset?: number, length?: number);
  readonly length: number;
  readonly buffer: ArrayBuffer;
  set(values: ArrayLike<number>, offset?: number): void;
  fill(value: number, start?: number, end?: number): this;
}
