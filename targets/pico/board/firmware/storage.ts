// Espruino's Storage as bytes in the flash, so that a run need not start with an upload.
import { SECTOR_ADDRESS, SPARE_FILE, SPARE_LABEL } from '../../../../drivers/save/store.ts';
import { PICO } from '../../../boards/pico.ts';
import { FlashMemory, SECTOR_START, spareFileOf } from '../../../node/flash-memory.ts';
import { UserError } from '../../../../tools/errors/user-error.ts';
import { roomFor, type StorageFile } from '../../build/storage.ts';
import { asTexts, filesIn, layOut, type StoredFile } from '../storage-format.ts';
import type { FirmwareBoard } from './board.ts';
import { STORAGE_OFFSET } from './image.ts';
import { FLASH_ADDRESS } from './peripherals/flash.ts';

const SECTOR_OFFSET = SECTOR_ADDRESS - FLASH_ADDRESS;

const storageIn = (flash: Uint8Array): Buffer =>
  Buffer.from(flash.buffer, flash.byteOffset + STORAGE_OFFSET, PICO.storageBytes);

/** Replaces all files. */
export function writeStorage(flash: Uint8Array, files: readonly StorageFile[]): void {
  const left = layOut(storageIn(flash), files);
  if (left) throw new UserError(`${left.name} does not fit the Pico's Storage.`);
}

const filesOn = (flash: Uint8Array): StoredFile[] => [
  ...filesIn(storageIn(flash), PICO.storagePageBytes),
];

export const readFiles = (flash: Uint8Array): Record<string, string> => asTexts(filesOn(flash));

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
  const spare = filesOn(flash).find(({ name }) => name === SPARE_FILE);
  save.bytes.set(spare?.bytes.subarray(SPARE_LABEL.length) ?? []);
  save.bytes.set(flash.subarray(SECTOR_OFFSET), SECTOR_START);
  return save;
}
