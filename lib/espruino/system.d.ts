// The names that Node or a browser has too are declared as theirs are, so that the types merge.

interface Console {
  log(...data: any[]): void;
  debug(...data: any[]): void;
  info(...data: any[]): void;
  warn(...data: any[]): void;
  error(...data: any[]): void;
  trace(...data: any[]): void;
}
declare var console: Console;
declare function print(...data: unknown[]): void;

declare namespace NodeJS {
  interface ProcessEnv {
    /** Such as PICO_R1_3. */
    BOARD?: string;
    VERSION?: string;
    SERIAL?: string;
    /** The built-in modules, with commas between. */
    MODULES?: string;
  }

  interface Process {
    env: ProcessEnv;
    readonly version: string;
    /** Counts variables, of `blocksize` bytes each. It first collects garbage, unless told not to. */
    memory(collect?: boolean): {
      free: number;
      usage: number;
      total: number;
      history: number;
      blocksize: number;
    };
    on(event: 'uncaughtException', listener: (error: any) => void): this;
  }
}
declare var process: NodeJS.Process;
declare var global: typeof globalThis;

declare function setTimeout<Args extends unknown[]>(
  callback: ((...args: Args) => void) | string,
  ms?: number,
  ...args: Args
): number;
declare function setInterval<Args extends unknown[]>(
  callback: ((...args: Args) => void) | string,
  ms?: number,
  ...args: Args
): number;
/** Without an argument, it clears them all, a chart's delays included. */
declare function clearTimeout(id?: number): void;
/** Without an argument, it clears them all, a chart's delays included. */
declare function clearInterval(id?: number): void;
declare function changeInterval(id: number, ms: number): void;

/** In seconds. */
declare function getTime(): number;
declare function setTime(seconds: number): void;

declare function atob(base64: string): string;
declare function btoa(data: string | ArrayBufferLike | ArrayLike<number>): string;

/** The chip's serial number. */
declare function getSerial(): string;
declare function setBusyIndicator(pin?: Pin): void;
declare function setSleepIndicator(pin?: Pin): void;

/** Starts the saved program again, or the one in a file of Storage. */
declare function load(file?: string): void;
declare function reset(eraseProgram?: boolean): void;
declare function dump(): void;
declare function echo(isOn: Espruino.Flag): void;
declare function edit(name: string | object): void;
declare function trace(value?: unknown): void;

declare function peek8(address: number): number;
/** A count over 1 gives an array. */
declare function peek8(address: number, count?: number): number | Uint8Array;
declare function peek16(address: number): number;
declare function peek16(address: number, count?: number): number | Uint16Array;
declare function peek32(address: number): number;
declare function peek32(address: number, count?: number): number | Uint32Array;
declare function poke8(address: number, value: number | ArrayLike<number>): void;
declare function poke16(address: number, value: number | ArrayLike<number>): void;
declare function poke32(address: number, value: number | ArrayLike<number>): void;
