// Which part of library/ stands in for which built-in, and when Espruino's own will do.
import type { NodePath } from '@babel/core';
import * as t from '@babel/types';
import * as K from '../../types/kinds.ts';
import { isBare, isOnly, mayBe } from '../infer.ts';
import type { Part } from './link.ts';

/** What the whole program has in it. */
export interface Contents {
  hasAccents: boolean;
}

export interface Call {
  args: NodePath[];
  object?: NodePath;
  contents: Contents;
}

export interface Supplied {
  part: Part;
  /** Is Espruino's own right for this call? */
  unless?: (call: Call) => boolean;
  /** Calls the method of any other object by itself. */
  takesAnything?: boolean;
}

const catalogue = (entries: Record<string, Part | Supplied>): ReadonlyMap<string, Supplied> =>
  new Map(
    Object.entries(entries).map(([name, it]) => [name, typeof it === 'string' ? { part: it } : it]),
  );
const alike = (prefix: string, parts: Part[]): Record<string, Part> =>
  Object.fromEntries(parts.map((part) => [prefix + part, part]));

const isOfNumber = ({ args }: Call): boolean => !!args[0] && isOnly(args[0], K.NUMBER);
const isDecimal = ({ args }: Call): boolean => t.isNumericLiteral(args[1]?.node, { value: 10 });
const isText = (arg?: NodePath): arg is NodePath<t.StringLiteral> => !!arg?.isStringLiteral();

const isOneCharacter = (arg: NodePath): boolean => isText(arg) && arg.node.value.length === 1;

/** Espruino multiplies small whole powers out, and the library does no better with fractions. */
const isPlainPower = ({ args: [, power] }: Call): boolean =>
  t.isBinaryExpression(power?.node, { operator: '/' }) ||
  (t.isNumericLiteral(power?.node) && /^\d$|\./.test(`${power.node.value}`));

/** Globals and their static members. */
export const SUPPLIED_GLOBALS = catalogue({
  Map: 'SuppliedMap',
  Set: 'SuppliedSet',
  RangeError: 'SuppliedRangeError',
  Promise: 'SuppliedPromise',
  ...alike('Promise.', ['all', 'allSettled', 'any', 'race', 'reject', 'resolve']),
  queueMicrotask: 'enqueue',
  structuredClone: 'deepCopy',

  Number: 'toNumber',
  parseFloat: 'readFloat',
  parseInt: { part: 'readInteger', unless: isDecimal },
  isNaN: { part: 'isNotNumeric', unless: isOfNumber },
  isFinite: { part: 'isNumeric', unless: isOfNumber },
  'Number.parseFloat': 'readFloat',
  'Number.parseInt': 'readInteger',
  'Number.isNaN': 'isNotANumber',
  'Number.isFinite': 'isFiniteNumber',
  ...alike('Number.', ['isInteger', 'isSafeInteger']),

  ...alike('Math.', ['round', 'trunc', 'sign', 'sqrt', 'cbrt', 'hypot', 'log2', 'log10']),
  ...alike('Math.', ['imul', 'clz32', 'fround', 'sin', 'cos', 'tan', 'asin', 'acos', 'atan']),
  'Math.atan2': 'atan2',
  'Math.pow': { part: 'pow', unless: isPlainPower },

  'Array.from': 'arrayFrom',
  'Array.of': 'arrayOf',
  'Object.freeze': 'same',
  'Object.is': 'isSame',
  ...alike('Object.', ['hasOwn', 'groupBy', 'fromEntries']),
  'Date.parse': 'parseDate',
  'JSON.parse': 'parseJson',
  'JSON.stringify': 'writeJson',
});

/** Are written where they are used. */
export const SUPPLIED_CONSTANTS: ReadonlyMap<string, number> = new Map(
  (['EPSILON', 'MAX_SAFE_INTEGER', 'MIN_SAFE_INTEGER', 'MIN_VALUE'] as const).map((name) => [
    `Number.${name}`,
    Number[name],
  ]),
);

const isPlainReplacement = ({ args: [pattern, replacement] }: Call): boolean =>
  isText(replacement) &&
  !replacement.node.value.includes('$') &&
  (pattern.isRegExpLiteral()
    ? !new RegExp(pattern.node.pattern).test('')
    : isOneCharacter(pattern));

const isPlainSplit = ({ args }: Call): boolean =>
  !args.length || (args.length === 1 && isText(args[0]) && args[0].node.value.length < 2);

const isPlainPad = ({ args: [, pad] }: Call): boolean => !pad || (isText(pad) && !!pad.node.value);

const isSingleMatch = ({ args: [pattern] }: Call): boolean =>
  !!pattern?.isRegExpLiteral() && !pattern.node.flags.includes('g');

/** Lists are searched rightly, and so is text for one character. */
function isPlainSearch({ args: [item], object }: Call): boolean {
  if (!item) return true;
  return isOneCharacter(item) || isBare(object!) || !mayBe(object!, K.STRING);
}

const isUntyped = ({ object }: Call): boolean => isBare(object!) || !mayBe(object!, K.TYPED_ARRAY);
const isAscii = ({ contents }: Call): boolean => !contents.hasAccents;
const hasArguments = ({ args }: Call): boolean => args.length > 0;

/** The methods of lists, strings and numbers. */
export const SUPPLIED_METHODS = catalogue({
  ...alike('', ['at', 'findLast', 'findLastIndex', 'flat', 'flatMap', 'reduceRight']),
  ...alike('', ['sort', 'toSorted', 'toReversed', 'toSpliced']),
  with: 'withItem',
  keys: { part: 'listKeys', unless: hasArguments },
  values: { part: 'listValues', unless: hasArguments },
  entries: { part: 'listEntries', unless: hasArguments },
  indexOf: { part: 'indexOf', unless: isPlainSearch, takesAnything: true },
  includes: { part: 'includes', unless: isPlainSearch, takesAnything: true },
  lastIndexOf: 'lastIndexOf',
  slice: { part: 'slice', unless: isUntyped },
  filter: { part: 'filter', unless: isUntyped },

  ...alike('', ['trimStart', 'trimEnd', 'codePointAt', 'matchAll', 'search', 'toFixed']),
  match: { part: 'match', unless: isSingleMatch },
  replace: { part: 'replace', unless: isPlainReplacement },
  replaceAll: { part: 'replaceAll', unless: isPlainReplacement },
  split: { part: 'split', unless: isPlainSplit },
  padStart: { part: 'padStart', unless: isPlainPad },
  padEnd: { part: 'padEnd', unless: isPlainPad },
  toUpperCase: { part: 'toUpperCase', unless: isAscii },
  toLowerCase: { part: 'toLowerCase', unless: isAscii },
});
