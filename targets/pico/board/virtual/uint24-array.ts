const WIDTH = 3;

const indexOf = (key: string | symbol): number => (typeof key === 'string' ? Number(key) : NaN);

/** Espruino's array of three-byte numbers, lowest byte first, as far as the adapters use it. */
export class Uint24Array {
  [index: number]: number;
  readonly BYTES_PER_ELEMENT = WIDTH;
  readonly buffer: ArrayBuffer;

  constructor(readonly length: number) {
    this.buffer = new ArrayBuffer(length * WIDTH);
    const bytes = Buffer.from(this.buffer);
    return new Proxy(this, {
      get(array, key): unknown {
        const at = indexOf(key);
        return at < length ? bytes.readUIntLE(at * WIDTH, WIDTH) : Reflect.get(array, key);
      },
      set(_, key, value: number): boolean {
        const at = indexOf(key);
        if (at < length) bytes.writeUIntLE(value & 0xffffff, at * WIDTH, WIDTH);
        return true;
      },
    });
  }

  set(values: ArrayLike<number>, offset = 0): void {
    for (let at = 0; at < values.length; at++) this[offset + at] = values[at];
  }
}
