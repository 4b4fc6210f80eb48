// Members under keys that are not known. Espruino throws for a key that a string or a typed array
// lacks, unless it is a whole number, and gives every object `on`, `emit`, `clone` and a few more.
import { numeric } from './operators.ts';

type Bag = Record<string | number, unknown>;

/** Beyond any string or typed array, and small enough for its byte offset to fit 32 bits. */
const NOWHERE = 0xffffff;

/** A number as an index into a string or a typed array. */
export const index = (at: number): number => (at === (at & NOWHERE) ? at : NOWHERE);

/** Every object has `toString`, `valueOf`, `constructor` and `hasOwnProperty` on Node too. */
const isEspruinos = (value: unknown, key: string): boolean =>
  value === ({} as Bag)[key] &&
  (key.length < 6 || key.endsWith('Listener') || key.endsWith('ners'));

const unlessBuiltIn = (value: unknown, key: string): unknown =>
  typeof value === 'function' && isEspruinos(value, key) ? undefined : value;

/** Espruino would keep `[5]` and 5 apart as keys. */
export const asKey = (key: string): string => (typeof key === 'object' ? String(key) : key);

/** Of what is no string, number or typed array. A call of `asKey` would slow every read. */
export const field = (object: Bag, key: string): unknown =>
  unlessBuiltIn(object[typeof key === 'object' ? String(key) : key], key);

function lookUp(object: Bag, key: string): unknown {
  try {
    // In a view, a key below 0 or a huge one can reach the items before its start.
    const isOutside = object.subarray && (+key < 0 || +key > NOWHERE);
    return isOutside ? undefined : field(object, key);
  } catch (error) {
    // Only an object can have a getter that threw.
    if (object === undefined || (typeof object === 'object' && !object?.subarray)) throw error;
    return undefined;
  }
}

export const getMember = (object: Bag, key: unknown): unknown =>
  typeof object === 'object' && typeof key === 'number' && key === (key & NOWHERE)
    ? object[key]
    : lookUp(object, key as string);

/** Halves go to the even number. Espruino cuts a number to 32 bits before it clamps it. */
export function clamp(value: number): number {
  const whole = Math.floor(value + 0.5);
  return value > 255 ? 255 : value > 0 ? whole - (whole - value === 0.5 ? whole & 1 : 0) : 0;
}

function setItem(list: Bag, key: string, value: number): void {
  if (lookUp(list, key) !== undefined)
    list[key] = list instanceof Uint8ClampedArray ? clamp(value) : value;
}

export const setMember = (object: Bag, key: string, value: unknown): unknown =>
  object.subarray ? (setItem(object, key, numeric(value)), value) : (object[key] = value);

export const hasKey = (key: string, object: Bag): boolean =>
  object.subarray
    ? lookUp(object, key) !== undefined
    : key in object && !(key in {} && isEspruinos(object[key], key));
