// Which part of library/ stands in for which built-in, and when Espruino's own will do.
import type { NodePath } from '@babel/core';
import * as t from '@babel/types';
import * as K from '../../types/kinds.ts';
import { bindingOf, globalCalledBy, partOf, propertyName } from '../babel.ts';
import { isOnly, mayBe } from '../infer.ts';
import {
  both,
  COUNT,
  counting,
  either,
  given,
  hasNoGaps,
  INDEX,
  isDense,
  mayBeClamped,
  isSteady,
} from './forms.ts';
import { isUntyped, mayBeTyped, mayHoldText, NUMERIC, on, PLAIN, UNSPACED } from './forms.ts';
import type { Conversion, Form, Forms, Test } from './forms.ts';
import { isLibrary, type Part } from './link.ts';

/** The advice for a built-in that has no polyfill. */
export const DO_WITHOUT = 'Use one that docs/build.md lists, or write it yourself.';

const catalogue = (entries: Record<string, Part | Forms>): ReadonlyMap<string, Forms> =>
  new Map(
    Object.entries(entries).map(([name, it]) => [
      name,
      typeof it === 'string' ? [{ part: it }] : it,
    ]),
  );

const each = (
  prefix: string,
  parts: Part[],
  forms = (part: Part): Forms => [{ part }],
): Record<string, Forms> => Object.fromEntries(parts.map((part) => [prefix + part, forms(part)]));

/** Espruino's own if the test holds, and else the part. */
const unless = (when: Test, part: Part): Forms => [{ when }, { part }];

const ANYTHING = K.ANY | K.UNDEFINED;

const isText = (arg?: NodePath): arg is NodePath<t.StringLiteral> => !!arg?.isStringLiteral();
const isOneCharacter = (arg?: NodePath): boolean => isText(arg) && arg.node.value.length === 1;
const isDecimal: Test = ({ args }) => t.isNumericLiteral(args[1]?.node, { value: 10 });

/** Espruino multiplies small whole powers out, and the library does no better with fractions. */
const isPlainPower: Test = ({ args: [, power] }) =>
  t.isBinaryExpression(power?.node, { operator: '/' }) ||
  (t.isNumericLiteral(power?.node) && /^\d$|\./.test(`${power.node.value}`));

/** Is it plainly an error or a date, which have keys that Node does not copy? */
function hasInsides(path: NodePath): boolean {
  const binding = bindingOf(path);
  const value = binding?.path.isVariableDeclarator() ? partOf(binding.path, 'init') : path;
  const made = value.isNewExpression() ? (value.node.callee as t.Identifier).name : '';
  return !!binding?.path.isCatchClause() || /Error$/.test(made);
}

const isRecord = (path: NodePath, besides = 0): boolean =>
  globalCalledBy(path) === 'Object.assign'
    ? isRecord(partOf(path, 'arguments.0'))
    : !!path.node.extra?.isContext || (isOnly(path, K.OBJECT | besides) && !hasInsides(path));

const SOURCE: Conversion = (arg) => (isRecord(arg, K.NULLISH) ? undefined : 'assignable');

/** Espruino's own calls no setter, and calls a getter with no `this`. */
const isPlainAssign: Test = ({ args: [target], contents }) =>
  !!target &&
  isRecord(target) &&
  !contents.hasGetters &&
  (!contents.hasSetters || target.isObjectExpression());

const onNumbers = (part: Part): Forms => [{ part, convertsRest: NUMERIC }];

/** Espruino's own are right, once they are given numbers. */
const NUMERIC_GLOBALS = 'isNaN isFinite Math.abs Math.floor Math.ceil Math.exp Math.log'.split(' ');

