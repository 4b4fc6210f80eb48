import { runInNewContext } from 'node:vm';
import { toEspruino } from '../../../../tools/compiler/espruino/index.ts';
import { detokenise, tokenise } from '../../../../tools/compiler/espruino/tokens.ts';
import { UserError } from '../../../../tools/errors/user-error.ts';
import { PROGRAMS, runOnNode } from './programs.ts';

const mangled = (source: string) => toEspruino(source, { mangleProperties: true });

describe('the built code prints what the source does', () => {
  test.each(Object.entries(PROGRAMS))('%s', (_, source) => {
    const expected = runOnNode(source);
    expect(expected).not.toEqual([]);
    expect(runOnNode(toEspruino(source))).toEqual(expected);
    expect(runOnNode(detokenise(tokenise(mangled(source))))).toEqual(expected);
  });
});

describe('what cannot be lowered is refused', () => {
  test.each([
    ['print`text`', 'a tagged template'],
    ['const a = load(); a = 2;', 'an assignment to a constant'],
    ['print(load().copyWithin(0, 1))', 'the array method copyWithin'],
    ['class List extends Array {} print(new List());', 'a class that extends Array'],
    ['const price = load() + "€"; print(price.length);', 'a character above 255'],
  ])('%s', (source, message) => {
    expect(() => mangled(source)).toThrow(UserError);
    expect(() => mangled(source)).toThrow(message);
  });

  test('a complaint shows the names of the source', () => {
    const source = 'setInterval((highScores) => highScores.copyWithin(), 9)';
    expect(() => mangled(source)).toThrow('highScores.copyWithin()');
  });
});

describe('the shape of the output', () => {
  test('constants are written where they are used', () => {
    const source = 'const A = 123456, B = A + 1; setInterval(() => print(B, B, B, B), 9);';
    expect(toEspruino(source)).toBe('setInterval(()=>print(123457,123457,123457,123457),9);');
  });

  test('true, false and undefined stay single tokens', () => {
    expect(toEspruino('print(true, false, undefined)')).toBe('print(true,false,undefined);');
  });

  test('a function that is used once is not moved into its caller', () => {
    const code = toEspruino(`
      function sum(items) { for (const item of [items, 1]) if (item) return item; }
      setInterval((items) => sum(items), 9);`);
    expect(code).toMatch(/^var (\w)=.*setInterval\((\w)=>\1\(\2\),9\);$/);
  });

  test('a field is updated in place, and a last return of nothing goes', () => {
    const code = toEspruino(`
      setInterval((o) => { if (o.on) { o.n = o.n + 1; print(o); return; } }, 9);
      setInterval((o) => { if (o.on) { print(o); o.n = 0; return; } for (const k of [o, 1]) print(k); }, 9);`);
    expect(code).toMatch(/\.n\+=1/);
    expect(code.match(/return/g)).toHaveLength(1);
  });

  test('the global that functions use most is defined first', () => {
    const code = toEspruino(`
      const rare = ['rare'], common = ['common'];
      setInterval(() => print(rare, common, common), 9);`);
    expect(code).toMatch(/^var \w=\["common"\],\w=\["rare"\]/);
  });

  test('a built-in that functions use twice is looked up once', () => {
    const code = toEspruino('setInterval((n) => Math.abs(n) + Math.abs(n + 1), 9)');
    expect(code.match(/Math\.abs/g)).toHaveLength(1);
  });

  test('a long branch keeps its braces, which Espruino skips quickly', () => {
    const code = toEspruino('setInterval((n) => { if (n) print(n + 1, n + 2, n + 3); }, 9)');
    expect(code).toMatch(/if\(\w\)\{print/);
  });

  test('a "jit" function reaches built-ins through aliases', () => {
    const code = toEspruino(`
      function f(n) { 'jit'; return peek8(n) + peek8(Math.abs(n)); }
      setInterval(() => f(1), 9);`);
    expect(code).toMatch(/\{"jit";return \w\(\w\)\+\w\(\w\(/);
  });
});

describe('property names', () => {
  test('are shortened only when asked', () => {
    expect(toEspruino('print({ score: 1 })')).toContain('score');
    expect(mangled('print({ score: 1 })')).toBe('print({a:1});');
  });

  test('stay if Espruino reads them, but only in a program that uses that part of it', () => {
    expect(mangled('analogWrite(A8, 1, { freq: 9 })')).toContain('freq');
    expect(mangled('print({ freq: 9 })')).not.toContain('freq');
  });

  test('stay if the program never sets them', () => {
    expect(mangled('print(new Date().getHours())')).toContain('getHours');
  });

  test('never become a name that a string uses', () => {
    expect(mangled('print({ score: 1 }, "a")')).toBe('print({b:1},"a");');
  });
});

describe('a module', () => {
  test.each([false, true])('sets its exports (mangleProperties: %s)', (mangleProperties) => {
    const source = `
      export const LIMIT = 3;
      export function twice(n) { return n * 2; }
      const hidden = 4;
      export { hidden as shown };
      export default () => LIMIT + hidden;`;
    const exports: Record<string, (n?: number) => number> = {};
    runInNewContext(toEspruino(source, { module: true, mangleProperties }), { exports });
    expect([exports.LIMIT, exports.twice(4), exports.shown, exports.default()]).toEqual([
      3, 8, 4, 7,
    ]);
  });

  test('has to be asked for', () => {
    expect(() => toEspruino('export const a = load();')).toThrow('build it as a module');
  });
});
