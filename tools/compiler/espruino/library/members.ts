// Members under keys that are not known. Espruino throws for a key that a string or a typed array
// lacks, unless it is a whole number, and gives every object `on`, `emit`, `clone` and a few more.
type Bag = Record<string | number, unknown>;

/** Beyond any string or typed array, and small enough for its byte offset to fit 32 bits. */
const NOWHERE = 0xffffff;

/** A number as an index into a string or a typed array. */
export const index = (at: number): number => (at === (at & NOWHERE) ? at : NOWHERE);

/** Every object has `toString`, `valueOf`, `constructor` and `hasOwnProperty` on Node too. */
const isEspruinos = (value: unknown, key: string): boolean =>
  value === ({} as Bag)[key] &&
  (key.length < 6 || key.endsWith('Listener') || key.endsWith('ners'));

export const unlessBuiltIn = (value: unknown, key: string): unknown =>
  typeof value === 'function' && isEspruinos(value, key) ? undefined : value;

/** Of what is no string, number or typed array. */
export const field = (object: Bag, key: string): unknown => unlessBuiltIn(object[key], key);

function lookUp(object: Bag, key: string): unknown {
  try {
    return field(object, key);
  } catch (error) {
    // Only an object can have a getter that threw.
    if (object === undefined || (typeof object === 'object' && !object?.subarray)) throw error;
    return undefined;
  }
}

export const getMember = (object: Bag, key: unknown): unknown =>
  typeof key === 'number' && key === (key & NOWHERE) ? object[key] : lookUp(object, key as string);

export const setMember = (object: Bag, key: string, value: unknown): unknown =>
  object.subarray && !(key in object) ? value : (object[key] = value);

export const hasKey = (key: string, object: Bag): boolean =>
  key in object && !(key in {} && isEspruinos(object[key], key));
