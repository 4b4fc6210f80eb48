import { parse } from '@babel/parser';
import * as t from '@babel/types';
import fc from 'fast-check';
import { minify_sync as terser } from 'terser';
import { detokenise, tokenise } from '../../../../tools/compiler/espruino/tokens.ts';
import { UserError } from '../../../../tools/errors/user-error.ts';

const SEEDED = { seed: 29, numRuns: 500 };

const bytesOf = (code: string) => Buffer.from(tokenise(code)).toString('latin1');
const roundTrip = (code: string) => detokenise(tokenise(code));
const valueOf = (code: string): unknown => (0, eval)(code);

test.each([
  ['keywords and operators are one byte', 'if(a===b)a=this??null', '\xa3(a\x8bb)a=\xaf\xd0\xb6'],
  ['words keep the space between them', 'f({get x(){}})', 'f({get x(){}})'],
  ['comments and spaces go', 'a /* b */ ( c ) // d', 'a(c)'],
  ['a digit is smaller as text', 'f(0,7,10)', 'f(\xd3,7,\xd4\x0a)'],
  ['wide and negative integers are raw', 'f(1e3,-1,-200)', 'f(\xd5\xe8\x03,\xd4\xff,\xd5\x38\xff)'],
  ['a large integer does not become a float', 'f(1e5)', 'f(100000)'],
  ['strings are raw', 'f("a\\n")', 'f(\xd1\x02a\n)'],
  ['a directive is a string', '()=>{"jit";}', '()\xa2{\xd1\x03jit;}'],
  ['signs stay apart', 'a- -b+ +c', 'a- -b+ +c'],
  ['minus zero keeps its sign', 'f(-0)', 'f(-\xd3)'],
  ['a dividend that would start a regular expression is bracketed', 'a++/2', '(a\x98)/2'],
  ['a regular expression that would be a division is bracketed', 'if(a)/b/.c', '\xa3(a)(/b/).c'],
  ['a sequence as an index is bracketed', 'a[b,c]', 'a[(b,c)]'],
])('%s', (_, code, bytes) => {
  expect(bytesOf(code)).toBe(bytes);
});

test('any string of bytes survives', () => {
  const strings = fc.uint8Array({ maxLength: 600, size: 'max' });
  fc.assert(
    fc.property(strings, (bytes) => {
      const text = String.fromCharCode(...bytes);
      expect(valueOf(roundTrip(`(${JSON.stringify(text)})`))).toBe(text);
    }),
    SEEDED,
  );
});

test('any number survives', () => {
  const numbers = fc.oneof(fc.integer({ min: -40_000, max: 40_000 }), fc.double({ noNaN: true }));
  fc.assert(
    fc.property(numbers, (value) => {
      expect(valueOf(roundTrip(Object.is(value, -0) ? '-0' : `${value}`))).toBe(value);
    }),
    SEEDED,
  );
});

test('any minified expression keeps its syntax tree', () => {
  const atoms = 'a a++ --a a.of a.in 0 1 -1 300 .5 "s" /r/g this null {} `t${a}`'.split(' ');
  const unary = fc.constantFrom(...'- + ! ~ typeof void'.split(' '));
  const binary = fc.constantFrom(...'+ - * / % < > <= << >>> === != & && | ^ ?? in ,'.split(' '));
  const { expression } = fc.letrec<{ expression: string }>((tie) => {
    const inner = tie('expression').map((code) => `(${code})`);
    return {
      expression: fc.oneof(
        { maxDepth: 4 },
        fc.constantFrom(...atoms),
        fc.tuple(unary, inner).map((parts) => parts.join(' ')),
        fc.tuple(inner, binary, inner).map((parts) => parts.join(' ')),
        fc.tuple(inner, inner, inner).map(([a, b, c]) => `${a} ? ${b}.x : a[${c}]`),
      ),
    };
  });
  fc.assert(
    fc.property(expression, (source) => {
      const code = terser(`f((${source}))`, { compress: false, mangle: false }).code!;
      expect(t.isNodesEquivalent(parse(roundTrip(code)).program, parse(code).program)).toBe(true);
    }),
    { ...SEEDED, numRuns: 2000 },
  );
});

test('a line break still stands for a semicolon', () => {
  expect(valueOf(roundTrip('{ let a = 1\nlet b = a\n++b\nb }'))).toBe(2);
});

test('high bytes in a template or a regular expression are not taken for tokens', () => {
  expect(valueOf(roundTrip('`é${1}`.replace(/é/, "e")'))).toBe('e1');
});

test.each([
  ['f("5 €")', 'The character "€" in "5 €"'],
  ['f(/€/)', 'The character "€"'],
  ['var café', 'cannot read the name "café"'],
  [`f("${'x'.repeat(65_536)}")`, 'A string of 65536 bytes'],
])('refuses what Espruino cannot hold (%#)', (code, message) => {
  expect(() => tokenise(code)).toThrow(UserError);
  expect(() => tokenise(code)).toThrow(message);
});

test('damaged bytes are an error', () => {
  expect(() => detokenise(Uint8Array.of(0xd1, 5, 65))).toThrow('ends inside a token');
  expect(() => detokenise(Uint8Array.of(65, 0xff))).toThrow('Byte 255 at offset 1');
});
