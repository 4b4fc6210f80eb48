// Espruino's `E`, as far as the adapters use it.
import { checksum } from '../../../node/flash-memory.ts';
import { BoardFault } from '../fault.ts';

type Elements = Uint8Array | Uint16Array | Uint32Array;

/** Stops when either array ends. */
function mapInPlace(
  source: Elements | ArrayBuffer,
  to: Elements,
  table: ArrayLike<number>,
  bits = 0,
): void {
  const from = ArrayBuffer.isView(source) ? source : new Uint8Array(source);
  const width = from.BYTES_PER_ELEMENT * 8;
  const size = bits || width;
  const count = Math.min(to.length, Math.floor((from.length * width) / size));
  for (let index = 0, at = 0; index < count; index++) {
    let value = 0;
    for (const end = at + size; at < end; at++) {
      value = (value << 1) | ((from[Math.floor(at / width)] >>> (width - 1 - (at % width))) & 1);
    }
    to[index] = table[value];
  }
}

export const createUtilities = (seed: number): typeof E => ({
  CRC32: checksum,
  sum: (values) => Array.from(values).reduce((sum, value) => sum + value, 0),
  hwRand: () => seed | 0,
  enableWatchdog(seconds) {
    // The STM32's watchdog counts 12 bits of its slowest clock.
    if (seconds > 26) throw new BoardFault('Watchdog', `it cannot wait ${seconds} s.`);
  },
  toString: (data) => Buffer.from(data).toString('latin1'),
  toUint8Array: (data) => new Uint8Array(Buffer.from(data, 'latin1')),
  toArrayBuffer: (data) => new Uint8Array(Buffer.from(data, 'latin1')).buffer,
  mapInPlace,
});
