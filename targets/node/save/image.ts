// The bytes of a save file: a label, then the flash. docs/internals/save-format.md describes them.
import { bytesOf, textOf } from '../bytes.ts';
import { MEMORY_BYTES, type FlashMemory } from '../flash-memory.ts';

export const LABEL = 'STATECADE SAVE\r\n';
export const IMAGE_BYTES = LABEL.length + MEMORY_BYTES;

export const notASave = (name: string): string =>
  `${name} is not a Statecade save file, or not a whole one, so it was left as it is.`;

/** The flash in these bytes, if they are a save file's. */
export const flashIn = (image: Uint8Array): Uint8Array | undefined =>
  image.length === IMAGE_BYTES && textOf(image.subarray(0, LABEL.length)) === LABEL
    ? image.subarray(LABEL.length)
    : undefined;

export const imageOf = (memory: FlashMemory): Uint8Array<ArrayBuffer> =>
  bytesOf(LABEL + textOf(memory.bytes));
