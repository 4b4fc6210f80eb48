import { createStore } from '../../../../../drivers/save/store.ts';
import { FlashMemory, saveFlashOf } from '../../../../../targets/node/flash-memory.ts';
import {
  copyUserFlash,
  putSave,
  saveIn,
  writeStorage,
} from '../../../../../targets/pico/board/firmware/storage.ts';
import { textFile } from '../../interpreter/interpreter.ts';

const [STORAGE, FIRMWARE, SECTOR, END] = [0x4000, 0x10000, 0x60000, 0x80000];
const flashOf = (fill) => Buffer.alloc(END, fill);
const valuesIn = (flash, from, to) => [...new Set(flash.subarray(from, to))];

test('each file is its size, a name of 28 bytes, and its bytes padded to a word', () => {
  const flash = flashOf(7);
  writeStorage(flash, [textFile('a', 'hello'), textFile('.bootcde', '1')]);
  const files = `\x05\0\0\0${'a'.padEnd(28, '\0')}hello\xff\xff\xff\x01\0\0\0${'.bootcde'.padEnd(28, '\0')}1`;
  expect(flash.toString('latin1', STORAGE, STORAGE + files.length)).toBe(files);
  expect(valuesIn(flash, STORAGE + files.length, FIRMWARE)).toEqual([0xff]);
  expect([valuesIn(flash, 0, STORAGE), valuesIn(flash, FIRMWARE, END)]).toEqual([[7], [7]]);
});

test('files may fill Storage exactly, and one that does not fit is named', () => {
  const write = (length) => writeStorage(flashOf(0), [textFile('big', 'x'.repeat(length))]);
  expect(() => write(49_152 - 32)).not.toThrow();
  expect(() => write(49_152 - 31)).toThrow("big does not fit the Pico's Storage");
});

test.each([true, false])(
  'a save that is installed can be read back (in the sector: %s)',
  (hasSector) => {
    const [flash, save] = [flashOf(0xff), new FlashMemory()];
    createStore(saveFlashOf(save, hasSector)).set('nm', 'ZED');
    writeStorage(flash, [putSave(flash, save), textFile('.bootcde', '1')]);
    expect(saveIn(flash).equals(save)).toBe(true);
    expect(flash.includes('ZED', SECTOR)).toBe(hasSector);
  },
);

test('the spare file is found by its whole name, wherever it is', () => {
  const flash = flashOf(0xff);
  writeStorage(flash, [
    textFile('statecade.saved', 'SAVEno'),
    textFile('statecade.save', 'SAVEyes'),
  ]);
  expect(Buffer.from(saveIn(flash).bytes).toString('latin1', 0, 4)).toBe('yes\xff');
});

test('a new board has an empty save', () => {
  expect(saveIn(flashOf(0xff)).equals(new FlashMemory())).toBe(true);
});

test('a copy takes Storage and the sector, and leaves the bootloader and the firmware', () => {
  const to = flashOf(1);
  copyUserFlash(flashOf(2), to);
  const starts = [0, STORAGE, FIRMWARE, SECTOR];
  expect(starts.map((from, at) => valuesIn(to, from, starts[at + 1]))).toEqual([
    [1],
    [2],
    [1],
    [2],
  ]);
});
