// The operators, for operands whose kinds are not known. Espruino takes "010" for 8, adds two
// undefineds up to undefined, and compares dates and typed arrays by what they hold.
/* eslint-disable @typescript-eslint/no-base-to-string, no-constant-binary-expression -- these are the language's own conversions */
import { toNumber } from './numbers.ts';

declare const E: { getAddressOf(value: unknown): number };

const isObject = (value: unknown): value is object => typeof value === 'object' && !!value;

function primitive(value: unknown): unknown {
  if (!isObject(value)) return value;
  const own: unknown = value.valueOf();
  return isObject(own) ? String(own) : own;
}

/** It is kept short, since Espruino reads all of a function at each call. */
export const numeric = (value: unknown): number =>
  typeof value === 'number' ? value : toNumber(primitive(value));

export const add = (a: number, b: number): number =>
  a === undefined && b === undefined ? NaN : a + b;

export const textIfObject = (value: unknown): unknown => (isObject(value) ? String(value) : value);

const textIfDate = (value: unknown): number =>
  (value instanceof Date ? String(value) : value) as number;

export const addDates = (a: unknown, b: unknown): number => add(textIfDate(a), textIfDate(b));

function compareOthers(left: unknown, right: unknown): number {
  let a = primitive(left) as number;
  let b = primitive(right) as number;
  if (typeof a !== 'string' || typeof b !== 'string') {
    a = numeric(a);
    b = numeric(b);
  }
  return a < b ? -1 : a > b ? 1 : a === b ? 0 : NaN;
}

/** Has the sign of `a - b`, or is NaN. */
export const compare = (a: unknown, b: unknown): number =>
  typeof a === 'number' && typeof b === 'number' ? (a === b ? 0 : a - b) : compareOthers(a, b);

/** Only Espruino takes two dates for the same. Elsewhere `===` was right, and E must not be touched, even for an alias. */
const isOneObject = (a: unknown, b: unknown): boolean =>
  new Date(0) !== new Date(0) || ![a, b].reduce((gap: number, it) => E.getAddressOf(it) - gap, 0);

export const strictlyEqual = (a: unknown, b: unknown): boolean =>
  a === b && ((typeof a !== 'object' && typeof b !== 'object') || !(a || b) || isOneObject(a, b));

const isReference = (value: unknown): boolean => isObject(value) || typeof value === 'function';

export function looselyEqual(a: unknown, b: unknown): boolean {
  if ((a ?? null) === null || (b ?? null) === null) return (a ?? null) === (b ?? null);
  if (isReference(a) && isReference(b)) return strictlyEqual(a, b);
  return compare(textIfDate(a), textIfDate(b)) === 0;
}
