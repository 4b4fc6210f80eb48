// Which values can make the trip through Studio, and which must stay in the source.
export type Fields = Record<string, unknown>;

export const isFields = (value: unknown): value is Fields =>
  Object.prototype.toString.call(value) === '[object Object]';

/** An instance of a class is not, in whichever realm it was made. */
export const isPlain = (value: unknown): value is Fields =>
  isFields(value) && !Object.getPrototypeOf(Object.getPrototypeOf(value) ?? {});

export const listOf = <T>(value: T | readonly T[] | undefined): T[] => [value ?? []].flat() as T[];

/** What goes deeper is a linked list or a cycle. */
const DEEPEST = 100;

/** Studio writes code in its JSON as "{{code}}". */
const CODE = /^\{\{.*\}\}$/s;

/** Whether JSON holds all of it. */
export function isData(value: unknown, depth = 0): boolean {
  if (depth > DEEPEST) return false;
  const isPartData = (part: unknown): boolean => isData(part, depth + 1);
  if (Array.isArray(value)) return value.every(isPartData);
  if (isPlain(value)) return Object.values(value).every((v) => v === undefined || isPartData(v));
  if (typeof value === 'string') return !CODE.test(value);
  return value === null || typeof value === 'boolean' || Number.isFinite(value);
}

/** Studio writes `{}` where there is nothing. */
export const isBlank = (value: unknown): boolean =>
  value === undefined || (isPlain(value) && !Object.keys(value).length);

export const withoutUnset = (fields: Fields): Fields =>
  Object.fromEntries(Object.entries(fields).filter(([, value]) => value !== undefined));

/** The compiler's stand-in for a value that the board works out. */
export abstract class Deferred {
  abstract readonly name: string;
  /** A symbol if the value needs the board. */
  abstract get sample(): unknown;
}

/** The value as the mock target has it, where that is known. */
export function sampleOf(value: unknown, seen = new Set<unknown>()): unknown {
  if (value instanceof Deferred) return typeof value.sample === 'symbol' ? value : value.sample;
  if (!isPlain(value) && !Array.isArray(value)) return value;
  if (seen.has(value)) return value;
  seen.add(value);
  if (Array.isArray(value)) return value.map((part) => sampleOf(part, seen));
  return Object.fromEntries(Object.entries(value).map(([k, v]) => [k, sampleOf(v, seen)]));
}

/** Data is compared by its contents, and code by what it is. */
export function isAlike(a: unknown, b: unknown, depth = 0): boolean {
  if (Object.is(a, b)) return true;
  if (a instanceof Deferred && b instanceof Deferred) return a.name === b.name;
  const areOpen = (isPlain(a) && isPlain(b)) || (Array.isArray(a) && Array.isArray(b));
  if (!areOpen || depth > DEEPEST) return false;
  const keys = Object.keys({ ...a, ...b });
  return keys.every((key) => isAlike((a as Fields)[key], (b as Fields)[key], depth + 1));
}
