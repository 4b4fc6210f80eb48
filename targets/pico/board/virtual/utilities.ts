// Espruino's `E`, as far as the adapters use it.
import { mapInPlace } from '../../../node/espruino/utilities.ts';
import { checksum } from '../../../node/flash-memory.ts';
import { BoardFault } from '../fault.ts';

export const createUtilities = (seed: number): Record<string, unknown> => ({
  CRC32: checksum,
  sum: (values: ArrayLike<number>) => Array.from(values).reduce((sum, value) => sum + value, 0),
  hwRand: () => seed | 0,
  enableWatchdog(seconds: number) {
    // The STM32's watchdog counts 12 bits of its slowest clock.
    if (seconds > 26) throw new BoardFault('Watchdog', `it cannot wait ${seconds} s.`);
  },
  toString: (data: Uint8Array) => Buffer.from(data).toString('latin1'),
  toUint8Array: (data: string) => new Uint8Array(Buffer.from(data, 'latin1')),
  toArrayBuffer: (data: string) => new Uint8Array(Buffer.from(data, 'latin1')).buffer,
  mapInPlace,
});
