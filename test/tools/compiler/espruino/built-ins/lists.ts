import fc from 'fast-check';
import { TYPED_ARRAYS } from '../../../../../tools/compiler/espruino/built-ins.ts';
import * as is from './arguments.ts';
import { each, under, type Use, type Uses } from './uses.ts';

const withTest = (name, items): Use[] => [
  [`a.${name}((it, at, all) => it > b || at === all.length - 2)`, items, is.small],
];

const listMethods = (items, values, sought): Uses => ({
  ...each('find findIndex findLast findLastIndex some every', (name) => [
    ...withTest(name, values),
    [`a.${name}(function (it) { return it === this[0]; }, [b])`, items, sought],
    [`a.${name}((it) => !it)`, items],
  ]),
  ...each('indexOf includes lastIndexOf', (name) => [
    [`[a.${name}(b), a.${name}(b, c)]`, items, sought, is.index],
  ]),
  ...each('reduce reduceRight', (name) => [
    [`a.${name}((all, it, at) => all + ':' + it + at, '')`, items],
    [`a.${name}((all, it) => all * 2 - it)`, values],
    [`[a.${name}((all, it) => [all, it], b), a.${name}((all, it) => [all, it])]`, items, is.item],
  ]),
  ...each('keys values entries', (name) => [
    [`[[...a.${name}()], a.${name}().next().done]`, items],
  ]),
  ...each('sort toSorted', (name) => [
    [`[a.${name}(), a]`, items],
    [`a.${name}((x, y) => (x % 3) - (y % 3))`, values],
  ]),
  ...each('reverse toReversed', (name) => [[`[a.${name}(), a]`, items]]),
  at: [['a.at(b)', items, is.index]],
  with: [['[a.with(b, 7), a]', items, is.index]],
  join: [['[a.join(), a.join(b)]', items, fc.oneof(is.piece, is.item)]],
  map: [
    ['a.map((it, at) => it * 2 + at)', values],
    ['a.map((it, at) => at)', items],
  ],
  forEach: [['(b = [], a.forEach((it, at) => b.push(it, at)), b)', items]],
  fill: [['[a.fill(b, c, d), a.fill(7, c)]', items, sought, is.index, is.index]],
  slice: [['[a.slice(), a.slice(b), a.slice(b, c), a.slice(+b, +c)]', items, is.index, is.index]],
  filter: withTest('filter', values),
});

export const LISTS: Uses = {
  ...under('array', {
    ...listMethods(is.gappy, is.numbers, is.item),
    ...each('pop shift', (name) => [[`[a.${name}(), a]`, is.gappy]]),
    ...each('push unshift', (name) => [
      [`[a.${name}(b), a.${name}(...c), a]`, is.gappy, is.item, is.list],
    ]),
    concat: [['[a.concat(b, c, d), [].concat(...b)]', is.gappy, is.nested, is.item, is.gappy]],
    ...each('splice toSpliced', (name) => [
      [`[a.${name}(b, c, ...d), a]`, is.gappy, is.index, is.index, is.list],
      [`[a.${name}(b, c), a.${name}(), a]`, is.list, is.index, is.index],
      [`[a.${name}(b), a]`, is.gappy, is.index],
    ]),
    flat: [['[a.flat(), a.flat(b), a.flat(Infinity)]', is.nested, is.index]],
    flatMap: [['a.flatMap((it, at) => (at % 2 ? [it, [at]] : it))', is.nested]],
  }),
  length: [
    ['[a.length, (a.length = b), a]', is.list, is.size],
    ['a.length', is.accented],
  ],
  Array: [['[Array(a).fill(0), new Array(a, a), [...Array(a).keys()]]', is.place]],
  'Array.isArray': [['Array.isArray(a)', is.anything]],
  'Array.of': [['Array.of(a, b)', is.item, is.item]],
  'Array.from': [
    ['[Array.from(a), Array.from(b), Array.from(c)]', is.list, is.text, is.bytes],
    [
      'Array.from({ length: a }, (it, at) => [it, at])',
      fc.oneof(is.place, is.oneOf('2.5', '-1', 'NaN')),
    ],
  ],
};

export const TYPED: Uses = {
  ...under('typed array', {
    ...listMethods(is.bytes, is.bytes, fc.oneof(is.place, is.place, is.awkward)),
    set: [
      [
        '(c = new Uint8Array(8), c.set(a, b), c)',
        fc.oneof(is.numbers, is.bytes, is.listOf(is.awkward, 2)),
        is.index,
      ],
    ],
    subarray: [
      [
        '[a.subarray(b), a.subarray(b, c), a.subarray(+b, +c), a.subarray()]',
        is.bytes,
        is.index,
        is.index,
      ],
    ],
  }),
  ...each([...TYPED_ARRAYS].filter((name) => name in globalThis).join(' '), (name) => [
    [`[new ${name}([a, b]), new ${name}(c)]`, is.int32, is.between(-300, 300), is.place],
    [`new ${name}(a)`, is.oneOf('', 'null', '"3"', '2.5', '{ length: 1, 0: 5 }', '["010"]')],
  ]),
  ArrayBuffer: [['new Uint8Array(new ArrayBuffer(a))', is.between(1, 8)]],
  DataView: [
    [
      '(b = new DataView(new ArrayBuffer(4)), b.setInt32(0, a), [b.getUint16(1, true), b.getInt8(0)])',
      is.int32,
    ],
  ],
};
