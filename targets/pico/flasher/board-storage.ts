// Files in a board's Storage, sent as base64 so that no byte can be taken for a keystroke.
import CRC32 from 'crc-32';
import { UserError } from '../../../tools/errors/user-error.ts';
import type { StorageFile } from '../build/storage.ts';
import type { Repl } from './repl.ts';

export const STORAGE = "require('Storage')";
/** Files that Espruino runs at power-on. */
export const PROGRAMS = ['.bootcde', '.bootrst', '.varimg'];
/** The line must fit the board's input buffer of 1,024 bytes. */
const CHUNK_BYTES = 480;

/** A name that the board gave may hold any byte, and some would be taken for keystrokes. */
export const literal = (name: string): string =>
  `atob('${Buffer.from(name, 'latin1').toString('base64')}')`;

/** `size` creates the file. Without it, the bytes go into a part of it that is still erased. */
export async function writeBytes(
  repl: Repl,
  name: string,
  bytes: Uint8Array,
  offset: number,
  size?: number,
): Promise<void> {
  const args = [
    JSON.stringify(name),
    `atob('${Buffer.from(bytes).toString('base64')}')`,
    offset,
    size ?? [],
  ];
  await repl.ask(`${STORAGE}.write(${args.flat().join()})`);
}

/** The length and the CRC of each file that a board has. */
export type Inventory = Map<string, [length: number, sum: number]>;

const describing = (name: string): string =>
  `(s=>[s.length,E.CRC32(s)])(${STORAGE}.read(${name})||'')`;

const fits = ([length, sum]: number[] = [], bytes: Uint8Array): boolean =>
  length === bytes.length && (sum | 0) === CRC32.buf(bytes);

export const takeInventory = async (repl: Repl): Promise<Inventory> =>
  new Map(await repl.ask<[]>(`${STORAGE}.list().map(f=>[f,${describing('f')}])`));

export const isIn = (inventory: Inventory, { name, bytes }: StorageFile): boolean =>
  fits(inventory.get(name), bytes);

export async function holdsAll(repl: Repl, files: readonly StorageFile[]): Promise<boolean> {
  const inventory = await takeInventory(repl);
  return files.every((file) => isIn(inventory, file));
}

export async function checkFile(repl: Repl, name: string, bytes: Uint8Array): Promise<void> {
  if (!fits(await repl.ask<number[]>(describing(JSON.stringify(name))), bytes)) {
    throw new UserError(
      `${name} did not read back as it was sent. Run this again, if need be with another cable.`,
    );
  }
}

export async function uploadFile(
  repl: Repl,
  name: string,
  bytes: Uint8Array,
  onSent: (count: number) => void,
): Promise<void> {
  for (let at = 0; at < bytes.length; at += CHUNK_BYTES) {
    const chunk = bytes.subarray(at, at + CHUNK_BYTES);
    if (!at || chunk.some((byte) => byte !== 0xff))
      await writeBytes(repl, name, chunk, at, at ? undefined : bytes.length);
    onSent(chunk.length);
  }
  await checkFile(repl, name, bytes);
}
