import { TYPED_ARRAYS } from '../../../../../tools/compiler/espruino/built-ins.ts';
import * as is from './arguments.ts';
import { each, under, type Use, type Uses } from './uses.ts';

const withTest = (name, items): Use[] => [
  [`a.${name}((it, at, all) => it > b || at === all.length - 2)`, items, is.small],
];

const listMethods = (items, values, sought): Uses => ({
  ...each('find findIndex findLast findLastIndex some every', (name) => withTest(name, values)),
  ...each('indexOf includes lastIndexOf', (name) => [
    [`[a.${name}(b), a.${name}(b, c), a.${name}(b, -c)]`, items, sought, is.between(1, 7)],
  ]),
  ...each('reduce reduceRight', (name) => [
    [`a.${name}((all, it, at) => all + ':' + it + at, '')`, items],
    [`a.${name}((all, it) => all * 2 - it)`, values],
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
  with: [['[a.with(b, 7), a]', items, is.small]],
  join: [['[a.join(), a.join(b)]', items, is.piece]],
  map: [['a.map((it, at) => it * 2 + at)', values]],
  forEach: [['(b = [], a.forEach((it, at) => b.push(it, at)), b)', items]],
  fill: [['[a.fill(b, c, d), a.fill(b + 1, c)]', items, is.place, is.place, is.place]],
});

export const LISTS: Uses = {
  ...under('array', {
    ...listMethods(is.list, is.numbers, is.item),
    ...each('pop shift', (name) => [[`[a.${name}(), a]`, is.list]]),
    ...each('push unshift', (name) => [
      [`[a.${name}(b), a.${name}(...c), a]`, is.list, is.item, is.list],
    ]),
    filter: withTest('filter', is.numbers),
    slice: [['[a.slice(), a.slice(b, c)]', is.list, is.maybeIndex, is.maybeIndex]],
    concat: [['a.concat(b, c)', is.list, is.nested, is.small]],
    ...each('splice toSpliced', (name) => [
      [
        `[a.${name}(b, c, ...d), a]`.replace('...d', name === 'splice' ? '...d' : 'd'),
        is.list,
        is.index,
        is.place,
        is.list,
      ],
      [`[a.${name}(b), a]`, is.list, is.index],
    ]),
    flat: [['[a.flat(), a.flat(b), a.flat(Infinity)]', is.nested, is.between(0, 2)]],
    flatMap: [['a.flatMap((it, at) => (at % 2 ? [it, [at]] : it))', is.nested]],
  }),
  length: [
    ['[a.length, (a.length = b), a]', is.list, is.place],
    ['a.length', is.accented],
  ],
  Array: [['[Array(a).fill(0), new Array(a, a), [...Array(a).keys()]]', is.place]],
  'Array.isArray': [['Array.isArray(a)', is.anything]],
  'Array.of': [['Array.of(a, b)', is.item, is.item]],
  'Array.from': [
    ['[Array.from(a), Array.from(b), Array.from(c)]', is.list, is.text, is.bytes],
    ['Array.from({ length: a }, (it, at) => [it, at])', is.place],
  ],
};

export const TYPED: Uses = {
  ...under('typed array', {
    ...listMethods(is.bytes, is.bytes, is.place),
    slice: [['new Int16Array(a).slice(b, c)', is.numbers, is.maybeIndex, is.maybeIndex]],
    filter: [['new Int16Array(a).filter((it) => it > b)', is.numbers, is.small]],
    set: [['(c = new Uint8Array(16), c.set(a, b), c)', is.numbers, is.place]],
    subarray: [['[a.subarray(b % a.length), a.subarray(b % a.length, -1)]', is.bytes, is.small]],
  }),
  ...each([...TYPED_ARRAYS].filter((name) => name in globalThis).join(' '), (name) => [
    [`[new ${name}([a, b]), new ${name}(c)]`, is.int32, is.between(-300, 300), is.place],
  ]),
  ArrayBuffer: [['new Uint8Array(new ArrayBuffer(a))', is.between(1, 8)]],
  DataView: [
    [
      '(b = new DataView(new ArrayBuffer(4)), b.setInt32(0, a), [b.getUint16(1, true), b.getInt8(0)])',
      is.int32,
    ],
  ],
};