/** Globals and their static members. */
export const POLYFILLED_GLOBALS = catalogue({
  Map: 'PolyfillMap',
  Set: 'PolyfillSet',
  RangeError: 'PolyfillRangeError',
  Promise: 'PolyfillPromise',
  ...each('Promise.', ['all', 'allSettled', 'any', 'race', 'reject', 'resolve']),
  queueMicrotask: 'enqueue',
  structuredClone: 'deepCopy',
  encodeURIComponent: 'encodeComponent',
  decodeURIComponent: 'decodeComponent',

  Number: 'toNumber',
  parseFloat: 'readFloat',
  parseInt: [{ when: isDecimal, converts: [UNSPACED] }, { part: 'readInteger' }],
  'Number.parseFloat': 'readFloat',
  'Number.parseInt': 'readInteger',
  'Number.isNaN': 'isNotANumber',
  'Number.isFinite': 'isFiniteNumber',
  ...each('Number.', ['isInteger', 'isSafeInteger']),

  ...each('Math.', ['round', 'trunc', 'sign', 'sqrt', 'cbrt', 'log2', 'log10'], onNumbers),
  ...each('Math.', ['imul', 'clz32', 'fround', 'sin', 'cos', 'tan'], onNumbers),
  ...each('Math.', ['asin', 'acos', 'atan', 'atan2'], onNumbers),
  ...Object.fromEntries(NUMERIC_GLOBALS.map((name) => [name, [{ convertsRest: NUMERIC }]])),
  ...each('Math.', ['min', 'max'], (part) => [{ convertsRest: NUMERIC }, { part }]),
  'Math.hypot': 'hypot',
  'Math.pow': [{ when: isPlainPower, converts: [NUMERIC] }, ...onNumbers('pow')],

  'Array.from': 'arrayFrom',
  'Array.of': 'arrayOf',
  'Object.freeze': 'same',
  'Object.is': 'isSame',
  'Object.keys': 'ownKeys',
  'Object.values': 'ownValues',
  'Object.entries': 'ownEntries',
  'Object.getOwnPropertyNames': 'ownNames',
  'Object.assign': [{ when: isPlainAssign, convertsRest: SOURCE }, { part: 'assign' }],
  ...each('Object.', ['hasOwn', 'groupBy', 'fromEntries']),
  'Date.now': 'now',
  'Date.UTC': 'utcTime',
  'Date.parse': 'parseDate',
  'JSON.parse': [{ when: counting(1), part: 'parseJson' }, { part: 'reviveJson' }],
  'JSON.stringify': 'writeJson',
});

/** Are written where they are used. */
export const POLYFILLED_CONSTANTS: ReadonlyMap<string, number> = new Map(
  (['EPSILON', 'MAX_SAFE_INTEGER', 'MIN_SAFE_INTEGER', 'MIN_VALUE'] as const).map((name) => [
    `Number.${name}`,
    Number[name],
  ]),
);

const isPlainReplacement: Test = ({ args: [pattern, replacement] }) =>
  isText(replacement) &&
  !replacement.node.value.includes('$') &&
  (pattern.isRegExpLiteral()
    ? !new RegExp(pattern.node.pattern).test('')
    : isOneCharacter(pattern));

const isPlainSplit: Test = ({ args }) =>
  !args.length || (args.length === 1 && isText(args[0]) && args[0].node.value.length < 2);

const isPlainPad: Test = ({ args: [, pad] }) => !pad || (isText(pad) && !!pad.node.value);

const isSingleMatch: Test = ({ args: [pattern] }) =>
  !!pattern?.isRegExpLiteral() && !pattern.node.flags.includes('g');

const isRadix: Test = ({ args: [radix] }) =>
  !radix || (radix.isNumericLiteral() && /^([2-9]|[12]\d|3[0-6])$/.test(`${radix.node.value}`));

/** Such as `n.toString(16)`. */
const isAscii: Test = ({ object }) =>
  object.isCallExpression() &&
  propertyName(object.node.callee) === 'toString' &&
  object.node.arguments.length > 0;

const seeksCharacter: Test = ({ args }) => isOneCharacter(args[0]);

/** Espruino's `===` is right about what is sought, and a typed array does not round it. */
const seeksPlainItem: Test = ({ object, args: [item], contents }) =>
  !!item &&
  !mayBe(object, K.STRING) &&
  (isOnly(item, K.INTEGER) ||
    (!mayBeTyped(object, contents) &&
      !mayBeTyped(item, contents) &&
      !mayBe(item, K.DATE | (contents.properties.has('valueOf') ? K.OBJECT : 0))));

const searching = (part: Part, forText: Form): Forms => [
  { when: both(on(K.STRING), seeksCharacter), converts: [undefined, INDEX] },
  { when: both(either(seeksPlainItem, both(seeksCharacter, isUntyped)), given(ANYTHING, K.WHOLE)) },
  { when: both(on(K.STRING), given(K.STRING | K.PAST_THE_END), counting(1)), ...forText },
  { part, takesAnything: true },
];

/** Espruino stops at an argument that is undefined. What the lowering spreads is an array. */
const isPlainConcat: Test = ({ args, contents }) =>
  args.every(
    (arg) =>
      (arg.isCallExpression() && isLibrary(arg.node.callee, 'copy')) ||
      (!mayBe(arg, K.UNDEFINED) && isDense(arg, contents)),
  );

const isUnclamped: Test = ({ object, contents }) => !mayBeClamped(object, contents);

const fillsPlainly: Test = (call) =>
  isUnclamped(call) && given(isUntyped(call) ? ANYTHING : PLAIN, K.WHOLE, K.WHOLE)(call);

