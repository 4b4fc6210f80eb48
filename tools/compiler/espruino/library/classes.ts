// What lowered classes call.
type Bag = Record<string, unknown>;

/** Espruino does not look for a function's properties in its `__proto__`. */
export function inheritStatics(child: Bag, parent: Bag): void {
  for (const key of Object.keys(parent)) if (key !== 'prototype') child[key] = parent[key];
}

/** `super.key`, which may be a getter. */
export function inherited(from: Bag | undefined, key: string, self: unknown): unknown {
  for (; from; from = from.__proto__ as Bag | undefined) {
    const found = Object.getOwnPropertyDescriptor(from, key);
    if (found) return found.get ? found.get.call(self) : found.value;
  }
  return undefined;
}
