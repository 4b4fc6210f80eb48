// Programs that some released JIT refuses or gets wrong as they are written. Each calls `print`.

/** The function under test is a property, so that the minifier keeps it and knows no argument. */
const program = (body: string, { before = '', parameters = 'x' } = {}): string => `
  ${before}
  global.subject = function (${parameters}) { 'jit'; ${body} };
  [3, 0, null].forEach((value) => print(global.subject(value)));`;

const many = (count: number, each: (index: number) => string): string =>
  Array.from({ length: count }, (_, index) => each(index)).join();

/** The build rewrites these, and they stay compiled. */
export const COMPILED: Record<string, string> = {
  'a float': program('return x * 0.25 > 0.5;'),
  'a folded float': program('return x > 1.5 * 1.5;'),
  'a negative number': program('return x * -3 + -1 + (x > -1001 ? -300 : 7);'),
  'a round thousand': program('return x * 1000 + 1;'),
  'numbers beyond 31 bits': program('return (x + 3000000001 > 0) + "," + (8589934593 - x) % 10;'),
  'a string that looks like a push and a pop': program(
    'return ("\\x01\\xb4\\x01\\xbcab" + x).charCodeAt(2);',
  ),
  '??': program('return (x ?? 5) + (print(x) ?? 1);'),
  'a test that the minifier turns into ??': program(
    'return x === null || x === undefined ? 5 : x;',
  ),
  void: program('return [void print(x)][0] === undefined;'),
  'an endless loop': program('var n = 0; while (true) if (++n > x) return n;'),
  'a shorthand property': program('return Object.values({ x }).length;'),
  'a key that is also a short name': program(
    `var y = x + 1; return Object.keys({ ${many(26, (n) => `'${(n + 10).toString(36)}': y`)} }).length + y;`,
  ),
  'a static method of one argument': program('return Array.isArray([x]) && Math.abs(x - 5);'),
  'a method of a built-in object': program('return JSON.stringify(x);'),
  'an operand that a call changes': program('return n + bump() + o.n * bump();', {
    before: 'let n = 1; const o = { n: 2 }, bump = () => (n += 10, o.n += 10, 1);',
  }),
  'an operand that is assigned next': program('return x + (x = print(x) || 5) + x;'),
  'a call of a function with new': program('return make(x).length;', {
    before: 'const make = (n) => new Uint8Array(n + 1);',
  }),
  'a call that reaches typeof through another': program('return outer(x, 1);', {
    before: 'const inner = (v) => typeof v, outer = (v) => inner(v) + v;',
  }),
  'a call, within an array, that makes an array': program('return [pair(x), 7].join();', {
    before: 'const pair = (v) => [v, 1];',
  }),
};

/** These are left to the interpreter. The key is what the warning names. */
export const INTERPRETED: Record<string, string> = {
  new: program('return new Uint8Array(x + 1).length;'),
  typeof: program('return typeof x;'),
  delete: program('global["k" + x] = 1; delete global["k" + x]; return global["k" + x];'),
  in: program('return "k" in global;'),
  instanceof: program('return [x] instanceof Array;'),
  throw: program('if (x > 5) throw x; return x;'),
  try: program('try { return x.y; } catch (error) { return 1; }'),
  switch: program('switch (x) { case 3: print(1); case 0: return 2; }'),
  break: program(
    'for (var n = 0; n < 5; n++) { for (var k = n; k--; ) print(k); if (n > x) break; } return n;',
  ),
  'for…of': program('for (var n of [x, 1]) print(n);'),
  'a function': program('return [1].map((n) => n + x)[0];'),
  'a regular expression': program('return /3/.test("" + x);'),
  'arguments or a rest parameter': program('return x + y.length;', { parameters: 'x, ...y' }),
  'an array or object within another': program('return [[x, 1], 2].join();'),
  'a member of a number or a boolean': program('return (~x).toString();'),
  'a getter or setter': program('return o.twice + x;', {
    before: 'const o = global.o = { n: 2, get twice() { return this.n * 2; } };',
  }),
  'over 30 arguments': program(`return Math.max(${many(31, (n) => `x + ${n}`)});`),
  'too many names and values at once': program(`${many(64, (n) => `v${n}++`)}; return v0 + x;`, {
    before: `let ${many(64, (n) => `v${n} = ${n}`)}; global.all = () => [${many(64, (n) => `v${n}`)}];`,
  }),
};
