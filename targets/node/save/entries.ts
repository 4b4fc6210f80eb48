// A save as a whole. The console's store knows only one key at a time.
import { SAVE_DAMAGED, SAVE_FAILED } from '../../../drivers/hardware.ts';
import { append, openLog, type Log } from '../../../drivers/save/log.ts';
import type { Entries } from '../../../drivers/save/record.ts';
import { createStore, GENERATION, generationOf } from '../../../drivers/save/store.ts';
import { checksum, saveFlashOf, type FlashMemory } from '../flash-memory.ts';

export function logsOf(memory: FlashMemory): [sector: Log, spare: Log] {
  const { sector, spare } = saveFlashOf(memory);
  return [openLog(sector, checksum), openLog(spare, checksum)];
}

export const isTooNew = (memory: FlashMemory): boolean => logsOf(memory).some((log) => log.tooNew);

export const isDamaged = (memory: FlashMemory): boolean =>
  createStore(saveFlashOf(memory)).status() === SAVE_DAMAGED;

/** Whether `next` lacks or changes anything in `old`. */
export const wouldLose = (old: Entries, next: Entries): boolean =>
  Object.keys(old).some((key) => old[key] !== next[key]);

export const areSameEntries = (a: Entries, b: Entries): boolean =>
  !wouldLose(a, b) && !wouldLose(b, a);

export const describeDamage = (name: string, copy?: string): string =>
  `${name} was damaged. All that could be recovered is used, but check the scores and settings.` +
  (copy ? ` A copy of it as it was found is in ${copy}.` : '');

/** The scores and settings that the console would boot with. */
export function entriesOf(memory: FlashMemory): Entries {
  // The logs list the keys, and the store knows which log is current.
  const store = createStore(saveFlashOf(memory));
  const keys = logsOf(memory).flatMap(({ entries }) => Object.keys(entries));
  return Object.fromEntries(
    keys.filter((key) => key !== GENERATION && store.get(key)).map((key) => [key, store.get(key)]),
  );
}

/**
 * Adds a record to the spare log that outranks both logs and leaves exactly `entries`.
 * Returns false if there is no room.
 */
export function overrule(memory: FlashMemory, entries: Entries): boolean {
  const [sector, spare] = logsOf(memory);
  const latest = Math.max(generationOf(sector.entries), generationOf(spare.entries));
  const emptied = Object.fromEntries(Object.keys(spare.entries).map((key) => [key, '']));
  const all = { ...emptied, ...entries, [GENERATION]: `${latest + 1}` };
  // A damaged sector may bear the generation after this one, and so still outrank it.
  return append(spare, all, all, checksum) && (!isDamaged(memory) || overrule(memory, entries));
}

/** Leaves exactly `entries`, as the console would save them. Returns false if a write did not take. */
export function saveAll(memory: FlashMemory, entries: Entries): boolean {
  const store = createStore(saveFlashOf(memory));
  for (const key of Object.keys({ ...entriesOf(memory), ...entries })) {
    store.tidy();
    store.set(key, entries[key] ?? '');
  }
  if (store.status() === SAVE_FAILED) return false;
  // Any change leaves damage behind, but there may have been none to make.
  if (isDamaged(memory)) overrule(memory, entries);
  return true;
}
