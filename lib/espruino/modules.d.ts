declare namespace Espruino {
  /** Add a line to this interface to type another module. */
  interface Require {
    (name: 'Storage'): Storage;
    (name: 'Flash'): Flash;
    (name: 'neopixel'): Neopixel;
    (name: 'heatshrink'): Heatshrink;
    (name: 'BME280'): BME280Module;
    (name: 'DS18B20'): DS18B20Module;
    (name: 'SSD1306'): SSD1306Module;
    (name: string): any;
  }

  /** Files in flash. A name has at most 28 characters. */
  interface Storage {
    read(name: string, offset?: number, length?: number): string | undefined;
    /** Undefined if there is no such file, or with `isLenient` if it is not JSON. */
    readJSON(name: string, isLenient?: Flag): any;
    readArrayBuffer(name: string): Bytes | undefined;
    /** An object is written as JSON. `size` makes room for later writes at an offset. */
    write(name: string, data: Data | object, offset?: number, size?: number): boolean;
    writeJSON(name: string, value: unknown): boolean;
    /** For a file that grows, such as a log. */
    open(name: string, mode: 'r' | 'w' | 'a'): StorageFile;
    list(pattern?: RegExp | string, filter?: { sf?: boolean }): string[];
    hash(pattern?: RegExp): number;
    erase(name: string): void;
    eraseAll(): void;
    compact(showsMessage?: boolean): void;
    optimise(): void;
    /** In bytes. */
    getFree(): number;
    getStats(): Record<
      `${'total' | 'free' | 'file' | 'trash'}Bytes` | `${'file' | 'trash'}Count`,
      number
    >;
  }

  interface StorageFile {
    /** Undefined at the end. */
    read(length: number): string | undefined;
    readLine(): string | undefined;
    write(text: string): void;
    getLength(): number;
    erase(): void;
    pipe(destination: object, options?: PipeOptions): void;
  }

  interface Flash {
    getFree(): { addr: number; length: number }[];
    getPage(address: number): { addr: number; length: number } | undefined;
    read(length: number, address: number): Uint8Array;
    write(data: Data, address: number): void;
    erasePage(address: number): void;
  }

  interface Neopixel {
    /** Blocks, with interrupts off, for 37 µs an LED. */
    write(pin: Pin, bytes: ArrayBufferLike | ArrayLike<number> | string): void;
  }

  interface Heatshrink {
    compress(data: Data): Bytes;
    decompress(data: Data): Bytes;
  }

  interface BME280Module {
    /** The address is 0x76 unless given. */
    connect(bus: I2C, options?: { addr?: number }): BME280;
    connectSPI(bus: SPI, chipSelect: Pin, options?: object): BME280;
  }

  interface BME280 {
    /** In °C, hPa and per cent. */
    getData(): { temp: number; pressure: number; humidity: number };
    setPower(isOn: Flag): void;
    /** Sets the three raw readings, which the calibrations take. */
    readRawData(): void;
    temp_raw?: number;
    pres_raw?: number;
    hum_raw?: number;
    calibration_T(raw: number | undefined): number;
    calibration_P(raw: number | undefined): number;
    calibration_H(raw: number | undefined): number;
  }

  interface DS18B20Module {
    /** Takes the first sensor, or one by its index or address. Throws if there is none. */
    connect(bus: OneWire, which?: number | string): DS18B20;
  }

  interface DS18B20 {
    /** Its address. */
    sCode: string;
    /** In °C, or null if the reading was garbled. Without a callback it gives the reading before. */
    getTemp(): number | null;
    getTemp(callback: (celsius: number | null) => void): void;
    /** From 9 to 12 bits. */
    setRes(bits: number): void;
    getRes(): number;
    isPresent(): boolean;
    setAlarm(low: number, high: number): void;
    searchAlarm(): string[];
  }

  interface SSD1306Options {
    width?: number;
    height?: number;
    /** From 0 to 255. */
    contrast?: number;
  }

  interface SSD1306Module {
    /** The address is 0x3C unless given. */
    connect(
      bus: I2C,
      onReady?: () => void,
      options?: SSD1306Options & { address?: number; rst?: Pin },
    ): SSD1306;
    connectSPI(
      bus: SPI,
      dataOrCommand: Pin,
      reset?: Pin,
      onReady?: () => void,
      options?: SSD1306Options & { cs?: Pin },
    ): SSD1306;
  }

  interface SSD1306 extends Graphics {
    setContrast(level: number): void;
    on(): void;
    off(): void;
  }
}

// Declared as Node's is, so that the two merge.
declare namespace NodeJS {
  interface Require extends Espruino.Require {}
}
declare var require: NodeJS.Require;

declare const Modules: {
  getCached(): string[];
  addCached(name: string, source: string | (() => void)): void;
  removeCached(name: string): void;
  removeAllCached(): void;
};
