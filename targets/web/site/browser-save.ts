// The site's scores and settings, in the localStorage that all its tabs share.
//
// That has no transactions, and a tab can read it before another's write has arrived, even under a
// Web Lock. So the save lists the latest changes that it holds, and a tab whose change has been
// written over adds it again.
import type { Entries } from '../../../drivers/save/record.ts';
import { GENERATION } from '../../../drivers/save/store.ts';
import { withChange, type Change, type Layout } from './changes.ts';

const NOT_KEPT =
  'This browser does not let the page store anything, so scores last until it closes.';
const UNREADABLE =
  'The saved scores could not be read, so this is a new save. The old one is set aside.';

/** A tab looks after its change for this long. The save lists it for ten times as long. */
const WATCHED_MS = 60_000;
const LISTED_MS = 10 * WATCHED_MS;

interface OwnChange {
  change: Change;
  /** From its first write: the time, a dash and a random number. */
  id?: string;
}

const ageOf = (id: string): number => Date.now() - parseInt(id, 10);
const newId = (): string => `${Date.now()}-${crypto.getRandomValues(new Uint32Array(1))[0]}`;

function parse(text: string): Entries | undefined {
  try {
    const value: unknown = JSON.parse(text);
    const isObject = typeof value === 'object' && value !== null && !Array.isArray(value);
    if (isObject && Object.values(value).every((each) => typeof each === 'string'))
      return value as Entries;
  } catch {
    // It is no JSON.
  }
  return undefined;
}

export class BrowserSave {
  /** What was read or written last. */
  #entries: Entries = {};
  #changes: OwnChange[] = [];

  /** `storage` is a function, since a browser can refuse even to give it. */
  constructor(
    private readonly storage: () => Storage,
    private readonly key: string,
    private readonly layout: Layout,
    private readonly warn: (text: string) => void,
  ) {}

  /** Stores this tab's changes, with this one, and gives the save with those of every tab. */
  sync(change?: Change): Entries {
    if (change) this.#changes.push({ change });
    try {
      this.#write(this.#read());
    } catch {
      this.warn(NOT_KEPT);
    }
    const unwritten = this.#changes.filter(({ id }) => !id);
    return this.#withChanges(unwritten);
  }

  #withChanges(changes: OwnChange[]): Entries {
    return changes.reduce((all, it) => withChange(all, it.change, this.layout), this.#entries);
  }

  /** Gives the ids of the changes that the save holds. */
  #read(): string[] {
    const text = this.storage().getItem(this.key) ?? '{}';
    // The generation is the one key that no console reads from here, so it can hold the list.
    const { [GENERATION]: ids, ...entries } = parse(text) ?? this.#setAside(text);
    this.#entries = entries;
    // A save with no list has been cleared or replaced, and not by a tab.
    this.#changes = this.#changes.filter(({ id }) => !id || (ids && ageOf(id) < WATCHED_MS));
    return ids?.split(' ') ?? [];
  }

  #write(held: string[]): void {
    const missing = this.#changes.filter(({ id }) => !id || !held.includes(id));
    if (!missing.length) return;
    const ids = missing.map(({ id }) => id ?? newId());
    const list = [...held.filter((id) => ageOf(id) < LISTED_MS), ...ids].join(' ');
    const entries = this.#withChanges(missing);
    this.storage().setItem(this.key, JSON.stringify({ ...entries, [GENERATION]: list }));
    this.#entries = entries;
    missing.forEach((own, at) => (own.id = ids[at]));
  }

  /** Keeps what cannot be read under a key of its own, and gives a new save. */
  #setAside(text: string): Entries {
    const storage = this.storage();
    let key = `${this.key} damaged`;
    for (let count = 2; (storage.getItem(key) ?? text) !== text; count++)
      key = `${this.key} damaged ${count}`;
    storage.setItem(key, text);
    this.warn(UNREADABLE);
    return {};
  }
}
