import { check } from './check.ts';
import { UserError } from '../../../../tools/errors/user-error.ts';

const PREAMBLE = 'var a = load(), f = load();';

test.each([
  ['destructuring', 'var [x] = a'],
  ['destructuring', 'var { x } = a'],
  ['spread', 'f(...a)'],
  ['a default value', 'f((x = 1) => x)'],
  ['a rest element', 'f((...x) => x)'],
  ['a computed key', 'f({ [a]: 1 })'],
  ['a label', 'out: for (;;) break out'],
  ['optional chaining', 'a?.b'],
  ['the ** operator', 'a ** 2'],
  ['the ||= operator', 'a ||= 2'],
  ['a generator', 'function* g() {}'],
  ['a template literal', 'f(`\\${a}`)'],
  ['a BigInt', 'f(1n)'],
  ['import', 'import "x"'],
  ['export', 'export { a }'],
  ['new.target', 'function G() { f(new.target) }'],
  ['"of" as a name', 'f((of) => of)'],
  ['a class that extends Date', 'class A extends Date {}'],
  ['a method named by a keyword', 'f({ get delete() {} })'],
  ['a case after default', 'switch (a) { default: f(); case 1: }'],
  ['a case with a call', 'switch (a) { case f(): }'],
  ['"in" in the first clause', 'for (var x = ("k" in a); ; );'],
  ['inside a "jit" function', 'function g() { "jit"; for (;;) break }'],
  ['in finally', 'function g() { try { f() } finally { return 1 } }'],
  ['a use before the declaration', 'g(); function g() {}'],
  ['a use before the declaration', 'function g() { x = 1; var x }'],
  ['a use before the declaration', 'function g() { if (a) { var x = 1 } return x }'],
  ['a use before the declaration', 'function g() { f(() => x); var x = 1 }'],
  ["a closure over a loop's let", 'for (let i = 0; i < 2; i++) f(() => i)'],
  ['a right side that changes its left', 'a += (a = 5)'],
  ['a right side that changes its left', 'a.x = (a.x = 1, 2)'],
  ['a character above 255', 'f("€")'],
  ['the global Map', 'new Map()'],
  ['the global Symbol', 'f(Symbol.iterator)'],
  ['the global exports', 'exports.x = 1'],
  ['the global undeclared', 'undeclared = 1'],
  ['Array.from', 'Array.from(a)'],
  ['Math.trunc', 'Math.trunc(a)'],
  ['Math.round', 'Math.round(a)'],
  ['Number.isInteger', 'Number.isInteger(a)'],
  ['Object.freeze', 'Object.freeze(a)'],
  ['the array method at', 'a.at(-1)'],
  ['the array method at', 'f({ at: 1 }, [1].at(0))'],
  ['the array method findLast', 'a.findLast(f)'],
  ['the array method lastIndexOf', 'a.lastIndexOf(1)'],
  ['the array method flat', '[].flat.call(a)'],
  ['the string method trimEnd', 'a.trimEnd()'],
  ['the number method toPrecision', 'a.toPrecision(2)'],
  ['the typed array method copyWithin', 'new Uint8Array(2).copyWithin(0, 1)'],
  ['super outside a class', 'f({ m() { super.m() } })'],
  ['sort', 'a.sort()'],
  ['a limit for split', 'a.split(",", 2)'],
  ['a $ pattern', 'a.replace("x", "$&")'],
  ['a flag other than g, i, m and s', 'f(/a/y)'],
  ['a look behind', 'f(/(?<=a)b/)'],
  ['a named group', 'f(/(?<a>b)/)'],
  ['a count over 64', 'f(/a{2,65}/)'],
  ['a character above 255 in a regular expression', 'f(/€/)'],
  ['more than Espruino can match', 'f(/ab?/)'],
])('refuses %s: %s', (construct, code) => {
  expect(() => check(PREAMBLE + code)).toThrow(construct);
});

test.each([
  'f({ delete() {}, get x() { return a ?? 1 } })',
  'for (let i = 0; i < 2; i++) f(i)',
  'for (var x of a) f(() => x)',
  'function g() { var h = () => x; var x = 1; return h() }',
  'var o = { length: 1, at: f, sort: f }; o.length = 2; a.at(1); a.sort()',
  'f(("" + a).lastIndexOf("x"))',
  'f(/^[a-z?]+(\\d*)\\?$/gi, /a|b/)',
  'f(typeof Symbol, B15, OneWire, HIGH, E.CRC32, Math.floor)',
  'for (var k in { 1: 0, 2: 0, z: 0 }) f(k)',
])('accepts %s', (code) => {
  expect(() => check(PREAMBLE + code)).not.toThrow();
});

test('names each fault, shows it and gives the fix', () => {
  const checking = () => check(`${PREAMBLE} out: for (;;) break out; f(1n, 1n)`);
  expect(checking).toThrow(UserError);
  expect(checking).toThrow(
    [
      'a.js:1: Espruino lacks or mistreats a label, in: out: for (;;) break out;',
      '  Move the loop into a function and return from it.',
      'a.js:1: Espruino lacks or mistreats a BigInt, in: 1n',
      '  Use a number.',
    ].join('\n'),
  );
});
