// Listing and copying the properties of objects. Espruino keeps integer keys in the order of
// insertion, and shows what errors, dates and patterns hold inside.
export type Bag = Record<string, unknown>;

/** An array keeps its indices in order, and before its other keys. Espruino's have 31 bits, so it takes two. */
export function orderedKeys(object: object): string[] {
  const halves = [[], []] as unknown as Record<string, string>[];
  for (const key of Object.keys(object)) {
    if (key === `${+key >>> 0}`) halves[+key >>> 31][+key & 0x7fffffff] = key;
    else halves[1][`.${key}`] = key;
  }
  return Object.values(halves[0]).concat(Object.values(halves[1]));
}

function hiddenIn(object: Bag): string {
  // Its own TypeError and the like are no instances of Error.
  if (object.stack && (object instanceof Error || /^\w*Error/.test(object as never)))
    return 'message type stack cause';
  if (object instanceof Error)
    return object.name === 'RangeError' ? 'message cause name' : 'message cause';
  if (object instanceof Date) return 'ms';
  return object.exec && object.source ? 'source flags lastIndex compiled' : '';
}

export function ownKeys(object: Bag): string[] {
  let keys = Object.keys(object);
  if (/,\d/.test(`,${keys.join()}`)) keys = orderedKeys(object);
  if (object.constructor === Object) return keys;
  const hidden = hiddenIn(object).split(' ');
  // A private member's name starts with this byte.
  return keys.filter((key) => !key || (key[0] !== '\xff' && !hidden.includes(key)));
}

export const ownValues = (object: Bag): unknown[] => ownKeys(object).map((key) => object[key]);

export const ownEntries = (object: Bag): unknown[] =>
  ownKeys(object).map((key) => [key, object[key]]);

export function ownNames(object: Bag): string[] {
  const keys = orderedKeys(object);
  return keys.concat(Object.getOwnPropertyNames(object).filter((name) => !keys.includes(name)));
}

/** What `for…in` lists, in a program that sets up no prototypes by hand. */
export const keysIn = (object: Bag): string[] => ownKeys(object ?? {});

/** A class's prototype is known by its constructor. Of its keys, only those in `added` are listed. */
export function inheritedKeysIn(object: Bag, added: string[]): string[] {
  const keys = keysIn(object);
  for (let from = object; (from &&= from.__proto__ as Bag) && from !== Object.prototype;) {
    const names = ownKeys(from);
    const isClass = {}.hasOwnProperty.call(from, 'constructor');
    for (const key of names)
      if (!keys.includes(key) && (!isClass || added.includes(key))) keys.push(key);
  }
  return keys;
}

export function assign(target: Bag, ...sources: Bag[]): Bag {
  if ((target ?? null) === null) throw new TypeError('Cannot assign to nothing');
  for (const source of sources) for (const key of keysIn(source)) target[key] = source[key];
  return target;
}

/** A source that Espruino's `Object.assign` can take. */
export const assignable = (source?: Bag): unknown =>
  source?.__proto__ === Object.prototype ? source : assign({}, source!);
