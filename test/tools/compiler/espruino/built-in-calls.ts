// For each built-in, expressions that use it on a, b, c and d, and what those may be.
import type fc from 'fast-check';
import { TYPED_ARRAYS } from '../../../../tools/compiler/espruino/built-ins.ts';
import * as is from './built-in-arguments.ts';

export type Use = [expression: string, ...args: fc.Arbitrary<string>[]];
type Uses = Record<string, Use[]>;

const each = (names: string, uses: (name: string) => Use[]): Uses =>
  Object.fromEntries(names.split(' ').map((name) => [name, uses(name)]));
const under = (prefix: string, uses: Uses): Uses =>
  Object.fromEntries(Object.entries(uses).map(([name, it]) => [`${prefix}.${name}`, it]));

/** May be a few units of the last place out. */
export const ROUGH = /^Math\.(a?sin|a?cos|a?tan2?|exp|log\d*|pow|cbrt|hypot)$/;

const MATHS: Uses = under('Math', {
  ...each('E PI LN2 LN10 LOG2E LOG10E SQRT2 SQRT1_2', (name) => [[`Math.${name}`]]),
  ...each('abs ceil floor round trunc sign sqrt cbrt fround log log2 log10 atan', (name) => [
    [`Math.${name}(a)`, is.number],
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
  ]),
  pow: [
    ['[Math.pow(a, b), a ** 2, Math.abs(a) ** (b / 4)]', is.finite, is.small],
    ['"" + a ** b', is.between(-5, 5), is.between(0, 20)],
  ],
  imul: [['Math.imul(a, b)', is.int32, is.int32]],
  clz32: [['Math.clz32(a)', is.int32]],
  random: [['Math.floor(Math.random())']],
});

const NUMBERS: Uses = {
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
    ['a.toFixed(20)', is.finite],
  ],
  toString: [
    ['[a.toString(), a.toString(b), c.toString()]', is.int32, is.between(2, 36), is.numbers],
  ],
  Boolean: [['[Boolean(a), [a].filter(Boolean).length]', is.anything]],
};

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

