// Random ordinary JavaScript, for comparing a build with V8.

/** Each letter after `@` stands for an expression of that type, and `%` for a new variable. */
const FORMS = {
  // Integers
  I: [
    '(@I + @I)',
    '(@I - @I * 2)',
    '((@I * @I) % 17)',
    '(@I ^ (@I >> 1))',
    '(@B ? @I : @I)',
    '(+@B)',
    'Math.max(@I, ...@L)',
    'Math.min(...@L, 9)',
    'Math.trunc(@I / 3)',
    'Math.round(@I / 2)',
    'Math.sign(@I)',
    'Math.floor(Math.sqrt(Math.abs(@I * 9)))',
    'Math.round(Math.hypot(@I, 4))',
    '((@I % 4) ** (@I & 3))',
    '(Math.imul(@I, 7) % 13)',
    'Math.floor(@I * 0.7)',
    '@L.length',
    '@S.length',
    '(@L.at(-1) ?? 0)',
    '(@L[@I & 3] ?? -1)',
    '@L.reduce((%, %%) => (% * 3 + %%) % 31, @I)',
    '@L.reduceRight((%, %%) => (% * 2 - %%) % 29, 0)',
    '@L.indexOf(@I)',
    '@L.lastIndexOf(@I)',
    '@L.findIndex((%) => % > @I)',
    '(@L.findLast((%) => % & 1) ?? 3)',
    '@S.indexOf(@S)',
    '@S.search(/\\d{2}|b+/)',
    '(@S.charCodeAt(@I & 3) % 10 || 0)',
    '(@S.match(/[ab]/g)?.length ?? 0)',
    '(+` 0${Math.abs(@I)}\\r\\n`)',
    'Number(String(@I))',
    'Math.round(parseFloat(`${@I}.3 V`) * 10)',
    '(parseInt(@S.slice(0, 2), 16) % 19 || 0)',
    '(+(@I / 8).toFixed(0))',
    'new Set(@L).size',
    '(@M.get(@I & 3) ?? 0)',
    '@M.size',
    '@O.x',
    '(@O.inner?.z ?? 5)',
    '(@O.on ? 1 : 2)',
    'Object.keys(@O).join().length',
    '(({ x: %, y: %% = 4 }) => % - %%)(@O)',
    '(([% = 1, , ...%%]) => % + %%.length)(@L)',
    '((%) => (%%) => % - %%)(@I)(@I)',
    '((%, %% = % + 1) => % + %%)(@I)',
    '((...%) => %.length)(@I, ...@L)',
    '((%) => { let %% = 0; for (const [key, value] of %) %% += key * value; return %%; })(@M)',
    '((%) => { const %% = []; for (let i = 0; i < 3; i++) %%.push(() => i * %); return %%[1]() + %%[2](); })(@I)',
    '((%) => { switch (% & 3) { case 0: return 7; case 1: %++; case 2: break; default: % = -%; } return %; })(@I)',
    '((%) => { try { if (% & 1) throw new RangeError(`at ${%}`); return %; } catch (%%) { return %%.message.length + %%.name.length; } })(@I)',
    '((%) => { %.y ??= 6; %.x ||= 2; return %.x + %.y; })(@O)',
    '((%) => new (class { #n = %; step = 2; get next() { return this.#n + this.step; } })().next)(@I)',
    '((%) => { class A { constructor(n) { this.n = n; } f() { return this.n; } } class B extends A { f() { return super.f() + 1; } } return new B(%).f(); })(@I)',
    'JSON.parse(JSON.stringify(@O)).x',
    'new Uint8Array(@L).reduce((%, %%) => (% + %%) % 37, 0)',
  ],
  // Booleans
  B: [
    '(@I < @I)',
    '(@S === @S)',
    '(@S < @S)',
    '(@B && !@B)',
    '@L.includes(@I)',
    '@L.some((%) => % === @I)',
    '@L.every((%) => % < 9)',
    '@S.includes(@S)',
    '@S.startsWith("a")',
    '/^-?\\d+$/.test(@S)',
    '/a.+b/i.test(@S)',
    'Number.isInteger(@I / 2)',
    'new Set(@L).has(@I)',
    '("y" in @O)',
  ],
  // Lists of integers
  L: [
    '[@I, @I, @I]',
    '[...@L, @I]',
    '[@I, ...@L.slice(1)]',
    '@L.map((%, %%) => % + %%)',
    '@L.filter((%) => % !== @I)',
    '@L.concat(@L).slice(-5)',
    '@L.sort((%, %%) => (% & 1) - (%% & 1))',
    '@L.toSorted((%, %%) => %% - %)',
    '@L.sort()',
    '@L.reverse()',
    '[@L, [@I]].flat()',
    '@L.flatMap((%) => (% & 1 ? [%, 0] : [])).slice(0, 6)',
    'Array.from({ length: @I & 3 }, (_, %) => % * @I)',
    'Array.from(@S, (%) => %.charCodeAt(0) % 7).slice(0, 6)',
    '[...new Set(@L)]',
    '[...@M.values()]',
    '[...@L.keys()]',
    '@S.split(/[-,]/).map((%) => %.length)',
    'Object.values({ a: @I, ...{ b: @I }, [`k${@I}`]: 1 })',
  ],
  // Strings
  S: [
    '`${@I}`',
    '`a${@I}-b`',
    '(@S + @S).slice(0, 9)',
    '@L.join()',
    '@S.toUpperCase()',
    '@S.slice(1, -1)',
    '@S.padStart(4, "0")',
    '` ${@S} `.trimEnd()',
    '@S.replace(/\\d+/g, (%) => %.length)',
    '@S.replaceAll("ab", "$&b")',
    '[...@S].reverse().join("")',
    '(@I / 4).toFixed(1)',
    'Math.abs(@I).toString(2)',
    'JSON.stringify(@L)',
  ],
  // Objects, with an integer `x`
  O: [
    '({ x: @I, y: @I })',
    '({ ...@O, x: @I })',
    '({ x: @I, inner: @B ? { z: @I } : undefined })',
    'Object.fromEntries([["x", @I], ["on", @B]])',
    '(({ y: %, ...%% }) => %%)(@O)',
  ],
  // Maps from integers to integers
  M: ['new Map(@L.map((%, %%) => [% & 3, %%]))', '@M.set(@I & 3, @I)', 'new Map(@L.entries())'],
};

