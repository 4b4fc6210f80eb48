// What one tab has done to the save, in a form that can be added to what other tabs have done.
import { SAVE_OK, type Store } from '../../../drivers/hardware.ts';
import { SUFFIX_LENGTH, withOwnKeys } from '../../../drivers/save/own-keys.ts';
import type { Entries } from '../../../drivers/save/record.ts';

/** Which of a save's entries are score tables. */
export interface Layout {
  /** The length of each game's table, by the game's key. */
  places: Record<string, number>;
  ownKeys: string;
}

export interface Change {
  /** The new value of each entry that is no table. An empty one has gone. */
  values: Entries;
  /** For each game's key, the rows of its table that came and went. */
  tables: Record<string, { added: string[]; removed: string[] }>;
}

/** A row is three letters and a 16-bit score, as docs/internals/save-format.md says. */
const rowsOf = (table: string): string[] => table.match(/.{5}/gs) ?? [];
const scoreIn = (row: string): number => row.charCodeAt(3) + 256 * row.charCodeAt(4);

/** Two runs can have the same name and score, so each of `others` takes away only one row. */
function without(rows: string[], others: string[]): string[] {
  return others.reduce((left, row) => {
    const at = left.lastIndexOf(row);
    return at < 0 ? left : left.toSpliced(at, 1);
  }, rows);
}

/** Reads and writes `entries` as the games do. */
function storeOn(entries: Entries, { ownKeys }: Layout): Store {
  const get = (key: string): string => entries[key] ?? '';
  const set = (key: string, value: string): void => void (entries[key] = value);
  return withOwnKeys({ get, set, tidy() {}, status: () => SAVE_OK }, ownKeys);
}

function isTable(key: string, { places, ownKeys }: Layout): boolean {
  const isOwn = ownKeys.split(' ').includes(key);
  return Object.hasOwn(places, isOwn ? key.slice(0, -SUFFIX_LENGTH) : key);
}

/** Each game's table, by the game's key. */
export function tablesIn(entries: Entries, layout: Layout): Entries {
  const store = storeOn(entries, layout);
  return Object.fromEntries(Object.keys(layout.places).map((key) => [key, store.get(key)]));
}

/** Undefined if the two are the same. */
export function changeFrom(before: Entries, after: Entries, layout: Layout): Change | undefined {
  const change: Change = { values: {}, tables: {} };
  for (const key of Object.keys({ ...before, ...after })) {
    if (before[key] !== after[key] && !isTable(key, layout)) change.values[key] = after[key] ?? '';
  }
  const oldTables = tablesIn(before, layout);
  for (const [key, table] of Object.entries(tablesIn(after, layout))) {
    if (table === oldTables[key]) continue;
    const [old, rows] = [rowsOf(oldTables[key]), rowsOf(table)];
    change.tables[key] = { added: without(rows, old), removed: without(old, rows) };
  }
  return Object.keys({ ...change.values, ...change.tables }).length ? change : undefined;
}

export function withChange(entries: Entries, { values, tables }: Change, layout: Layout): Entries {
  const next = { ...entries, ...values };
  const store = storeOn(next, layout);
  for (const [key, { added, removed }] of Object.entries(tables)) {
    // The sort is stable, so on a tie the older row stays ahead.
    const rows = [...without(rowsOf(store.get(key)), removed), ...added];
    rows.sort((a, b) => scoreIn(b) - scoreIn(a));
    store.set(key, rows.slice(0, layout.places[key]).join(''));
  }
  return Object.fromEntries(Object.entries(next).filter(([, value]) => value));
}
