// Map and Set. Espruino has no hash table, but its `indexOf` is native, and so quick enough.
import { type Cursor, toList } from './iterate.ts';
import { findItem } from './search.ts';

type Visit = (value: unknown, key: unknown, owner: unknown) => void;

class Table {
  #keys: unknown[] = [];
  #values: unknown[] = [];
  /** Numbers the entries in rising order, so that a cursor can find its place after a deletion. */
  #serials: number[] = [];
  #added = 0;

  #find(key: unknown): number {
    if (typeof key === 'object') return findItem(this.#keys, key);
    return key === key ? this.#keys.indexOf(key) : this.#keys.findIndex((it) => it !== it);
  }

  #walk(pick: (index: number) => unknown): Cursor {
    const serials = this.#serials;
    let index = 0;
    let last = 0;
    return {
      next() {
        while (index && !(serials[index - 1] <= last)) index--;
        if (index >= serials.length) return { done: true };
        last = serials[index];
        return { done: false, value: pick(index++) };
      },
    };
  }

  #remove(index: number, count: number): void {
    for (const list of [this.#keys, this.#values, this.#serials]) list.splice(index, count);
  }

  get size(): number {
    return this.#keys.length;
  }

  has(key: unknown): boolean {
    return this.#find(key) >= 0;
  }

  get(key: unknown): unknown {
    return this.#values[this.#find(key)];
  }

  set(key: unknown, value: unknown): this {
    let index = this.#find(key);
    if (index < 0) {
      index = this.#keys.push(key) - 1;
      this.#serials.push(++this.#added);
    }
    this.#values[index] = value;
    return this;
  }

  delete(key: unknown): boolean {
    const index = this.#find(key);
    if (index >= 0) this.#remove(index, 1);
    return index >= 0;
  }

  clear(): void {
    this.#remove(0, this.size);
  }

  keys(): Cursor {
    return this.#walk((index) => this.#keys[index]);
  }

  values(): Cursor {
    return this.#walk((index) => this.#values[index]);
  }

  entries(): Cursor {
    return this.#walk((index) => [this.#keys[index], this.#values[index]]);
  }

  forEach(visit: Visit, self?: unknown): void {
    const cursor = this.#walk((index) =>
      visit.call(self, this.#values[index], this.#keys[index], this),
    );
    while (!cursor.next().done);
  }
}

export class PolyfillMap extends Table {
  constructor(entries?: unknown) {
    super();
    for (const [key, value] of toList(entries ?? []) as unknown[][]) this.set(key, value);
  }

  iterator(): Cursor {
    return this.entries();
  }
}

export class PolyfillSet extends Table {
  constructor(items?: unknown) {
    super();
    for (const item of toList(items ?? [])) this.add(item);
  }

  add(item: unknown): this {
    return this.set(item, item);
  }

  iterator(): Cursor {
    return this.keys();
  }
}
