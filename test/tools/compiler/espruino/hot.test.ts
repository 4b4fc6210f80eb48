import { inlineIntoHot, plugJitLeak } from '../../../../tools/compiler/espruino/passes/hot.ts';
import { rewrite } from './passes.ts';

const run = (code) => new Function(`${code}; return result;`)();

test.each([
  [
    'works out each argument once',
    `var n = 0, twice = (x) => x + x; function f() { 'jit'; return twice(++n); }`,
  ],
  [
    'keeps a changed parameter to itself',
    `function up(x) { x += 1; return x; } function f() { 'jit'; var x = 1; return up(x) + x; }`,
  ],
  [
    'follows calls within calls',
    `var a = (x) => x * 2, b = (x) => ({ x }).x + a(x); function f() { 'jit'; return b(3); }`,
  ],
  [
    'takes a function of the enclosing scope',
    `var f = ((k) => { var a = (x) => x + k; return () => { 'jit'; return a(3); }; })(4);`,
  ],
])('inlining %s', (_, source) => {
  const code = rewrite(`${source} var result = f();`, inlineIntoHot);
  expect(code.slice(code.indexOf('jit'))).not.toMatch(/\b(twice|up|a|b)\(/);
  expect(run(code)).toBe(run(`${source} var result = f();`));
});

test('a function whose global the caller hides is left as a call', () => {
  const source = `var k = 1, add = (x) => x + k; function f() { 'jit'; var k = 10; return add(k); } var result = f();`;
  expect(run(rewrite(source, inlineIntoHot))).toBe(11);
});

test('in a "jit" function that is made many times, every variable gets a value', () => {
  const jit = `() => { 'jit'; var a, b = 1; for (var c; b--; ) a = c; }`;
  expect(rewrite(`var make = () => ${jit};`, plugJitLeak(false)).match(/\w = undefined/g)).toEqual([
    'a = undefined',
    'c = undefined',
  ]);
  expect(rewrite(`var once = ${jit};`, plugJitLeak(false))).not.toContain('undefined');
});
