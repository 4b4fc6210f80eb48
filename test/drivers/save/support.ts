import { createStore } from '../../../drivers/save/store.ts';
import {
  colorMemory,
  jormungandr,
  simon,
  sithJediEwok,
  snake,
} from '../../../machines/games/index.ts';
import { FlashMemory, saveFlashOf, SECTOR_START } from '../../../targets/node/flash-memory.ts';

/** Stock firmware offers the sector on every chip, so a `dead` one is offered and holds nothing. */
export const CHIPS = ['working', 'absent', 'dead, reading ones', 'dead, reading zeros'];

export function boot(memory, chip = 'working') {
  const flash = saveFlashOf(memory, chip !== 'absent');
  if (chip.startsWith('dead')) {
    const byte = chip.endsWith('ones') ? '\xff' : '\0';
    flash.sector = {
      ...flash.sector,
      read: (_, length) => byte.repeat(length),
      byteAt: () => byte.charCodeAt(0),
      write() {},
    };
    flash.eraseSector = () => {};
  }
  return createStore(flash);
}

export const tableOf = (places, count) => `${count}`.padStart(5 * places, '\xff\0ZOE');

/** The most that the five games keep: every setting, a level stamp, and every table full. */
export const FULL_SAVE = {
  nm: 'ZOE',
  gm: 'sj',
  jl: '\x01stamp',
  ...Object.fromEntries('df ct bl mb so th sw ss mt'.split(' ').map((key) => [key, '\x01'])),
  ...Object.fromEntries(
    [snake, jormungandr, simon, colorMemory, sithJediEwok].map((g) => [
      g.key,
      tableOf(g.places, 0),
    ]),
  ),
};
export const KEYS = Object.keys(FULL_SAVE);

export const contentsOf = (store) => Object.fromEntries(KEYS.map((key) => [key, store.get(key)]));

export function fullSave(memory = new FlashMemory(), chip = 'working') {
  const store = boot(memory, chip);
  for (const key of KEYS) store.set(key, FULL_SAVE[key]);
  return { memory, store };
}

export const isBlockUsed = (memory, block) => memory.bytes[SECTOR_START + block * 1024] !== 0xff;

/** Repeatable bytes with no pattern. */
export const noise = (length, seed) =>
  Buffer.from(
    new Uint8Array(length).map(() => (seed = (Math.imul(seed, 1664525) + 1013904223) | 0) >>> 24),
  );
