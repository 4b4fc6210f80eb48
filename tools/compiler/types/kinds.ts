// What a value can be, as far as Espruino tells the difference. Each kind is a bit, and a set of them is their sum.

export type Kinds = number;

/** From 0 to 2³¹ − 1. */
export const WHOLE = 1;
/** An integer from −2³¹ to −1. */
export const NEGATIVE = 2;
/** Any other number: a fraction, a large one, an infinity or NaN. */
export const FLOAT = 4;
/** A string that is not the name of a method which Espruino gives every object. */
export const NAME = 8;
/** A string that may be. */
export const TEXT = 16;
export const BOOLEAN = 32;
export const NULL = 64;
/** `undefined`, where the code or its type shows it. */
export const ABSENT = 128;
/** `undefined` from an index past the end of a list or a string, which its type does not show. */
export const PAST_THE_END = 256;
export const NUMBER_ARRAY = 512;
/** A typed array whose items are all WHOLE. */
export const UNSIGNED_ARRAY = 1024;
export const OTHER_TYPED_ARRAY = 2048;
export const DATE = 4096;
export const FUNCTION = 8192;
/** Any other object. */
export const OBJECT = 16384;
/** An array that may hold something other than numbers. */
export const OTHER_ARRAY = 32768;
/** Not a kind of its own: only a declared type has it, beside UNSIGNED_ARRAY. */
export const CLAMPED = 65536;

export const INTEGER = WHOLE | NEGATIVE;
export const NUMBER = INTEGER | FLOAT;
export const STRING = NAME | TEXT;
export const UNDEFINED = ABSENT | PAST_THE_END;
export const NULLISH = NULL | UNDEFINED;
export const TYPED_ARRAY = UNSIGNED_ARRAY | OTHER_TYPED_ARRAY;
export const ARRAY = NUMBER_ARRAY | OTHER_ARRAY;
export const LIST = ARRAY | TYPED_ARRAY;
export const ANY = NUMBER | STRING | BOOLEAN | NULL | ABSENT | LIST | DATE | FUNCTION | OBJECT;

/** Espruino gives these to every object. */
export const EMITTER_METHODS: ReadonlySet<string> = new Set([
  ...['on', 'emit', 'clone'],
  ...['addListener', 'prependListener', 'removeListener', 'removeAllListeners'],
]);

export const kindOfText = (text: string): Kinds => (EMITTER_METHODS.has(text) ? TEXT : NAME);

export const kindOfNumber = (value: number): Kinds =>
  value !== (value | 0) ? FLOAT : value < 0 ? NEGATIVE : WHOLE;

/** Undefined if that is not the name of a typed array's class. */
export function kindOfTypedArray(name: string): Kinds | undefined {
  if (/^Uint(8|8Clamped|16|24)Array$/.test(name)) return UNSIGNED_ARRAY;
  return /^(Int8|Int16|Int32|Uint32|Float32|Float64)Array$/.test(name)
    ? OTHER_TYPED_ARRAY
    : undefined;
}