const LISTS: Uses = {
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

const TYPED: Uses = {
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

const TEXT: Uses = {
  ...under('string', {
    ...each('at charAt charCodeAt codePointAt', (name) => [
      [`a.${name}(b)`, is.accented, is.small],
    ]),
    ...each('startsWith endsWith', (name) => [
      [`[a.${name}(b), a.${name}(b, c % (a.length + 1))]`, is.text, is.piece, is.place],
    ]),
    ...each('indexOf lastIndexOf includes', (name) => [
      [`[a.${name}(b), a.${name}(b, b ? c : 0)]`, is.text, is.piece, is.place],
    ]),
    ...each('slice substring substr', (name) => [
      [`a.${name}(b, c)`, is.text, is.maybeIndex, is.maybeIndex],
    ]),
    ...each('trim trimStart trimEnd', (name) => [[`a.${name}()`, is.text]]),
    ...each('toUpperCase toLowerCase', (name) => [[`[(a + 'é').${name}()]`, is.accented]]),
    ...each('padStart padEnd', (name) => [
      [`[a.${name}(b), a.${name}(b, c)]`, is.text, is.small, is.piece],
    ]),
    concat: [['a.concat(b, c)', is.text, is.text, is.small]],
    repeat: [['a.repeat(b)', is.piece, is.small]],
  }),
  String: [['[String(a), String(b)]', is.item, is.list]],
  'String.fromCharCode': [['String.fromCharCode(a, b)', is.between(0, 255), is.between(0, 255)]],
  ...each('encodeURIComponent btoa', (name) => [[`${name}(a)`, is.text]]),
  decodeURIComponent: [['decodeURIComponent(encodeURIComponent(a))', is.text]],
  atob: [['atob(btoa(a))', is.accented]],
};

const SEARCHES: Uses = {
  ...under('string', {
    split: [
      [
        '[a.split(b), a.split(b, c), a.split(), a.split(""), a.split(", ")]',
        is.text,
        is.piece,
        is.place,
      ],
      ['[a.split(/\\s+/), a.split(/(,)|b/), a.split(/ */)]', is.text],
    ],
    ...each('replace replaceAll', (name) => [
      [
        `[a.${name}(b, c), a.${name}('a', 'ba'), a.${name}(b, (it, at) => it + at)]`,
        is.text,
        is.piece,
        is.oneOf('"x"', '"[$&$$]"', '"$`|$\'"', '"$1$"'),
      ],
      [
        `[a.${name}(/\\d+/g, '#'), a.${name}(/(a)(b)?/gi, '$2$1'), a.${name}(/b*/g, '-'), a.${name}(/(\\w) /g, (it, x, at) => x + at)]`,
        is.text,
      ],
    ]),
    match: [
      ['[a.match(/b/g), a.match(/(\\w)(b*)/), a.match(/\\d/)?.index, a.match("a[b1]")]', is.text],
    ],
    matchAll: [['[...a.matchAll(/(\\d)\\d?/g)].map((it) => [it[0], it[1], it.index])', is.text]],
    search: [['[a.search(/b/i), a.search(/\\s$/)]', is.text]],
  }),
  RegExp: [
    [
      '[new RegExp("a?b", "i").test(a), new RegExp(b).test(a)]',
      is.text,
      is.oneOf('"a"', '"^b"', '"[0-9]"'),
    ],
  ],
};

const steps = is.listOf(is.listOf(is.item, 2), 8);

const OBJECTS: Uses = {
  ...under('Object', {
    ...each('keys values entries getOwnPropertyNames freeze', (name) => [
      [`Object.${name}(a)`, is.record],
    ]),
    assign: [['Object.assign(a, null, b)', is.record, is.record]],
    fromEntries: [
      [
        '[Object.fromEntries(Object.entries(a)), Object.fromEntries(new Map([[b, 1]]))]',
        is.record,
        is.key,
      ],
    ],
    hasOwn: [['Object.hasOwn(a, b)', is.record, is.key]],
    is: [['[Object.is(a, b), Object.is(c, c)]', is.item, is.item, is.number]],
    create: [['[Object.create(a)[b], Object.keys(Object.create(a))]', is.record, is.key]],
    getPrototypeOf: [['Object.getPrototypeOf(Object.create(a)) === a', is.record]],
    setPrototypeOf: [['Object.setPrototypeOf({}, a)[b]', is.record, is.key]],
    defineProperty: [['Object.defineProperty(a, b, { get: () => 4 })[b]', is.record, is.key]],
    defineProperties: [['Object.defineProperties(a, { x: { value: b } }).x', is.record, is.item]],
    getOwnPropertyDescriptor: [['Object.getOwnPropertyDescriptor(a, b)?.value', is.record, is.key]],
    getOwnPropertyDescriptors: [
      ['Object.getOwnPropertyDescriptors(a)[b]?.value', is.record, is.key],
    ],
    groupBy: [['Object.groupBy(a, (it) => (it % 2 ? "odd" : "even"))', is.numbers]],
  }),
  Object: [
    ['[a instanceof Object, a.on, a.emit, a.clone, "on" in a, { ...a, on: 0 }.on]', is.record],
  ],
  hasOwnProperty: [['a.hasOwnProperty(b)', is.record, is.key]],
  valueOf: [['[a.valueOf(), b.valueOf()]', is.finite, is.record]],
  ...each('constructor prototype __proto__', () => [
    [
      '(b = class { m() { return a; } }, [new b().constructor === b, new b().__proto__ === b.prototype, b.prototype.m()])',
      is.item,
    ],
  ]),
  structuredClone: [['[structuredClone(a), [...structuredClone(new Set(b))]]', is.tree, is.list]],
  Map: [
    [
      '(b = new Map(a), [b.size, b.get(1), b.has(null), b.delete(2), b.set(NaN, 1).get(NaN), [...b], [...b.keys()], [...b.values()]])',
      steps,
    ],
    [
      '(b = new Map(a), c = [], b.forEach((it, key) => c.push(it, b.delete(key), b.delete(it))), b.clear(), [c, b.size])',
      steps,
    ],
  ],
  Set: [
    [
      '(b = new Set(a), [b.size, b.has("1"), b.add(1).delete(0), [...b.entries()], Math.max(...new Set(c))])',
      is.list,
      is.item,
      is.numbers,
    ],
    [
      '((seen) => { for (const it of seen) if (it > 0) seen.add(it - 2).delete(it + 1); const [first, ...rest] = seen; return [first, rest]; })(new Set(a))',
      is.numbers,
    ],
  ],
};

const OTHERS: Uses = {
  'JSON.parse': [
    ['[JSON.parse(a), JSON.parse(a, (key, it) => (key === "t" ? undefined : it ?? key))]', is.json],
  ],
  'JSON.stringify': [
    ['[JSON.stringify(a), JSON.stringify(a, null, 2)]', is.tree],
    ['[JSON.stringify(a, ["b"]), JSON.stringify(a, (key, it) => (key === "a" ? 1 : it))]', is.tree],
  ],
  ...each('Error TypeError SyntaxError ReferenceError RangeError', (name) => [
    [
      `(b = new ${name}(a), [b.name, b.message, String(b), b instanceof Error, b instanceof TypeError])`,
      is.text,
    ],
  ]),
  Date: [['(b = new Date(a), [b.getTime(), +b, b.toISOString(), JSON.stringify([b])])', is.time]],
  'Date.now': [['Date.now() > -1']],
  'Date.parse': [
    [
      '(b = new Date(a).toISOString(), [Date.parse(b), +new Date(b), +new Date(b.slice(0, 10) + "T00:00:00Z")])',
      is.time,
    ],
  ],
  ...under('function', {
    call: [['(function (x) { return [this.n, x]; }).call({ n: a }, b)', is.item, is.item]],
    apply: [['(function (x, y) { return [this.n, x, y]; }).apply({ n: a }, b)', is.item, is.list]],
    bind: [
      [
        '(function (x, y) { return [this.n, x, y]; }).bind({ n: a }, b)(c)',
        is.item,
        is.small,
        is.item,
      ],
    ],
  }),
};

/** Each group is built as one program. */
export const GROUPS = { MATHS, NUMBERS, LISTS, TYPED, TEXT, SEARCHES, OBJECTS, OTHERS };
