import * as is from './arguments.ts';
import { each, under, type Uses } from './uses.ts';

const steps = is.listOf(is.listOf(is.item, 2), 8);

export const OBJECTS: Uses = {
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

export const OTHERS: Uses = {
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
