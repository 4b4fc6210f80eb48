import fc from 'fast-check';
import { toEspruino } from '../../../../tools/compiler/espruino/index.ts';
import { exactly } from '../../../../tools/compiler/espruino/passes/fractions.ts';
import { onEachInterpreter } from '../../../targets/pico/interpreter/available.ts';
import { runOnNode } from './programs.ts';
import { printedOn } from './run.ts';

/** Those that Espruino's lexer would misread. Each prints only ASCII. */
const PROGRAMS = Object.entries({
  'strings and patterns straight after code that is skipped': `
    const say = (text) => print('said', text);
    const f = (type, list) => {
      if (type === 'go') { say(1); say(2); list.push(type); return; }
      'add'.startsWith(type) && say('after a block');
      if (!list) return;
      'a,b'.split(',').forEach(say);
      for (const it of list) say(it);
      /d+/.test(type) && say('after a loop');
      switch (type) { case 'none': say(0); case 'add': 'xy'.split('').forEach(say); }
      try { say(type); } catch { list.pop(); }
      'end'.split('n').forEach(say);
    };
    f('add', []); f('go', []); f('a');`,
  'names in Latin-1': `
    const états = { fermé: 1, 'déjà vu': 2, öffnen() { return this.fermé; } };
    class Tür { größe = 3; schließen() { return this.größe; } }
    const f = (clé) => print(états[clé], clé.length, clé === 'fermé', clé.charCodeAt(4), /é$/.test(clé));
    Object.keys(états).slice(0, 2).forEach(f); print(états.öffnen(), new Tür().schließen());`,
  'names beyond Latin-1': `
    const 状態 = { 待機: 1, 'работа': 2, '🔥': 3, 開く() { return this.待機; } };
    const f = (名) => { const { 待機 } = 状態; print(状態[名], 名 === '待機', \`\${名}€\` === '🔥' + '€', 待機, 状態.開く()); };
    Object.keys(状態).slice(0, 3).forEach(f); f('работа');`,
  'commas in an index or a case, and slashes': `
    const f = (list, n) => {
      print(list[(n++, n & 1)], n++ / 2, n-- / 2, 4 / 2);
      switch (n) { case (0, 2): print('two'); }
      for (; n--; ) /1/.test(n) && print(n);
    };
    f([5, 6], 1); f([7, 8], 2);`,
  fractions: `
    const f = (n) => print(n / 10 === 0.3, n / 10 >= 0.7, Math.floor(n * 0.7 * 10), n * 1e-7 * 1e7 === n, n / 3 === 2.3333333333333335);
    [3, 7, 10].forEach(f);`,
});

test.each(PROGRAMS)('%s mean the same when built, and are escaped to ASCII', (_, source) => {
  const code = toEspruino(source, { mangleProperties: true });
  expect(runOnNode(code)).toEqual(runOnNode(source));
  expect(code).toMatch(/^[ -~]+$/);
});

test('a statement never starts with a string or a pattern', () => {
  const code = toEspruino(PROGRAMS[0][1]);
  expect(code).toContain('("xy").split');
  expect(code).not.toMatch(/[;{}]["/]/);
});

test('any number can be written with integers alone', () => {
  const positive = fc.double({ min: Number.MIN_VALUE, noNaN: true, noDefaultInfinity: true });
  const short = fc.integer({ min: 1 }).map((it) => it / 1000);
  for (const value of fc.sample(fc.oneof(positive, short), { numRuns: 500, seed: 1 })) {
    const parts = exactly(value).split(/(?=[*/])/);
    const integers = parts.map((it) => Number(it.replace(/[*/]/, '')));
    expect(integers.every(Number.isSafeInteger)).toBe(true);
    expect(integers.reduce((all, it, at) => (parts[at][0] === '/' ? all / it : all * it))).toBe(
      value,
    );
  }
});

test('a build can refuse every character above 255', () => {
  expect(() => toEspruino('print("€")', { wideCharacters: false })).toThrow('above 255');
});

onEachInterpreter('what the lexer would misread', (interpreter) => {
  test.each(PROGRAMS)('%s, as text and as tokens', async (_, source) => {
    const code = `${toEspruino(source)};print('END')`;
    expect(await printedOn(interpreter, code, true)).toEqual(runOnNode(source));
    expect(await printedOn(interpreter, code)).toEqual(runOnNode(source));
  });
});
