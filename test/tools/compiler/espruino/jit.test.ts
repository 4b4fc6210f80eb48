import { isJitFunction } from '../../../../tools/compiler/espruino/babel.ts';
import { eachPath, inspect } from '../../../../tools/compiler/espruino/tree.ts';
import { toEspruino } from '../../../../tools/compiler/espruino/index.ts';
import { built } from '../../../support/pico.ts';
import { COMPILED, INTERPRETED } from './jit-programs.ts';
import { runOnNode } from './programs.ts';
import { check } from './check.ts';

/** What a released JIT refuses or garbles, as far as it shows in minified text. */
const UNSAFE =
  /\b(new|typeof|void)\b|\?\?|;;|\.\d|\de\d|\d{10}|[^\w)\]]-[2-9]|[A-Z]\w+\.|[{,]\w+[,}]/;

function jitBodies(code: string): string[] {
  const bodies: string[] = [];
  inspect(code, ({ path }) =>
    eachPath(path, isJitFunction, ({ node }) =>
      bodies.push(code.slice(node.body.start, node.body.end)),
    ),
  );
  return bodies;
}

function build(source: string, options = {}) {
  const warnings: string[] = [];
  const code = toEspruino(source, { warn: (message) => warnings.push(message), ...options });
  return { code, warnings, bodies: jitBodies(code) };
}

const run = (code: string): string[] => runOnNode(`var global = globalThis; ${code}`);

test.each(Object.entries(COMPILED))('%s stays compiled, and means the same', (_, source) => {
  const { code, warnings, bodies } = build(source);
  expect(warnings).toEqual([]);
  expect(bodies).toHaveLength(1);
  expect(bodies[0]).not.toMatch(UNSAFE);
  expect(run(code)).toEqual(run(source));
});

test.each(Object.entries(INTERPRETED))('%s is interpreted, with a warning', (construct, source) => {
  const { code, warnings, bodies } = build(source);
  expect(warnings).toEqual([expect.stringContaining(`compiles ${construct}, in: `)]);
  expect(bodies).toEqual([]);
  expect(run(code)).toEqual(run(source));
});

test('an operand that a call changes is read before the call', () => {
  const [body] = build(COMPILED['an operand that a call changes']).bodies;
  expect(body).toMatch(/return\(1\?\w:0\)\+/);
});

test('with the JIT off, nothing is rewritten for it and nothing is said', () => {
  expect(build(INTERPRETED.new, { jit: false }).warnings).toEqual([]);
  expect(build(COMPILED['a negative number'], { jit: false }).code).toContain('-3');
});

test('a "jit" function inside one that is interpreted is still compiled', () => {
  const { bodies } = build(
    `global.f = () => { 'jit'; return (x) => { 'jit'; return x / 0.3; }; };`,
  );
  expect(bodies).toEqual([expect.not.stringMatching(/=>|\.3/)]);
});

test('a missing built-in is refused in a "jit" function too', () => {
  expect(() => build(`global.f = (x) => { 'jit'; return Math.sinh(x); };`)).toThrow('Math.sinh');
});

test.each([
  ['new', 'return new Error(x)'],
  ['a float or a large number', 'return x * 0.5'],
  ['a negative number', 'return x * -2'],
  ['a shorthand property', 'return { x }'],
  ['a member of a built-in', 'return Object.keys(x)'],
  ['let', '{ let x = 1; }'],
])('the check lets no %s through to the JIT', (construct, body) => {
  expect(() => check(`function f(x) { "jit"; ${body} }`)).toThrow(`${construct} inside a "jit"`);
});

test('every "jit" function of the console is fit for the JIT', async () => {
  const { code, readable } = await built();
  const bodies = jitBodies(code);
  expect(bodies).toHaveLength(jitBodies(readable).length);
  for (const body of bodies) expect(body).not.toMatch(/\bnew\b|\.\d|[^\w)\]]-[2-9]/);
});
