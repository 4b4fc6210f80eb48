declare namespace Espruino {
  interface Utilities extends Emitter<{ init: []; kill: []; errorFlag: [flags: string[]] }> {
    /** Unless `isAutomatic` is false, Espruino kicks it whenever the program is idle. */
    enableWatchdog(seconds: number, isAutomatic?: boolean): void;
    kickWatchdog(): void;
    reboot(): void;
    rebootToDFU(): void;

    /** The chip's own, in °C. */
    getTemperature(): number;
    /** The volts at which analogRead gives 1. */
    getAnalogVRef(): number;
    getPowerUsage(): { device: Record<string, number>; total: number };
    hwRand(): number;
    srand(seed: number): void;

    clip(value: number, least: number, most: number): number;
    sum(values: ArrayLike<number>): number;
    /** The sum of the squared differences. */
    variance(values: ArrayLike<number>, mean: number): number;
    convolve(first: ArrayLike<number>, second: ArrayLike<number>, offset: number): number;
    FFT(real: ArrayLike<number>, imaginary?: ArrayLike<number>, isInverse?: boolean): void;
    reverseByte(byte: number): number;
    CRC32(this: void, data: Data): number;
    /** Each level is from 0 to 1. The format 16 gives RGB565, and `true` or 1 an array of bytes. */
    HSBtoRGB<Format extends boolean | 0 | 1 | 16 | 24 = false>(
      hue: number,
      saturation: number,
      brightness: number,
      format?: Format,
    ): Format extends true | 1 ? number[] : number;
    /** Fills `to` with what `map` gives for each group of `bits` in `from`, high bits first. */
    mapInPlace(
      from: ArrayLike<number> | ArrayBufferLike,
      to: ArrayLike<number> | ArrayBufferLike,
      map?: ArrayLike<number> | ((value: number, index: number) => number),
      bits?: number,
    ): void;

    toString(...data: Data[]): string;
    /** Undefined if there is no one piece of RAM for it. */
    toFlatString(...data: Data[]): string | undefined;
    toUint8Array(...data: Data[]): Uint8Array;
    /** A view of the string's own bytes. */
    toArrayBuffer(text: string): Bytes;
    toJS(value: unknown): string;
    asUTF8(text: string): string;
    fromUTF8(text: string): string;
    isUTF8(text: string): boolean;
    decodeUTF8(
      text: string,
      lookUp: Record<number, string>,
      otherwise?: string | ((code: number) => string),
    ): string;
    lookupNoCase(object: object, key: string, givesKey?: boolean): any;

    /** In hours from GMT. */
    setTimeZone(hours: number): void;
    setDST(...rule: number[]): void;
    getClock(): any;
    setClock(options: object): number;
    getRTCPrescaler(calibrate?: boolean): number;
    setRTCPrescaler(prescaler: number): void;

    getConsole(): string | null;
    setConsole(device: Serial | string | null, options?: { force?: boolean }): void;
    setPassword(password?: string): void;
    lockConsole(): void;
    setBootCode(code?: string, always?: boolean): void;
    /** Reading them clears them. */
    getErrorFlags(): string[];
    getFlags(): Record<string, Flag>;
    setFlags(flags: Record<string, Flag>): void;
    pipe(source: object | string, destination: object, options?: PipeOptions): void;
    stopEventPropagation(): void;

    /** In variables. */
    getSizeOf(value: unknown): number;
    getSizeOf(value: unknown, depth?: number): any;
    getAddressOf(value: unknown, isFlat?: boolean): number;
    memoryArea(address: number, length: number): string;
    memoryMap(address: number, registers: Record<string, number>): any;
    nativeCall(address: number, signature: string, code?: string): (...args: any[]) => any;
    defrag(): void;
    dumpStr(): string;
    dumpFragmentation(): void;
    dumpVariables(): void;

    setUSBHID(options?: { reportDescriptor: Data }): void;
    sendUSBHID(report: Data): boolean;
    connectSDCard(spi: SPI, chipSelect: Pin): void;
    unmountSD(): void;
    openFile(path: string, mode?: 'r' | 'w' | 'w+' | 'a'): any;
  }
}

declare const E: Espruino.Utilities;
