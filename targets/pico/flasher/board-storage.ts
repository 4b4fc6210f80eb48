// Files in a board's Storage, sent as base64 so that no byte can be taken for a keystroke.
import CRC32 from 'crc-32';
import { MODULE_PREFIX } from '../../../tools/compiler/espruino/split/files.ts';
import { UserError } from '../../../tools/errors/user-error.ts';
import { footprint, type StorageFile } from '../build/storage.ts';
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

const FILLER = `${MODULE_PREFIX}filler`;

/**
 * A power cut in a compaction can leave a page half erased, which Espruino counts as free but cannot
 * write to. It erases only pages that a file has reached, so a file is made to reach them all.
 */
export async function cleanFreeSpace(repl: Repl): Promise<void> {
  const free = await repl.ask<number>(`${STORAGE}.getFree()`);
  const isBlank = await repl.ask<boolean>(
    `(end=>{for(var n,at=end-${free};at<end;at+=n){n=Math.min(1024,end-at);` +
      `if(E.sum(require('Flash').read(n,at))<255*n)return false}return true})` +
      '(process.memory().flash_code_start+process.env.STORAGE)',
  );
  if (isBlank) return;
  await writeBytes(repl, FILLER, Uint8Array.of(0xff), 0, free - footprint(1));
  await repl.ask(`${STORAGE}.erase('${FILLER}')`);
  await repl.ask(`${STORAGE}.compact()`);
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
