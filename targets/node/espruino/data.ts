// How Espruino's built-in functions read their arguments.
import { asBytes } from '../../../tools/compiler/espruino/bytes.ts';
import { words } from '../../../tools/text/words.ts';
import type { Callback } from './boot.ts';

export type Fields = Record<string, unknown>;

/** Anything that is no number is 0. */
export const integerOf = (value: unknown): number => Number(value) | 0;

export const isBuffer = (value: unknown): value is ArrayBuffer =>
  Object.prototype.toString.call(value) === '[object ArrayBuffer]';

/** On Espruino, arrays and buffers are not objects. */
export const isObject = (value: unknown): value is Fields =>
  Object.prototype.toString.call(value) === '[object Object]';

export const codesOf = (text: string): number[] =>
  Array.from(asBytes(text), (char) => char.charCodeAt(0));

export const textOf = (bytes: Iterable<number>): string =>
  Array.from(bytes, (byte) => String.fromCharCode(byte & 0xff)).join('');

/** The elements of a string, an array or a buffer. Undefined for anything else. */
export function elementsOf(data: unknown): unknown[] | undefined {
  if (typeof data === 'string') return codesOf(data);
  if (isBuffer(data)) return [...new Uint8Array(data)];
  if (Array.isArray(data) || ArrayBuffer.isView(data)) return Array.from(data as unknown[]);
  return undefined;
}

/** Far more than a board's RAM, and few enough to fail quickly. */
const MOST_NUMBERS = 1 << 20;

/** The numbers in data of any shape: lists within lists, `{data, count}` and `{callback}`. */
export function numbersOf(data: unknown, numbers: number[] = []): number[] {
  const elements = elementsOf(data);
  if (elements) for (const element of elements) numbersOf(element, numbers);
  else if (typeof data === 'number' || typeof data === 'boolean') numbers.push(integerOf(data));
  else if (isObject(data) && typeof data.callback === 'function')
    numbersOf((data.callback as Callback)() ?? [], numbers);
  else if (isObject(data) && typeof data.count === 'number' && data.data !== undefined) {
    if (data.count > MOST_NUMBERS) throw new RangeError(`A count of ${data.count} is too large.`);
    for (let left = integerOf(data.count); left > 0; left--) numbersOf(data.data, numbers);
  } else {
    const kind = isObject(data) ? 'an object without data and count' : String(data);
    throw new TypeError(`Data is made of numbers, strings and arrays, and this has ${kind}.`);
  }
  return numbers;
}

export const bytesOf = (data: unknown): number[] => numbersOf(data).map((each) => each & 0xff);

/** Options in which a board refuses any key that it does not know. */
export function optionsOf(given: unknown, keys: string, owner: string): Fields {
  if (given === undefined) return {};
  if (!isObject(given)) throw new Error(`The options of ${owner} must be an object.`);
  const known = words(keys);
  const stray = Object.keys(given).find((key) => !known.includes(key));
  if (stray) throw new Error(`${owner} has no option "${stray}". It has ${known.join(', ')}.`);
  return given;
}

export const reverseByte = (byte: number): number =>
  [0, 1, 2, 3, 4, 5, 6, 7].reduce((bits, at) => (bits << 1) | ((byte >> at) & 1), 0);
