// Files in a board's Storage. Names and contents travel as base64, so that no byte is taken for a keystroke.
import CRC32 from 'crc-32';
import { printable } from '../../../tools/errors/printable.ts';
import { UserError } from '../../../tools/errors/user-error.ts';
import { bytesOf, textOf } from '../../node/bytes.ts';
import { footprint, type StorageFile } from '../build/storage.ts';
import type { Repl } from './repl.ts';

export const STORAGE = "require('Storage')";
export const ERASED = 0xff;
/** The line must fit the board's input buffer of 1,024 bytes. */
const WRITE_BYTES = 480;
const READ_BYTES = 1024;
/** More than a Pico has. All of a watch's flash would take minutes. */
const MOST_CHECKED_KB = 64;

export interface BoardFile extends StorageFile {
  /** One that `Storage.open` made. Espruino keeps it in numbered parts, and lists only the first. */
  isStream?: boolean;
}

type Part = [length: number, sum: number];

interface Entry {
  parts: Part[];
  isStream: boolean;
}

/** The files that a board has, by the names that it lists. */
export type Inventory = Map<string, Entry>;

const literal = (text: string | Uint8Array): string =>
  `atob('${btoa(typeof text === 'string' ? text : textOf(text))}')`;

const streamName = (listed: string): string => listed.slice(0, -1);

export const nameToShow = (name: string): string =>
  printable(name.endsWith('\x01') ? streamName(name) : name);

/** Without the erased bytes at the end, which are room to write in. */
export const written = (bytes: Uint8Array): Uint8Array =>
  bytes.subarray(0, bytes.findLastIndex((byte) => byte !== ERASED) + 1);

const ENTRIES =
  `(S=>{var streams=S.list(undefined,{sf:true}).map(f=>f+'\\x01');return S.list().map(f=>{` +
  `var parts=[],many=streams.includes(f),s=S.read(f);while(s){parts.push([s.length,E.CRC32(s)]);` +
  `s=many&&S.read(f.slice(0,-1)+String.fromCharCode(parts.length+1))}return[btoa(f),parts,many]})})(${STORAGE})`;

async function listEntries(repl: Repl): Promise<[string, Entry][]> {
  const rows = await repl.ask<[string, Part[], boolean][]>(ENTRIES);
  return rows.map(([name, parts, isStream]) => [atob(name), { parts, isStream }]);
}

/** A power cut can leave a file's header half written, so that its name is cut short or ends in erased bytes. */
const isWhole = ([name, { parts }]: [string, Entry]): boolean =>
  parts.length > 0 && !name.includes('\xff');

export const takeInventory = async (repl: Repl): Promise<Inventory> =>
  new Map((await listEntries(repl)).filter(isWhole));

/** Whether every file is whole, and the free space is blank. A page that is half erased counts as free. */
export async function isSound(repl: Repl): Promise<boolean> {
  const entries = await listEntries(repl);
  if (new Map(entries.filter(isWhole)).size < entries.length) return false;
  return repl.ask<boolean>(
    `(end=>{for(var n,at=end-${STORAGE}.getFree(),k=${MOST_CHECKED_KB};at<end&&k--;at+=n){n=Math.min(1024,end-at);` +
      `if(E.sum(require('Flash').read(n,at))<255*n)return false}return true})` +
      '(process.memory().flash_code_start+process.env.STORAGE)',
  );
}

export const footprintOf = (inventory: Inventory, name: string): number =>
  inventory.get(name)?.parts.reduce((sum, [length]) => sum + footprint(length), 0) ?? 0;

const fits = ([length, sum]: Part, bytes: Uint8Array): boolean =>
  length === bytes.length && (sum | 0) === CRC32.buf(bytes);

export function isIn(inventory: Inventory, { name, bytes }: StorageFile): boolean {
  let at = 0;
  const parts = inventory.get(name)?.parts;
  return (
    !!parts?.every((part) => fits(part, bytes.subarray(at, (at += part[0])))) && at === bytes.length
  );
}

/** As text, with a byte in each character. */
export const readPart = async (
  repl: Repl,
  name: string,
  offset: number,
  length: number,
): Promise<string> =>
  atob(await repl.ask<string>(`btoa(${STORAGE}.read(${literal(name)},${offset},${length})||'')`));

export async function readFile(repl: Repl, inventory: Inventory, name: string): Promise<BoardFile> {
  const { parts, isStream } = inventory.get(name)!;
  let text = '';
  for (const [index, [length]] of parts.entries()) {
    const part = isStream ? streamName(name) + String.fromCharCode(index + 1) : name;
    for (let at = 0; at < length; at += READ_BYTES)
      text += await readPart(repl, part, at, READ_BYTES);
  }
  const file = { name, bytes: bytesOf(text), isStream };
  if (isIn(inventory, file)) return file;
  throw new UserError(
    `${nameToShow(name)} could not be copied from the board. Try again, if need be with another cable.`,
  );
}

export const holdsAny = (repl: Repl, name: string, texts: string[]): Promise<boolean> =>
  repl.ask(`[${texts.map(literal).join()}].some(t=>${STORAGE}.read(${literal(name)}).includes(t))`);

export const eraseFile = (repl: Repl, name: string): Promise<void> =>
  repl.ask(`${STORAGE}.erase(${literal(name)})`);

/** `size` creates the file. Without it, the bytes go into a part of it that is still erased. */
export async function writeBytes(
  repl: Repl,
  name: string,
  bytes: Uint8Array,
  offset: number,
  size?: number,
): Promise<void> {
  const args = [literal(name), literal(bytes), offset, size ?? []];
  await repl.ask(`${STORAGE}.write(${args.flat().join()})`);
}

export async function checkFiles(repl: Repl, files: readonly StorageFile[]): Promise<void> {
  const inventory = await takeInventory(repl);
  const wrong = files.find((file) => !isIn(inventory, file));
  if (!wrong) return;
  throw new UserError(
    `${nameToShow(wrong.name)} did not read back as it should. Try again, if need be with another cable.`,
  );
}

export async function writeFile(
  repl: Repl,
  { name, bytes, isStream }: BoardFile,
  onSent: (count: number) => void = () => {},
): Promise<void> {
  const contents = isStream ? written(bytes) : bytes;
  if (isStream)
    await repl.ask(`(global.statecadeStream=${STORAGE}.open(${literal(streamName(name))},'w'),0)`);
  for (let at = 0; at < contents.length; at += WRITE_BYTES) {
    const piece = contents.subarray(at, at + WRITE_BYTES);
    if (isStream) await repl.ask(`global.statecadeStream.write(${literal(piece)})`);
    else if (!at || written(piece).length)
      await writeBytes(repl, name, piece, at, at ? undefined : bytes.length);
    onSent(piece.length);
  }
}
