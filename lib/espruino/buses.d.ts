declare namespace Espruino {
  /** With `stop: false`, the next transfer begins with a repeated start. */
  type I2CAddress = number | { address: number; stop?: boolean };

  interface SerialOptions {
    rx?: Pin;
    tx?: Pin;
    ck?: Pin;
    cts?: Pin;
    bytesize?: 7 | 8 | 9;
    parity?: 'none' | 'n' | 'odd' | 'o' | 'even' | 'e' | null;
    stopbits?: 1 | 2;
    flow?: 'none' | 'xon' | null;
    /** Turns on the `framing` and `parity` events. */
    errors?: boolean;
  }
}

/** `new I2C()` makes one in software, on any pins. */
declare class I2C {
  static find(pin: Pin): I2C | undefined;
  setup(options?: { scl?: Pin; sda?: Pin; bitrate?: number }): void;
  writeTo(address: Espruino.I2CAddress, ...data: Espruino.Data[]): void;
  readFrom(address: Espruino.I2CAddress, count: number): Uint8Array;
  readReg(address: number, register: number, count: number): Uint8Array;
}

/** `new SPI()` makes one in software, on any pins. */
declare class SPI {
  static find(pin: Pin): SPI | undefined;
  setup(options?: {
    sck?: Pin;
    miso?: Pin;
    mosi?: Pin;
    baud?: number;
    mode?: 0 | 1 | 2 | 3;
    order?: 'msb' | 'lsb';
    bits?: number;
  }): void;
  // Not overloads, of which an untyped argument would pick the first.
  /** Answers a number with a number, a string with a string, and all else with a Uint8Array. */
  send<Sent extends Espruino.Data>(
    data: Sent,
    chipSelect?: Pin,
  ): Sent extends number ? number : Sent extends string ? string : Uint8Array;
  /** A pin at the end is the chip select. */
  write(...data: Espruino.Data[] | [...Espruino.Data[], Pin]): void;
  send4bit(data: Espruino.Data, zero: number, one: number, chipSelect?: Pin): void;
  send8bit(data: Espruino.Data, zero: number, one: number, chipSelect?: Pin): void;
}

interface Serial extends Espruino.Emitter<{ data: [text: string]; framing: []; parity: [] }> {
  setup(baud?: number, options?: Espruino.SerialOptions): void;
  unsetup(): void;
  print(value: unknown): void;
  println(value: unknown): void;
  write(...data: Espruino.Data[]): void;
  flush(): void;
  /** How many characters wait. None do while there is a listener for `data`. */
  available(): number;
  read(count?: number): string;
  /** Acts as if this had arrived. */
  inject(...data: Espruino.Data[]): void;
  pipe(destination: object, options?: Espruino.PipeOptions): void;
  isConnected(): boolean;
  /** Moves Espruino's console here. With `force`, it stays when the USB cable comes or goes. */
  setConsole(force?: Espruino.Flag): void;
}

/** `new Serial()` makes one in software, on any pins. */
declare const Serial: {
  new (): Serial;
  prototype: Serial;
  find(pin: Pin): Serial | undefined;
};

/** What is written to one arrives at the other. */
declare const LoopbackA: Serial, LoopbackB: Serial;

declare class OneWire {
  constructor(pin: Pin);
  /** Gives whether any device answered. */
  reset(): boolean;
  /** Gives the devices' addresses, in hex. */
  search(command?: number): string[];
  /** Resets the bus, and addresses one device. */
  select(address: string): void;
  /** Addresses every device. */
  skip(): void;
  /** With `power`, the pin stays high afterwards. */
  write(data: Espruino.Data, power?: Espruino.Flag): void;
  read(): number;
  read(count: number): Uint8Array;
  read(count?: number): number | Uint8Array;
}
