import { traverseFast } from '@babel/types';
import { link } from '../../../../targets/pico/board/virtual/link.ts';
import { treeToEspruino } from '../../../../tools/compiler/espruino/pipeline.ts';
import { filesIn } from '../../../../tools/compiler/espruino/split/files.ts';
import { tokenise } from '../../../../tools/compiler/espruino/tokens.ts';
import { parseModule } from '../../../../tools/compiler/espruino/tree.ts';
import { runOnNode } from './programs.ts';

/** A program that opens two machines twice each, and then runs what they have left behind. */
const programOf = (top, one, two = '') => `
  const later = [];
  ${top}
  const $oneLogic0 = (actor, event) => { print('one', actor); ${one} };
  const $twoLogic1 = (actor, event) => { print('two', actor); ${two} };
  $oneLogic0(1, [3, 4]); $twoLogic1(1, [5]); $oneLogic0(2, [3]); $twoLogic1(2, [6]);
  later.forEach((work) => work());`;

function split(source) {
  const file = parseModule(source);
  traverseFast(file, (node) => {
    const machineId = { $oneLogic0: 'one', $twoLogic1: 'two' }[node.name];
    if (typeof machineId === 'string') node.extra = { machineId };
    if (node.name === '$oneLogic0$idle') node.extra = { isMethod: true };
  });
  const { code } = treeToEspruino(file, { mangleProperties: true, split: ['one', 'two'] });
  return filesIn(code, '.bootcde');
}

const textOf = (files) => link(files.map(({ name, code }) => ({ name, bytes: tokenise(code) })));

/** Runs the program whole and split, and gives the files that hold the text "here". */
function placesOfMark(...parts) {
  const source = programOf(...parts);
  const files = split(source);
  expect(runOnNode(textOf(files))).toEqual(runOnNode(source));
  return files.filter(({ code }) => code.includes('here')).map(({ name }) => name);
}

const SAY = `const say = (x) => { print('here', x); print(x * 2); };`;
const LONG_SAY = `const say = (x) => { print('here'); ${'print(x, x + 1, x * 2);'.repeat(36)} };`;
const TWICE = 'say(actor); say(event[0]);';

test.each([
  ['a function that one machine calls', [SAY, TWICE], 'statecade-one'],
  [
    'one that a timer calls after its machine is gone',
    [SAY, `later.push(() => { ${TWICE} });`],
    'statecade-one',
  ],
  [
    'one that the actors of a machine share',
    [
      `const $oneLogic0$idle = () => print('here');`,
      'later.push($oneLogic0$idle, $oneLogic0$idle);',
    ],
    'statecade-one',
  ],
  ['a long one that two call', [LONG_SAY, TWICE, TWICE], 'statecade-say'],
  ['a short one that two call', [SAY, TWICE, TWICE], '.bootcde'],
  ['one that the rest calls too', [`${SAY} later.push(() => say(0));`, TWICE], '.bootcde'],
  ['one that is compared', [`${SAY} let last;`, 'print(last === say); last = say;'], '.bootcde'],
  ['one with a property', [SAY, 'say.n = (say.n ?? 0) + 1; say(say.n);'], '.bootcde'],
  [
    'a table that is read',
    [`const t = ['here', 1, 2];`, 'print(t[actor], t[actor - 1]);'],
    'statecade-one',
  ],
  [
    'a table that is written',
    [`const t = ['here', 1];`, 'print(t[actor - 1]); t[actor]++;'],
    '.bootcde',
  ],
  ['a table that grows', [`const t = ['here'];`, 'print(t.join()); t.push(actor);'], '.bootcde'],
  [
    'a table of tables',
    [`const t = [['here'], []];`, 'print(t[0].join()); t[0].push(1);'],
    '.bootcde',
  ],
  ['a variable', [`let text = 'here';`, 'print(text += actor);'], '.bootcde'],
  [
    'a machine that returns early',
    ['', `for (const x of event) if (x > actor + 2) return; print('here');`],
    'statecade-one',
  ],
])('%s works as before, from its place', (_, parts, place) => {
  expect(placesOfMark(...parts)).toEqual([place]);
});