/** TypeScript sees to that, where the typed array has a declared type. */
const givesNumbers: Test = ({ object, args: [change] }) =>
  (object.node.extra?.kinds ?? K.ANY) !== K.ANY ||
  (change.isArrowFunctionExpression() && isOnly(partOf(change, 'body'), K.NUMBER));

const isPlainVisit = both(counting(1), isSteady);

/** `steady` is enough if the function leaves the length alone, and Espruino's own if `isPlain` holds too. */
const visiting = (part: Part, isPlain: Test = () => true, steady?: Part): Forms => [
  { when: both(counting(1), isPlain, isSteady) },
  ...(steady ? [{ when: isPlainVisit, part: steady, takesAnything: true }] : []),
  { part, takesAnything: true },
];

const hasFirstValue: Test = (call) =>
  call.args.length === 2 ? !mayBe(call.args[1], K.UNDEFINED) : on(K.TYPED_ARRAY)(call);

const indexing = (part: Part): Forms => [{ converts: [INDEX, INDEX] }, { part }];

const padding = (part: Part): Forms => [{ when: isPlainPad, converts: [NUMERIC] }, { part }];

/** The methods of lists, strings and numbers. */
export const POLYFILLED_METHODS = catalogue({
  ...each('', ['at', 'findLast', 'findLastIndex', 'flat', 'reduceRight', 'lastIndexOf']),
  ...each('', ['sort', 'toSorted', 'toReversed', 'toSpliced']),
  with: 'withItem',
  keys: unless(counting(1, Infinity), 'listKeys'),
  values: unless(counting(1, Infinity), 'iterate'),
  entries: unless(counting(1, Infinity), 'listEntries'),
  indexOf: searching('indexOf', { part: 'findText' }),
  includes: searching('includes', { part: 'hasText' }),
  slice: [
    { when: both(isUntyped, hasNoGaps), converts: [INDEX, INDEX] },
    { part: 'slice', takesAnything: true },
  ],
  splice: [
    { when: both(counting(1, Infinity), hasNoGaps), converts: [INDEX, COUNT] },
    { part: 'splice' },
  ],
  unshift: unless(hasNoGaps, 'unshift'),
  concat: unless(both(hasNoGaps, isPlainConcat), 'concat'),
  fill: unless(fillsPlainly, 'fill'),
  subarray: [
    { when: both(counting(1, 2), given(K.NUMBER, K.NUMBER)), part: 'subarrayWithin' },
    { part: 'subarray' },
  ],
  set: [
    { when: either(isUntyped, ({ args }) => !args[0] || !mayBe(args[0], K.LIST)) },
    {
      when: both(
        on(K.TYPED_ARRAY),
        isUnclamped,
        given(K.LIST, K.NUMBER),
        ({ args }) => !mayHoldText(args[0]),
      ),
      part: 'setWithin',
    },
    { part: 'setItems' },
  ],

  ...each('', ['forEach', 'some', 'every'], (part) => visiting(part)),
  map: [
    { when: both(counting(1), on(K.TYPED_ARRAY), isUnclamped, givesNumbers), part: 'mapTyped' },
    ...visiting('map', both(hasNoGaps, isUntyped), 'mapSteady'),
  ],
  filter: visiting('filter', isUntyped, 'filterSteady'),
  find: visiting('find', hasNoGaps, 'findSteady'),
  findIndex: visiting('findIndex', hasNoGaps, 'findIndexSteady'),
  flatMap: [{ when: isPlainVisit, part: 'flatMapSteady' }, { part: 'flatMap' }],
  reduce: [
    { when: both(hasFirstValue, isSteady) },
    { when: both(counting(2), isSteady), part: 'reduceSteady', takesAnything: true },
    { when: isPlainVisit, part: 'reduceSteadyFromFirst', takesAnything: true },
    { part: 'reduce' },
  ],

  ...each('', ['charAt', 'charCodeAt', 'substr', 'substring'], indexing),
  ...each('', ['startsWith', 'endsWith'], (part) => unless(counting(0, 1), part)),
  ...each('', ['padStart', 'padEnd'], padding),
  ...each('', ['toUpperCase', 'toLowerCase'], (part) => unless(isAscii, part)),
  ...each('', ['trim', 'trimStart', 'trimEnd', 'codePointAt', 'matchAll', 'search', 'toFixed']),
  repeat: unless(given(K.INTEGER), 'repeat'),
  match: unless(isSingleMatch, 'match'),
  replace: unless(isPlainReplacement, 'replace'),
  replaceAll: unless(isPlainReplacement, 'replaceAll'),
  split: unless(isPlainSplit, 'split'),
  toString: unless(isRadix, 'inRadix'),
});
