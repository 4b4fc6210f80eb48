// How a program's files are told from any others in Storage.
import CRC32 from 'crc-32';
import { bytesOf, textOf } from '../../node/bytes.ts';
import { BOOT_FILE, type StorageFile } from './storage.ts';

/** Files that Espruino runs by itself. */
export const PROGRAMS = [
  ...['.bootPowerOn', '.boot0', '.boot1', '.boot2', '.boot3'],
  ...[BOOT_FILE, '.bootrst', '.varimg'],
];

export const SEAL_START = '/*statecade ';

const sealFor = (sum: number): string =>
  `${SEAL_START}${(sum >>> 0).toString(16).padStart(8, '0')}*/`;
export const SEAL_BYTES = sealFor(0).length;

/** A module or a boot file that we write ends in a comment with its CRC, so an edit makes it the user's own. */
export const sealed = ({ name, bytes }: StorageFile): StorageFile => ({
  name,
  bytes: bytesOf(textOf(bytes) + sealFor(CRC32.buf(bytes))),
});

export const isSealed = (bytes: Uint8Array): boolean =>
  textOf(bytes).endsWith(sealFor(CRC32.buf(bytes.subarray(0, -SEAL_BYTES))));
