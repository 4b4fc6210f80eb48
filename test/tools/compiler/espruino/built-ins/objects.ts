import * as is from './arguments.ts';
import { each, under, type Uses } from './uses.ts';

const steps = is.listOf(is.listOf(is.item, 2), 8);

export const OBJECTS: Uses = {
  ...under('Object', {
    ...each('keys values entries getOwnPropertyNames freeze', (name) => [
      [`Object.${name}(a)`, is.record],
      [`Object.${name}(a)`, is.oneOf('5', 'true', '{}')],
    ]),
    assign: [
      ['Object.entries(Object.assign(a, null, b))', is.record, is.record],
      ['[{ ...a }, Object.assign([7], a), Object.assign({}, b)]', is.anything, is.list],
    ],
    fromEntries: [
      [
        '[Object.fromEntries(Object.entries(a)), Object.fromEntries(new Map([[b, 1], [5, 2]]))]',
        is.record,
        is.key,
      ],
    ],
    hasOwn: [
      ['Object.hasOwn(a, b)', is.record, is.key],
      ['[Object.hasOwn(a, b), Object.hasOwn(a, "length")]', is.text, is.small],
    ],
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

export const OTHERS: Uses = {
  'JSON.parse': [
    ['[JSON.parse(a), JSON.parse(a, (key, it) => (key === "t" ? undefined : it ?? key))]', is.json],
    ['JSON.stringify(JSON.parse(a))', is.nearJson],
    ['JSON.parse(a)', is.nearJson],
  ],
  'JSON.stringify': [
    ['[JSON.stringify(a), JSON.stringify(a, null, 2)]', is.tree],
    ['JSON.stringify([a], null, b)', is.bytes, is.index.filter((it) => it !== '-0.5')],
    ['[JSON.stringify(a, ["b"]), JSON.stringify(a, (key, it) => (key === "a" ? 1 : it))]', is.tree],
  ],
  ...each('Error TypeError SyntaxError ReferenceError RangeError', (name) => [
    [
      `(b = new ${name}(a), [b.name, b.message, String(b), b instanceof Error, b instanceof TypeError, Object.keys(b), JSON.stringify(b), { ...b }])`,
      is.text,
    ],
  ]),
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

const FIELDS = ['FullYear', 'Month', 'Date', 'Hours', 'Minutes', 'Seconds', 'Milliseconds'];
const calls = (verb: string, fields: string[], args = '') =>
  fields.map((field) => `new Date(a).${verb}${field}(${args})`).join();

// Local times are left to a test of their own, since they depend on the host's zone.
export const DATES: Uses = {
  Date: [
    [
      '(b = new Date(a), [b.getTime(), +b, b.toUTCString(), JSON.stringify([b]), +new Date(b)])',
      is.time,
    ],
    ['new Date(a).toISOString()', is.time],
    [`[${calls('getUTC', [...FIELDS, 'Day'])}]`, is.time],
    [
      `[${calls('setUTC', FIELDS, 'b')}, ${calls('setUTC', FIELDS, 'b, c')}]`,
      is.time,
      is.datePart,
      is.datePart,
    ],
    ['new Date(0).setTime(a)', is.time],
    [
      '(d = new Date(2020, a, b, c), [d.getMonth(), d.getDate(), d.getHours()])',
      is.datePart,
      is.datePart,
      is.datePart,
    ],
  ],
  'Date.now': [['[Date.now() % 1, new Date().getTime() % 1, Date.now() > -1]']],
  'Date.UTC': [
    ['[Date.UTC(a, b), Date.UTC(2000, a, b, c)]', is.datePart, is.datePart, is.datePart],
  ],
  'Date.parse': [
    ['(b = new Date(a).toISOString(), [Date.parse(b), +new Date(b)])', is.time],
    ['(b = new Date(Math.abs(a)), [Date.parse(b.toUTCString()), Date.parse(b)])', is.time],
    [
      '(b = new Date(a), Date.parse(a) - (/^\\S{0,13}$|\\+/.test(a) && !a.includes("/") ? 0 : b.getTimezoneOffset() * 6e4))',
      is.dateText,
    ],
  ],
};
