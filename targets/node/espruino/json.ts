// Espruino's short JSON, in which keys have no quotes and bytes have short escapes.
import { asBytes } from '../../../tools/compiler/espruino/bytes.ts';
import { elementsOf, isObject } from './data.ts';

const BARE_KEY = /^(?:[a-z_]\w*|0|[1-9]\d*)$/i;
const LETTERS: Record<string, string> = { b: '\b', t: '\t', n: '\n', v: '\v', f: '\f', r: '\r' };
const [DECIMALS, NEGLIGIBLE] = [11, 1e-7];

const hexOf = (char: string): string =>
  char.charCodeAt(0).toString(16).toUpperCase().padStart(2, '0');

export const quoted = (text: string): string =>
  `"${asBytes(text).replace(/["\\]|[^ -~]/g, (char, at: number, all: string) => {
    if (char === '"' || char === '\\') return `\\${char}`;
    const letter = Object.keys(LETTERS).find((key) => LETTERS[key] === char);
    const isOctal = char < '\b' && !/[0-7]/.test(all.charAt(at + 1));
    return `\\${letter ?? (isOctal ? char.charCodeAt(0) : `x${hexOf(char)}`)}`;
  })}"`;

/** Espruino prints few decimals, without rounding, and stops where the rest is very small. */
export function printedNumber(value: number): string {
  const size = Math.abs(value);
  if (Number.isInteger(value) || !(size >= 1e-6 && size < Infinity)) return String(value);
  const whole = Math.floor(size + NEGLIGIBLE);
  let decimals = '';
  for (let rest = (size - whole) * 10; rest > NEGLIGIBLE && decimals.length < DECIMALS;) {
    const digit = Math.floor(rest + NEGLIGIBLE / 10);
    decimals += Math.min(9, digit);
    rest = (rest - digit) * 10;
  }
  return `${value < 0 ? '-' : ''}${whole}${decimals && '.'}${decimals}`;
}

/** Any value as JSON data, with its buffers as arrays. */
const dataOf = (value: unknown): unknown =>
  JSON.parse(
    JSON.stringify(value, (_, part: unknown) =>
      typeof part === 'string' ? asBytes(part) : (elementsOf(part) ?? part),
    ) ?? 'null',
  );

function write(data: unknown, writeKey: (key: string) => string, writeText = quoted): string {
  const inner = (part: unknown): string => write(part, writeKey, writeText);
  if (Array.isArray(data)) return `[${data.map(inner).join()}]`;
  if (!isObject(data)) {
    if (typeof data === 'number') return printedNumber(data);
    return typeof data === 'string' ? writeText(data) : String(data);
  }
  const fields = Object.entries(data).map(([key, part]) => `${writeKey(key)}:${inner(part)}`);
  return `{${fields.join()}}`;
}

export const shortJson = (value: unknown): string =>
  write(dataOf(value), (key) => (BARE_KEY.test(key) ? key : quoted(key)));

const inAscii = (text: string): string =>
  JSON.stringify(asBytes(text)).replace(/[\x7f-\xff]/g, (char) => `\\u00${hexOf(char)}`);

export const strictJson = (value: unknown): string => write(dataOf(value), inAscii, inAscii);

const TOKEN = /"(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])*'|\/\*.*?\*\/|\/\/[^\n]*|[\w$.+-]+|\S/gs;
const ESCAPE = /\\(?:x([\da-f]{2})|u([\da-f]{4})|([0-7]{1,3})|(.))/gis;

const unquoted = (token: string): string =>
  token
    .slice(1, -1)
    .replace(ESCAPE, (_, byte?: string, wide?: string, octal?: string, char = '') => {
      if (char) return LETTERS[char as string] ?? (char as string);
      return String.fromCharCode(octal ? parseInt(octal, 8) : parseInt(byte ?? wide!, 16));
    });

/** Reads either kind. As on a board, what follows the first value is ignored. */
export function parseShortJson(text: string): unknown {
  const tokens = (text.match(TOKEN) ?? []).filter((token) => !/^\/[*/]/.test(token));
  let json = '';
  let depth = 0;
  for (const [at, token] of tokens.entries()) {
    const next = tokens[at + 1];
    if (/^["']./s.test(token)) json += JSON.stringify(unquoted(token));
    else if (next === ':') json += JSON.stringify(token);
    else if (/^-?[\d.]/.test(token)) json += ` ${Number(token)}`;
    else if (token !== ',' || !'}]'.includes(next)) json += token;
    depth += +'{['.includes(token) - +'}]'.includes(token);
    if (depth <= 0) break;
  }
  return JSON.parse(json);
}
