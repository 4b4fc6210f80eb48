// Espruino's Storage as bytes in the flash, so that a run need not start with an upload.
import { SECTOR_ADDRESS, SPARE_FILE, SPARE_LABEL } from '../../../../drivers/save/store.ts';
import { PICO } from '../../../boards/pico.ts';
import { FlashMemory, SECTOR_START, spareFileOf } from '../../../node/flash-memory.ts';
import { UserError } from '../../../../tools/errors/user-error.ts';
import { footprint, HEADER_BYTES, roomFor, type StorageFile } from '../../build/storage.ts';
import type { FirmwareBoard } from './board.ts';
import { STORAGE_OFFSET } from './image.ts';
import { FLASH_ADDRESS } from './peripherals/flash.ts';

const SECTOR_OFFSET = SECTOR_ADDRESS - FLASH_ADDRESS;
const [FLAGS_AT, NAME_AT] = [3, 4];
const IS_CHUNK = 64;
const BLANK = -1;

const storageIn = (flash: Uint8Array): Buffer =>
  Buffer.from(flash.buffer, flash.byteOffset + STORAGE_OFFSET, PICO.storageBytes);

/** Replaces all files. Each is its size, its name and its bytes. */
export function writeStorage(flash: Uint8Array, files: readonly StorageFile[]): void {
  const storage = storageIn(flash).fill(0xff);
  let at = 0;
  for (const { name, bytes } of files) {
    if (at + footprint(bytes.length) > PICO.storageBytes) {
      throw new UserError(`${name} does not fit the Pico's Storage.`);
    }
    storage.fill(0, at, at + HEADER_BYTES).writeUInt32LE(bytes.length, at);
    storage.write(name, at + NAME_AT, 'latin1');
    storage.set(bytes, at + HEADER_BYTES);
    at += footprint(bytes.length);
  }
}

/** The files that have not been erased. A StorageFile is several, each with its number after its name. */
function* filesIn(flash: Uint8Array): Generator<{ name: string; bytes: Buffer; isChunk: boolean }> {
  const storage = storageIn(flash);
  for (let at = 0; at + HEADER_BYTES <= PICO.storageBytes;) {
    if (storage.readInt32LE(at) === BLANK) {
      at += PICO.storagePageBytes - (at % PICO.storagePageBytes);
      continue;
    }
    const [size, start] = [storage.readUIntLE(at, 3), at + HEADER_BYTES];
    const [name] = storage.toString('latin1', at + NAME_AT, start).split('\0');
    const isChunk = !!(storage[at + FLAGS_AT] & IS_CHUNK);
    if (name) yield { name, bytes: storage.subarray(start, start + size), isChunk };
    at += footprint(size);
  }
}

/** With their bytes as text, and each StorageFile whole. */
export function readFiles(flash: Uint8Array): Record<string, string> {
  const files = new Map<string, string>();
  const all = [...filesIn(flash)].sort((a, b) => (a.name < b.name ? -1 : 1));
  for (const { name, bytes, isChunk } of all) {
    const [key, text] = [isChunk ? name.slice(0, -1) : name, bytes.toString('latin1')];
    files.set(key, isChunk ? (files.get(key) ?? '') + text.split('\xff')[0] : text);
  }
  return Object.fromEntries(files);
}

/** Puts a save's sector into the flash, and gives the file that holds the rest of it. */
export function putSave(flash: Uint8Array, save = new FlashMemory()): StorageFile {
  flash.set(save.bytes.subarray(SECTOR_START), SECTOR_OFFSET);
  return { name: SPARE_FILE, bytes: spareFileOf(save) };
}

/** What `withRoomMade` leaves in a file's place is no longer than this. */
const STUB_BYTES = 40;

/**
 * The emulator's own code and the profiler's marks must not cost a program its place in Storage. So
 * if need be the smallest files of code run from the emulator's memory, just as they would from flash.
 */
export function withRoomMade(board: FirmwareBoard, files: readonly StorageFile[]): StorageFile[] {
  const placed = [...files];
  const movable = files.filter(
    ({ name, bytes }) => name !== SPARE_FILE && bytes.length > STUB_BYTES,
  );
  for (const file of movable.sort((a, b) => a.bytes.length - b.bytes.length)) {
    if (roomFor(placed) <= PICO.storageBytes) break;
    const stub = `eval(${board.own.addCode(file.bytes)})`;
    placed[files.indexOf(file)] = { name: file.name, bytes: Buffer.from(stub) };
  }
  return placed;
}

/** Copies all that a program can write, and leaves the firmware. */
export function copyUserFlash(from: Uint8Array, to: Uint8Array): void {
  to.set(storageIn(from), STORAGE_OFFSET);
  to.set(from.subarray(SECTOR_OFFSET), SECTOR_OFFSET);
}

/** A copy of the save that the flash holds. */
export function saveIn(flash: Uint8Array): FlashMemory {
  const save = new FlashMemory();
  const spare = [...filesIn(flash)].find(({ name }) => name === SPARE_FILE);
  save.bytes.set(spare?.bytes.subarray(SPARE_LABEL.length) ?? []);
  save.bytes.set(flash.subarray(SECTOR_OFFSET), SECTOR_START);
  return save;
}
