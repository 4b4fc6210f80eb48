// What lowered classes call.
type Bag = Record<string, unknown>;

function descriptorIn(from: Bag | undefined, key: string): PropertyDescriptor | undefined {
  // On Espruino the chain has no end: the last link leads to itself.
  for (; from && from !== Object.prototype; from = from.__proto__ as Bag | undefined) {
    const found = Object.getOwnPropertyDescriptor(from, key);
    if (found) return found;
  }
  return undefined;
}

/** Makes a field, and calls no setter of that name. */
export function defineField(owner: Bag, key: string, value: unknown): void {
  Object.defineProperty(owner, key, {
    value,
    writable: true,
    enumerable: true,
    configurable: true,
  });
}

/** Adds a getter or a setter. Espruino would drop the other one of the pair. */
export function defineAccessor(owner: Bag, key: string, half: PropertyDescriptor): void {
  const other = Object.getOwnPropertyDescriptor(owner, key) || half;
  // eslint-disable-next-line @typescript-eslint/unbound-method
  const pair = { get: half.get || other.get, set: half.set || other.set, configurable: true };
  Object.defineProperty(owner, key, pair);
}

/** `super.key`, which may be a getter. */
export function inherited(from: Bag, key: string, self: Bag): unknown {
  const found = descriptorIn(from, key);
  return found && found.get ? found.get.call(self) : from[key];
}

function setInherited(from: Bag, key: string, self: Bag, value: unknown): void {
  const found = descriptorIn(from, key);
  if (found && found.set) found.set.call(self, value);
  else if (found && found.get) throw new TypeError(`${key} has only a getter`);
  else defineField(self, key, value);
}

/** Its `value` stands for `super.key` in any kind of assignment. */
export function inheritedSlot(from: Bag, key: string, self: Bag): { value: unknown } {
  let given: unknown[] | undefined;
  return {
    // Espruino asks the getter for the result of an assignment.
    get value(): unknown {
      return given ? given[0] : inherited(from, key, self);
    },
    set value(value: unknown) {
      given = [value];
      setInherited(from, key, self, value);
    },
  };
}

/**
 * Espruino does not look for a function's properties in its `__proto__`, so the child gets an accessor
 * for each that asks the parent. `later` has the names that the parent may yet be given.
 */
export function inheritStatics(child: Bag, parent: Bag, later: string[]): void {
  Object.keys(parent)
    .concat(later)
    .forEach((key) => {
      if (Object.getOwnPropertyDescriptor(child, key)) return;
      Object.defineProperty(child, key, {
        get(this: Bag) {
          // For the result of the assignment that replaced this accessor, Espruino still asks it.
          const own = Object.getOwnPropertyDescriptor(child, key)!;
          return own.get ? inherited(parent, key, this) : (own.value as unknown);
        },
        set(this: Bag, value: unknown) {
          setInherited(parent, key, this, value);
        },
        enumerable: true,
        configurable: true,
      });
    });
}