/** The forms that end an expression. `@N` is an input or a small constant. */
const LEAVES = {
  I: ['@N'],
  B: ['(@N > @N)'],
  L: ['[@N, 3, @N]', '[2, @N, 11, @N]'],
  S: ['`${@N}`', '"ab"', '"b-12,a"', '`é${@N}`'],
  O: ['({ x: @N })'],
  M: ['new Map([[1, @N]])'],
};

const DEPTH = 3;

/**
 * An expression over `inputs`, which are expressions that give integers. It has no effects, cannot
 * throw, and gives an integer from −96 to 96. `random` gives numbers from 0 up to 1.
 */
export const randomExpression = (random: () => number, inputs: string[]): string => {
  const pick = <T>(choices: T[]): T => choices[Math.floor(random() * choices.length)];
  let variables = 0;
  const leaf = (): string =>
    inputs.length && random() < 0.7
      ? `((${pick(inputs)}) % 50)`
      : `(${pick([-7, -1, 0, 1, 2, 5, 12])})`;
  const expand = (type: string, depth: number): string => {
    if (type === 'N') return leaf();
    const isLast = depth <= 0 || (depth < DEPTH && random() < 0.25);
    const name = `v${variables++}`;
    return pick<string>((isLast ? LEAVES : FORMS)[type])
      .replace(/ % (?=\d)|%%?/g, (mark) => (mark[0] === ' ' ? mark : name + 'ab'[mark.length - 1]))
      .replace(/@(\w)/g, (_, inner) => expand(inner, depth - 1));
  };
  return `((${expand('I', DEPTH)}) % 97 | 0)`;
};