test.each([
  ['sets a variable that the rest reads', `let n = 1; later.push(() => print(n));`, 'n = 2;'],
  ['changes an object of the rest', `const o = { n: 1 }; later.push(() => print(o.n));`, 'o.n++;'],
  ['reads a variable that is never assigned', 'let n = 5; print(n);', 'print(n);'],
  ['shares a constant', `const s = 'a long text'; print(s);`, 'print(s);'],
  ['shares a function that the rest calls once', `const f = (x) => print(x, 1); f(2);`, 'f(3);'],
  [
    'has a name that the start-up has too',
    `const own = (x) => x && own(print(x));
     (() => { const own = later.push(() => {}); print(own, own); })();`,
    'own(actor);',
  ],
  [
    "has the name that terser gives to another's field",
    `const o_n = [7, 8], o = { n: [1] };`,
    'print(o_n[actor - 1], o_n[0]);',
    'print(o.n[0]++, o.n[0]);',
  ],
])('a machine is compressed by itself, though it %s', (_, top, ...[one, two]) => {
  expect(placesOfMark(top, `print('here'); ${one}`, two)).toEqual(['statecade-one']);
});

test('no short name hides another', () => {
  const letters = [...'abcdefghijklmnopqrstuvwxyzABCDFGHIJKLMNOPQRSTUVWXYZ'];
  const all = letters.map((it) => `f${it}(${it})`).join();
  const top = letters.map(
    (it, at) => `const f${it} = (x) => (print(x), x > 9 ? f${it}(x - 9) : ${at});`,
  );
  const body = `const use = (${letters}) => print(${all}); use(actor, 11); use(...event);`;
  expect(placesOfMark(top.join('\n'), `${body} print('here');`, 'fa(3); fZ(12);')).toEqual([
    'statecade-one',
  ]);
});

test('a value that only the start reads is dropped, and one that is read later is not', () => {
  const top = `
    const early = [print('a'), 1], late = [print('b'), 2];
    const start = (at) => { print(early[at], early[at + 1]); later.push(() => print(late[at], late[1])); };
    start(0); start(later.length);`;
  expect(placesOfMark(top, `print('here');`)).toEqual(['statecade-one']);
  const [{ code }] = split(programOf(top, ''));
  const dropped = /[\w$=]+(?==0;$)/.exec(code)[0].split('=');
  const nameOf = (text) => new RegExp(`([\\w$]+)=\\[\\w+\\("${text}"`).exec(code)[1];
  expect([dropped.includes(nameOf('a')), dropped.includes(nameOf('b'))]).toEqual([true, false]);
});

test.each([
  'for (const x of [1, 2]) print(x);',
  'if (!later.length) { const y = later.concat(1); print(y[0], y.length); }',
])('the start may declare a variable as in %s', (top) => {
  expect(placesOfMark(top, `print('here');`)).toEqual(['statecade-one']);
});

test('an edit to one machine changes its file alone', () => {
  const [before, after] = [
    '',
    'const zebra = { fresh: event, actor }; later.push(() => print(zebra));',
  ].map((edit) =>
    split(programOf(LONG_SAY, TWICE + edit, `${TWICE} later.push(() => print({ old: actor }));`)),
  );
  const changed = after.filter(({ code }, at) => code !== before[at].code);
  expect(changed.map(({ name }) => name)).toEqual(['statecade-one']);
});

test.each(['statecade-ready', 'statecade-two'])('without %s, the error names it', (missing) => {
  const [boot, ...modules] = split(programOf('', ''));
  const texts = Object.fromEntries(
    modules.filter(({ name }) => name !== missing).map(({ name, code }) => [name, code]),
  );
  const storage = `var require = () => ({ read: (name) => (${JSON.stringify(texts)})[name] });`;
  expect(runOnNode(`${storage} try { ${boot.code} } catch (error) { print(error); }`).at(-1)).toBe(
    `No ${missing}`,
  );
});
