import * as is from './arguments.ts';
import { each, under, type Uses } from './uses.ts';

/** May be a few units of the last place out. */
export const ROUGH = /^Math\.(a?sin|a?cos|a?tan2?|exp|log\d*|pow|cbrt|hypot)$/;

export const MATHS: Uses = under('Math', {
  ...each('E PI LN2 LN10 LOG2E LOG10E SQRT2 SQRT1_2', (name) => [[`Math.${name}`]]),
  ...each('abs ceil floor round trunc sign sqrt cbrt fround log log2 log10 atan', (name) => [
    [`Math.${name}(a)`, is.number],
    [`[Math.${name}(a), [a].map(Math.${name})]`, is.awkward],
  ]),
  round: [['[Math.round(a), [a].map(Math.round)]', is.number]],
  sqrt: [['[Math.sqrt(a), Math.sqrt(a * a)]', is.number]],
  log2: [['[Math.log2(a), Math.log2(1 << b) === b]', is.number, is.between(0, 30)]],
  log10: [['[Math.log10(a), Math.log10(10 ** b) === b]', is.number, is.between(0, 15)]],
  ...each('sin cos tan', (name) => [[`Math.${name}(a)`, is.finite]]),
  ...each('asin acos', (name) => [[`Math.${name}(a)`, is.unit]]),
  exp: [['Math.exp(a / 500)', is.finite]],
  ...each('atan2 hypot', (name) => [[`Math.${name}(a, b)`, is.finite, is.finite]]),
  ...each('min max', (name) => [
    [`[Math.${name}(a, b), Math.${name}(...c)]`, is.number, is.number, is.numbers],
    [`[Math.${name}(a, 9), Math.${name}(...[a, 9])]`, is.awkward],
  ]),
  pow: [
    [
      'Math.pow(a, b)',
      is.awkward,
      is.oneOf('NaN', 'Infinity', '-Infinity', '0', '"010"', '2.5', '-1.5'),
    ],
    ['[Math.pow(a, b), a ** 2, Math.abs(a) ** (b / 4)]', is.finite, is.small],
    ['"" + a ** b', is.between(-5, 5), is.between(0, 20)],
  ],
  imul: [['Math.imul(a, b)', is.int32, is.int32]],
  clz32: [['Math.clz32(a)', is.int32]],
  random: [['Math.floor(Math.random())']],
});

export const NUMBERS: Uses = {
  Number: [
    ['[Number(a), +a, [a].map(Number), Number()]', is.anything],
    ['+a', is.numeral],
  ],
  ...each('parseFloat Number.parseFloat', (name) => [[`${name}(a)`, is.numeral]]),
  ...each('parseInt Number.parseInt', (name) => [
    [
      `[${name}(a), ${name}(a, b), ${name}(a, 10)]`,
      is.numeral,
      is.oneOf('2', '10', '16', '36', '0', '1'),
    ],
    [`${name}(a)`, is.finite],
  ]),
  ...each(
    'isNaN isFinite Number.isNaN Number.isFinite Number.isInteger Number.isSafeInteger',
    (name) => [[`[${name}(a), ${name}(b * 1)]`, is.anything, is.number]],
  ),
  ...under(
    'Number',
    each(
      'NaN MAX_VALUE MIN_VALUE NEGATIVE_INFINITY POSITIVE_INFINITY EPSILON MAX_SAFE_INTEGER MIN_SAFE_INTEGER',
      (name) => [[`Number.${name}`]],
    ),
  ),
  'number.toFixed': [
    ['[a.toFixed(), a.toFixed(b)]', is.number, is.between(0, 4)],
    ['a.toFixed(b)', is.finite, is.index],
    ['a.toFixed(20)', is.finite],
  ],
  toString: [
    ['[a.toString(), a.toString(b), c.toString()]', is.int32, is.between(2, 36), is.numbers],
    ['a.toString(b)', is.int32, is.index],
  ],
  Boolean: [['[Boolean(a), [a].filter(Boolean).length]', is.anything]],
};
