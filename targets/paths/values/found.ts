// Whole values that got past some comparison. They keep together what must hold at once.
const MOST_FOUND = 32;

export class Found {
  /** By their JSON. */
  readonly #all = new Map<string, { value: unknown; site: number }>();

  values(): unknown[] {
    return [...this.#all.values()].map(({ value }) => value);
  }

  /** Gives whether it was kept. The keys of a large table must not crowd out a later comparison. */
  add(value: unknown, site: number): boolean {
    const key = JSON.stringify(value);
    if (this.#all.has(key)) return false;
    if (this.#all.size >= MOST_FOUND) {
      const keysOf = (wanted: number): string[] =>
        [...this.#all].filter(([, it]) => it.site === wanted).map(([each]) => each);
      const [most] = [...this.#all.values()]
        .map((it) => keysOf(it.site))
        .sort((a, b) => b.length - a.length);
      if (most.length <= keysOf(site).length + 1) return false;
      this.#all.delete(most.at(-1)!);
    }
    this.#all.set(key, { value, site });
    return true;
  }
}
