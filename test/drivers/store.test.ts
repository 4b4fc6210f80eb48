import { SAVE_FAILED, SAVE_OK, SAVE_TOO_NEW } from '../../drivers/hardware.ts';
import { createStore } from '../../drivers/save/store.ts';
import {
  checksum,
  FlashMemory,
  saveFlashOf,
  SECTOR_START,
} from '../../targets/node/flash-memory.ts';

const boot = (memory, hasSector = true) => createStore(saveFlashOf(memory, hasSector));

/** Flash that takes only so many more bytes. */
class FailingMemory extends FlashMemory {
  bytesLeft = Infinity;
  commit(at, data) {
    super.commit(at, data.subarray(0, this.bytesLeft));
    this.bytesLeft = Math.max(0, this.bytesLeft - data.length);
  }
}

test.each([true, false])('the last value of each key survives a boot (sector: %s)', (hasSector) => {
  const memory = new FlashMemory();
  const store = boot(memory, hasSector);
  store.set('nm', 'AAA');
  store.set('sn', '\x00\xff'.repeat(100));
  store.set('nm', 'ZOE');
  const next = boot(memory, hasSector);
  expect(['nm', 'sn', 'zz'].map(next.get)).toEqual(['ZOE', '\x00\xff'.repeat(100), '']);
});

test('a record has the documented bytes, and an unchanged value adds none', () => {
  const memory = new FlashMemory();
  const store = boot(memory);
  store.set('nm', 'ZOE');
  store.set('nm', 'ZOE');
  expect(Buffer.from(memory.bytes).toString('hex', SECTOR_START, SECTOR_START + 17)).toBe(
    '010700' + '026e6d' + '035a4f45' + '234023ae' + '0000' + 'ff',
  );
});

test('a write that is cut at any byte leaves the old value or the new, and saving goes on', () => {
  for (let bytes = 0; bytes <= 16; bytes++) {
    const memory = new FailingMemory();
    const store = boot(memory);
    store.set('nm', 'OLD');
    memory.bytesLeft = bytes;
    store.set('nm', 'NEW');
    memory.bytesLeft = Infinity;
    const next = boot(memory);
    expect(next.get('nm')).toBe(bytes < 16 ? 'OLD' : 'NEW');
    next.set('nm', 'END');
    expect(boot(memory).get('nm')).toBe('END');
  }
});

test('a failed save is reported, holds until the power goes, and rides with the next one', () => {
  const memory = new FailingMemory();
  const store = boot(memory);
  store.set('df', '1');
  memory.bytesLeft = 0;
  store.set('nm', 'ZOE');
  expect([store.status(), store.get('nm'), boot(memory).get('nm')]).toEqual([
    SAVE_FAILED,
    'ZOE',
    '',
  ]);
  memory.bytesLeft = Infinity;
  store.set('df', '2');
  expect([store.status(), boot(memory).get('nm')]).toEqual([SAVE_OK, 'ZOE']);
});

test('only tidy erases the sector, and nothing is lost when it does', () => {
  const memory = new FlashMemory();
  const erase = jest.spyOn(memory, 'eraseSector');
  const store = boot(memory);
  store.set('nm', 'ZOE');
  for (let count = 0; count < 520; count++) store.set('sn', `${count}`.padEnd(200));
  expect(erase).not.toHaveBeenCalled();
  store.tidy();
  expect(erase).toHaveBeenCalledTimes(1);
  expect(['nm', 'sn'].map(boot(memory).get)).toEqual(['ZOE', '519'.padEnd(200)]);
});

test('a save in a later format is never overwritten', () => {
  const memory = new FlashMemory();
  const record = Buffer.from([2, 0, 0, 0, 0, 0, 0, 0]);
  record.writeUInt32LE(checksum('\x02\0\0'), 3);
  memory.program(SECTOR_START, record);
  const before = memory.copy();
  const store = boot(memory);
  store.set('nm', 'ZOE');
  store.tidy();
  expect(store.status()).toBe(SAVE_TOO_NEW);
  expect(memory.equals(before)).toBe(true);
});
