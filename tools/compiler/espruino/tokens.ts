// Pretokenised code: keywords and operators as single bytes, strings and integers in binary.
// It is smaller than text, and Espruino runs it without lexing each word again.
import { parse } from '@babel/parser';
import * as t from '@babel/types';
import { UserError } from '../../errors/user-error.ts';
import { misreadPart } from './misread.ts';
import {
  RAW_INT0,
  RAW_INT8,
  RAW_INT16,
  RAW_STRING8,
  RAW_STRING16,
  TOKEN_CODES,
} from './token-codes.ts';

interface Span {
  start: number;
  end: number;
}

const byte = String.fromCharCode;
const TOKEN_TEXTS = new Map([...TOKEN_CODES].map(([text, code]) => [code, text]));

/** Pairs of characters that would read as one token, or as a comment, with no space between. */
const MERGES = /^([\w$]{2}|\+\+|--|\/[/*]|\d\.)$/;

function requireBytes(text: string): void {
  const wide = [...text].find((character) => character > '\xff');
  if (wide === undefined) return;
  throw new UserError(
    `The character "${wide}" in ${JSON.stringify(text)} does not fit Espruino's strings, ` +
      'which are bytes. Use characters with codes up to 255.',
  );
}

function encodeString(text: string): string {
  requireBytes(text);
  const { length } = text;
  if (length > 0xffff) {
    throw new UserError(`A string of ${length} bytes is over Espruino's 65,535. Split it.`);
  }
  const header =
    length > 0xff ? byte(RAW_STRING16, length & 0xff, length >> 8) : byte(RAW_STRING8, length);
  return header + text;
}

const fitsRawInt = (value: number): boolean =>
  Number.isInteger(value) && value >= -0x8000 && value < 0x8000;

function encodeNumber(value: number): string {
  if (value === 0) return byte(RAW_INT0);
  // Written out in full, since Espruino takes `1e5` for a float, and floats are slow.
  if (!fitsRawInt(value)) {
    return value > Number.MAX_SAFE_INTEGER ? value.toExponential() : `${value}`.replace(/^0/, '');
  }
  if (value > 0 && value < 10) return `${value}`;
  if (value >= -0x80 && value < 0x80) return byte(RAW_INT8, value & 0xff);
  return byte(RAW_INT16, value & 0xff, (value >> 8) & 0xff);
}

/** Regular expressions and templates stay text, escaped so that every high byte is a token. */
function encodeVerbatim(text: string): string {
  requireBytes(text);
  return text.replace(/\\[ -~]|\\?([^\t\n -~])/g, (match, odd?: string) =>
    odd ? `\\x${odd.charCodeAt(0).toString(16).padStart(2, '0')}` : match,
  );
}

function encodeWord(text: string): string {
  if (/[^ -~]/.test(text)) {
    throw new UserError(`Espruino cannot read the name "${text}". Spell it in ASCII.`);
  }
  const code = TOKEN_CODES.get(text);
  return code ? byte(code) : text;
}

/** What makes the bytes of a node that becomes a single token. */
function encoderFor(node: t.Node): ((source: string) => string) | undefined {
  if (t.isStringLiteral(node)) return () => encodeString(node.value);
  if (t.isDirectiveLiteral(node)) return () => encodeString(node.extra?.expressionValue as string);
  if (t.isNumericLiteral(node)) return () => encodeNumber(node.value);
  if (t.isRegExpLiteral(node) || t.isTemplateLiteral(node)) return encodeVerbatim;
  if (t.isUnaryExpression(node, { operator: '-' }) && t.isNumericLiteral(node.argument)) {
    // There is no raw −0, so that one keeps its minus sign.
    const value = -node.argument.value;
    if (value !== 0 && fitsRawInt(value)) return () => encodeNumber(value);
  }
  return undefined;
}

/** Is told where each token stands in the text, and where in the bytes. */
type OnToken = (inText: number, inBytes: number) => void;

/** Turns JavaScript into the bytes of a Storage file. */
export function tokenise(code: string, onToken?: OnToken): Uint8Array {
  const file = parse(code, { tokens: true, createParenthesizedExpressions: true });
  const literals = new Map<number, { end: number; encode: (source: string) => string }>();
  const bracketed: Span[] = [];
  t.traverseFast(file, (node) => {
    const encode = encoderFor(node);
    if (encode) literals.set(node.start!, { end: node.end!, encode });
    const part = misreadPart(node);
    if (part) bracketed.push(part as Span);
  });

  let output = '';
  let done = 0;
  /** The last character written, unless it was binary data. */
  let last = '';
  const write = (bytes: string): void => {
    output += MERGES.test(last + bytes[0]) ? ` ${bytes}` : bytes;
    last = bytes[0] < '\x80' ? bytes.slice(-1) : '';
  };
  for (const token of file.tokens as (Span & { type: unknown })[]) {
    const { start } = token;
    const isComment = typeof token.type === 'string';
    if (isComment || start < done || start === token.end) continue;
    // A line break may stand for a semicolon.
    if (done && code.slice(done, start).includes('\n')) write('\n');
    const literal = literals.get(start);
    done = literal?.end ?? token.end;
    for (const span of bracketed) if (span.start === start) write('(');
    const bytes = (literal?.encode ?? encodeWord)(code.slice(start, done));
    write(bytes);
    onToken?.(start, output.length - bytes.length);
    for (const span of bracketed) if (span.end === done) write(')');
  }
  return Uint8Array.from(Buffer.from(output, 'latin1'));
}

/** Turns the bytes of a Storage file back into JavaScript that means the same. */
export function detokenise(bytes: Uint8Array, onToken?: OnToken): string {
  const data = Buffer.from(bytes);
  let at = 0;
  const take = (length: number): Buffer => {
    if (at + length > data.length) throw new Error('The tokenised code ends inside a token.');
    return data.subarray(at, (at += length));
  };
  const quoted = (length: number): string => JSON.stringify(take(length).toString('latin1'));

  const expand = (code: number): string => {
    if (code === RAW_STRING8) return quoted(take(1).readUInt8());
    if (code === RAW_STRING16) return quoted(take(2).readUInt16LE());
    if (code === RAW_INT0) return '0';
    if (code === RAW_INT8) return `${take(1).readInt8()}`;
    if (code === RAW_INT16) return `${take(2).readInt16LE()}`;
    const text = TOKEN_TEXTS.get(code);
    if (!text) throw new Error(`Byte ${code} at offset ${at - 1} is not an Espruino token.`);
    return text;
  };

  let code = '';
  while (at < data.length) {
    onToken?.(code.length, at);
    const next = data[at++];
    code += next < 0x80 ? byte(next) : ` ${expand(next)} `;
  }
  return code;
}
