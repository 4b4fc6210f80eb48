const MOST = 5000;

/** A run repeats itself, so its history can share values. This keeps one of each recent value. */
export class Pool<Value> {
  readonly #values = new Map<string, Value>();

  share(key: string, value: Value): Value {
    const known = this.#values.get(key);
    if (known !== undefined) return known;
    if (this.#values.size === MOST) this.#values.clear();
    this.#values.set(key, value);
    return value;
  }
}
