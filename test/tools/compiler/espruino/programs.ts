// Small programs in modern JavaScript, one for each thing that the build has to rewrite.
// Each calls `print` with its results.
import { runInNewContext } from 'node:vm';

export const PROGRAMS: Record<string, string> = {
  'object destructuring': `
    const f = ({ a, b: { c = 5 }, ...rest }) => print(a, c, Object.values(rest).join());
    f({ a: 1, b: {}, d: 2, e: 3 }); f({ a: 2, b: { c: 0 } });`,
  'array destructuring of arrays, strings and typed arrays': `
    const f = (items) => { const [a, , b = 9, ...rest] = items; print(a, b, rest.join()); };
    f([1, 2]); f('abcde'); f(new Uint8Array([1, 2, 3, 4]));
    const g = (pair) => { let [x, y] = pair; [x, y] = [y, x]; print(x, y); }; g([1, 2]); g('ab');`,
  'array spread of arrays, strings and typed arrays': `
    const f = (items) => print([0, ...items, 9].join(), [...items] === items);
    f([1, [2]]); f('ab'); f(new Uint8Array([1, 2]));`,
  'spread arguments': `
    const o = { base: 10, add(a, b) { return this.base + a + b; } };
    const f = (items) => print(o.add(...items), Math.max(0, ...items)); f([1, 2]); f([3, 4]);`,
  'spread after new, and of arguments': `
    function Pair(a, b) { this.sum = a + b; }
    function f() { print(new Pair(...arguments).sum, [0, ...arguments].join(), new Array(...arguments).length); }
    f(1, 2); f(3, 4);`,
  'methods that are borrowed from a prototype': `
    const f = (o) => print(Array.prototype.slice.call(o, 1).join(), Object.prototype.hasOwnProperty.call({ 'k': o }, 'k'));
    f([1, 2]); f('abc');`,
  'an undefined property of an object that nothing holds': `
    const make = (a) => ({ a, inner: { b: a } });
    const f = (a, key) => print(make(a).a, make(a).inner.b, ({ a })[key], (a ? null : make(a))?.a, [make(a)][0].a);
    f(undefined, 'a'); f(1, 'b');`,
  'polyfilled methods that are used once, beside methods of the same name': `
    const list = [3, 1, 2], bytes = new Uint8Array(list);
    list.length = 2;
    print(list.at(-1), bytes.slice(1).subarray(1).join(), bytes.toSorted().join(), list.lastIndexOf(3));
    class Queue { flat() { return 'own'; } }
    [new Queue(), [[1], 2]].forEach((it) => print('' + it.flat()));`,
  'object spread': `
    const f = (wanted, more) => print(Object.values({ a: 1, ...(wanted && { b: 2 }), ...more }).join());
    f(true, { a: 3 }); f(false);`,
  'default and rest parameters': `
    const f = (a, b = a + 1, ...rest) => print(a, b, rest.length, rest.join());
    f(1); f(1, undefined, 3, 4); f(1, 0);`,
  'computed keys': `
    const f = (key) => print(({ first: 1, [key]: 2, [key + 1]: 3 })[key + 1]); f('k'); f(4);`,
  'optional chaining': `
    const f = (o) => print(o?.a?.[0], o?.m?.(), o?.z ?? 'none');
    f(); f(null); f({ a: [7], z: 0, m() { return this.z; } });`,
  powers: `const f = (n) => { n **= 2; print(n, 2 ** n); }; f(2); f(3);`,
  'logical assignment': `
    const f = (o) => { o.a ||= 1; o.b &&= 2; o.c ??= 3; print(o.a, o.b, o.c); };
    f({}); f({ a: 5, b: 5, c: 0 });`,
  templates: 'const f = (a, b) => print(`${a}${b} \\${a} ${`<${b}>`}`); f(1, 2); f("x", null);',
  'closures over loop variables': `
    const fs = [];
    for (let i = 0; i < 4; i++) { if (i === 1) continue; fs.push(() => i); }
    for (const x of 'ab') fs.push(() => x);
    print(fs.map((f) => f()).join());`,
  'a let that is fresh at each turn': `
    for (let i = 0; i < 2; i++) { let seen; if (!i) seen = 'first'; print(seen); }`,
  'hoisted functions': `
    print(even(4), even(3));
    function even(n) { return n ? odd(n - 1) : true; function odd(m) { return m ? even(m - 1) : false; } }`,
  'hoisted variables': `
    function f(n) { x = n; if (n) f(n - 1); if (n > 5) { var y = 1; } print(x, y); var x; }
    f(1); f(0);
    function g(n) { const h = () => z; print(h(), h()); var z = n; print(h()); } g(1); g(2);`,
  'functions that need this or new': `
    function Point(x) { this.x = x; } Point.prototype.twice = function () { return this.x * 2; };
    function Empty() {}
    print(new Point(2).twice(), new Point(3).x, new Empty() instanceof Empty);`,
  classes: `
    class A { constructor(n) { this.n = n; } get twice() { return this.n * 2; } }
    class B extends A { more() { return [1].map((k) => k + this.twice)[0]; } }
    print(new B(2).more(), new B(3).twice);`,
  'fields, private members and statics': `
    const n = 7;
    class A {
      items = []; #count = n; static made = 0; static { this.made += 10; }
      constructor(n) { this.items.push(n); A.made++; }
      #step() { return ++this.#count; } delete() { return this.#step(); }
      static has(o) { return #count in o; } static get twice() { return A.made * 2; }
    }
    const [a, b] = [new A(1), new A(2)];
    print(a.items.join(), b.items.join(), a.delete(), a.delete(), b.delete(), A.made, A.twice, A.has(a), A.has({}));`,
  'a field with no value': `
    class A { bare; constructor(n) { this.n = n; } }
    print(new A(1).bare === undefined, new A(2).n);`,
  'three generations of classes': `
    class A { constructor(...n) { this.n = n.join(); } who() { return 'a'; } get size() { return this.n.length; } static make() { return new this(1); } }
    class B extends A { tag = this.n + '!'; who() { return super.who() + 'b'; } get size() { return super.size + 1; } }
    const mix = (Base) => class extends Base { constructor(n) { super(n, 2); } who() { return super.who() + 'c'; } };
    const C = mix(B), c = C.make();
    print(c.who(), c.tag, c.size, c instanceof A, new B(3) instanceof C);`,
  'classes in code that is skipped': `
    const f = (n) => { switch (n) { case 1: class A { m() { return 1; } } return new A().m(); default: return n ? new (class { m() { return 2; } })().m() : 0; } };
    [0, 1, 2].forEach((n) => print(f(n)));`,
  'errors of its own': `
    class Oops extends Error {}
    class Coded extends Oops { constructor(code) { super('code ' + code, { cause: 1 }); this.name = 'Coded'; } }
    for (const error of [new Oops('x'), new Coded(4), new Oops(), new TypeError('t'), new RangeError('r'), new Error('e', { cause: 2 })]) {
      try { throw error; } catch (e) { print([e.name, e.message, '' + e].join().split('rror').join('.'), e.cause, e instanceof Oops, e instanceof Error, e instanceof TypeError); }
    }
    try { [].x.y; } catch { print('caught'); }`,
  '"this" in an arrow that holds another': `
    const o = { n: 2, m() { return [1, 2].map((a) => this.n + [a].map((b) => b * 2)[0]).join(); } };
    print(o.m(), o.m());`,
  'compound assignment that is changed from its right side': `
    let a = 1; const o = { n: 1 };
    const bump = () => { a = 10; o.n = 10; return 1; };
    const f = (b) => { a = a + bump(); print(a); o.n = 1; o.n += bump(); b += (b = 5); print(o.n, b); };
    f(1); f(2);`,
  'rounding of halves': `print([-2.5, -1.4, 2.5, 2.49, '3'].map((x) => Math.round(x)).join());`,
  '"of" as a name': `const f = (of) => print({ of }.of + of); f(1); f(2);`,
  '"in" at the start of a loop': `
    const f = (o) => { for (let i = ('k' in o) ? 1 : 0; i < 2; i++) print(i); }; f({ k: 1 }); f({});`,
  'signs and slashes that lexers trip on': `
    const f = (a, b) => { print(a - -b, a + +b, a - -1, a++ / 2, a-- / 2, [a, b][(print(0), 1)]); 
      for (; b--; ) /x+/.test('axx' + b) && print(b); };
    f(3, 2); f(5, 1);`,
  'numbers of each width': `
    print(0, 7, 10, 127, 128, -1, -128, -129, 1000, 32767, 32768, -32768, -32769, 1e5, 0.25, 4294967295);`,
  'strings of each width': `
    const codes = (s) => print(s.length, s.charCodeAt(0) || 0, s.charCodeAt(s.length - 1) || 0);
    codes(''); codes('\\0\\xff'); codes('\\xc3\\xa9"\\n'); codes('${'x'.repeat(300)}\\xd1');`,
  'keys that are also strings': `
    const table = { alpha: 1, 'beta': 2, gamma: 3, 'a rather long key': 4 };
    const f = (key) => print(table[key], table.gamma); f('alpha'); f('a rather long key');
    ['ta'].forEach((end) => f('be' + end));`,
  'aliased built-ins': `
    const f = (n) => print(Math.abs(n), Math.abs(-n), new Uint8Array(2).length, new Uint8Array([n])[0],
      String.fromCharCode(65) + String.fromCharCode(66), parseInt('7'), parseInt('8'));
    f(-1); f(2);`,
  'numbers after a no-break space': `
    const read = (text) => print(Number(text), parseFloat(text), parseInt(text), parseInt(text, 16),
      parseInt(text, 10), parseInt([text], 10), parseInt(text[0], 10), parseInt('0' + text, 10));
    read('\\xa012\\xa0'); read('\\xa0 7.5'); read(' \\xa0-3\\xa04');`,
  'typeof a built-in object': `print(typeof Math, typeof JSON, typeof Math.abs, typeof Date);`,
  'long branches': `
    const pick = (n) => n === 1 ? (print('one', n, n, n, n), print(n + 1, n + 2, n + 3), 'a')
      : n === 2 ? (print('two', n, n, n, n), print(n * 2, n * 3, n * 4), 'b') : 'c';
    const run = (n) => {
      if (n > 1) { print(pick(n), n, n + 1); print(n - 1, n - 2); }
      if (!(n > 2)) { if (n) print(pick(n), n, n + 1, n + 2); else print('none', n, n + 1, n + 2); }
    };
    [0, 1, 2, 3].forEach(run); run(4);`,
  'updates of a field, and returns of nothing': `
    const f = (o, other) => {
      if (other) { o.n = other.n + 1; print(o.n); return; }
      if (o.n !== 3) { o.n = o.n + 1; o.m = o.m - 2; print(o.n, o.m); return; }
    };
    const text = { n: 'a', m: '5' }, kept = text.n;
    print(f({ n: 1, m: 1 }), f(text), kept, f({ n: 3 }), f({ n: 1 }, { n: 7 }));`,
  switches: `
    const f = (n) => { switch (n) { case 1: print('a'); case 2: print('b'); break; case 3: return; default: print('c'); } };
    [1, 2, 3, 4].forEach(f);`,
};

/** What a program prints under Node, a line for each call. */
export function runOnNode(code: string): string[] {
  const lines: string[] = [];
  const print = (...values: unknown[]) => void lines.push(values.map(String).join(' '));
  runInNewContext(`'use strict';${code}`, { print });
  return lines;
}
