import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { SAVE_FAILED, SAVE_OK, SAVE_TOO_NEW } from '../../../drivers/hardware.ts';
import { encodeRecord } from '../../../drivers/save/record.ts';
import { SECTOR_BYTES } from '../../../drivers/save/store.ts';
import {
  checksum,
  FlashMemory,
  MEMORY_BYTES,
  SECTOR_START,
} from '../../../targets/node/flash-memory.ts';
import { boot, CHIPS, contentsOf, FULL_SAVE, fullSave, KEYS, noise, tableOf } from './support.ts';

const NOTHING = Object.fromEntries(KEYS.map((key) => [key, '']));

test.each([
  ['erased', Buffer.alloc(0)],
  ['zeroed', Buffer.alloc(SECTOR_BYTES)],
  ['full of noise', noise(SECTOR_BYTES, 7)],
  ["begun by another program's data", Buffer.from('{"volume":11}'.repeat(300))],
])('a sector that is %s boots with the defaults, and takes saves', (_, bytes) => {
  const memory = new FlashMemory();
  memory.program(SECTOR_START, bytes);
  const store = boot(memory);
  expect([contentsOf(store), store.status()]).toEqual([NOTHING, SAVE_OK]);
  store.set('nm', 'ZOE');
  expect(boot(memory).get('nm')).toBe('ZOE');
  store.tidy();
  store.set('df', '2');
  expect(contentsOf(boot(memory))).toEqual({ ...NOTHING, nm: 'ZOE', df: '2' });
});

test('noise in both logs boots with the defaults, and a save says that it failed', () => {
  const store = boot(new FlashMemory(noise(MEMORY_BYTES, 7)));
  expect(contentsOf(store)).toEqual(NOTHING);
  store.set('nm', 'ZOE');
  expect([store.status(), store.get('nm')]).toEqual([SAVE_FAILED, 'ZOE']);
});

test.each([
  ['after format 1 records', SECTOR_START + 16],
  ['in a later block', SECTOR_START + 5 * 1024],
  ['in the spare', 0],
])('a newer record %s stops every write and erase', (_, at) => {
  const memory = new FlashMemory();
  boot(memory).set('nm', 'ZOE');
  const record = Buffer.from(encodeRecord({ nm: 'NEW' }, checksum), 'latin1');
  record[0] = 2;
  record.writeUInt32LE(checksum(record.toString('latin1', 0, 10)), 10);
  memory.program(at, record);
  const commit = jest.spyOn(memory, 'commit');
  const store = boot(memory);
  store.set('nm', 'BOB');
  store.tidy();
  expect([store.status(), store.get('nm')]).toEqual([SAVE_TOO_NEW, 'BOB']);
  expect(commit).not.toHaveBeenCalled();
});

/** Saves a top-ten table until that fails, and returns how many were kept. */
function wearOut(chip) {
  const { memory, store } = fullSave(new FlashMemory(), chip);
  let count = 0;
  for (; store.status() === SAVE_OK; count++) {
    store.tidy();
    store.set('sj', tableOf(10, count + 1));
  }
  expect(contentsOf(boot(memory, chip))).toEqual({ ...FULL_SAVE, sj: tableOf(10, count - 1) });
  return count - 1;
}

test('the fullest console takes 50,000 of the largest saves, and keeps the last that fits', () => {
  expect(wearOut('working')).toBeGreaterThanOrEqual(50_000);
});

test.each(CHIPS.slice(1))('it takes 95 of them when the sector is %s', (chip) => {
  expect(wearOut(chip)).toBeGreaterThanOrEqual(95);
});

// Never write this fixture again: it stands for the saves that players already have.
test('a format 1 save opens', () => {
  const memory = new FlashMemory();
  const fixture = JSON.parse(readFileSync(join(__dirname, 'format-1.json'), 'utf8'));
  for (const [at, hex] of Object.entries(fixture.flash)) {
    memory.program(Number(at), Buffer.from(hex, 'hex'));
  }
  const store = boot(memory);
  expect(store.status()).toBe(SAVE_OK);
  expect(contentsOf(store)).toEqual({ ...NOTHING, ...fixture.holds });
});
