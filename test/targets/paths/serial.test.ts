// Serial input that the search makes up.
import { textsMatching } from '../../../targets/paths/serial/pattern.ts';
import { CLEAN, saying, stepsOf, tested } from '../../support/tested.ts';

const byLine = (code, ending = '\\n') => `let pending = '';
Serial2.on('data', (text) => {
  const lines = (pending + text).split('${ending}');
  pending = lines.pop();
  for (const line of lines) { ${code} }
});`;

/** Nothing but the port can tell it to go, since its event is never sent from outside. */
const listening = (code, more = '') =>
  tested(
    `Serial2.setup(9600, { tx: A2, rx: A3 });
let isAsked = false;
const go = () => (isAsked = true);
${code}
${more}
export default createMachine({
  initial: 'idle',
  states: { idle: { on: { look: { guard: () => isAsked, target: 'done' } } }, done: { type: 'final' } },
});`,
    { steps: 300 },
  );

test.each([
  [
    'words, and a number',
    byLine(`const [a, b, c] = line.split(','); if (a === 'set' && b === 'fan' && +c === 40) go();`),
  ],
  [
    'a prefix',
    byLine(`if (line.startsWith('T=') && parseInt(line.slice(2)) === 300) go();`, '\\r\\n'),
  ],
  [
    'a pattern',
    byLine(`const it = /^(?:led|fan) (\\d+)$/.exec(line); if (it && it[1] == 7) go();`),
  ],
  [
    'characters that are polled',
    `let line = '';
setInterval(() => { for (const c of Serial2.read()) if (c === ';') { if (line.toUpperCase() === 'GO') go(); line = ''; } else line += c; }, 50);`,
  ],
])('it finds a command of %s', async (_, code) => {
  expect(await listening(code)).toMatchObject({ ...CLEAN, doubts: [] });
});

test.each([
  [
    'a command without its argument',
    byLine(`const [word, name] = line.split(' '); if (word === 'name') name.trim();`),
    ['type Serial2 "name\\n"'],
  ],
  [
    'an unknown word that is looked up',
    byLine(`({ go, '': go })[line.split(' ')[0]].call();`),
    [expect.stringContaining('qzx')],
  ],
  [
    'a line in two pieces',
    `setInterval(() => { const text = Serial2.read(); if (text.trim() === 'stop') go(); else if (text[0] + text.length === 's2') null.x; }, 50);`,
    [expect.stringMatching(/^type Serial2 "s/), expect.stringMatching(/^wait/)],
  ],
])('a throw on %s fails', async (_, code, steps) => {
  expect((await listening(code)).failures.map(stepsOf)).toEqual([steps]);
});

test('a throw that only made-up text causes is not counted', async () => {
  const { failures, doubts } = await listening(byLine(`if (JSON.parse(line).go) go();`));
  expect([failures, doubts.slice(0, 1)]).toEqual([[], saying('text that was made up')]);
});

test("nothing is typed at a part's port", async () => {
  const modem = `export const parts = { modem: { part: { create: () => ({}) }, bus: 'Serial2' } };`;
  expect((await listening(byLine('null.x;'), modem)).failures).toEqual([]);
});

test.each([
  [/^(on|off)( now)?$/, ['on now', 'off now', 'on', 'off']],
  [/^\$GP[A-Z]{3},(?<n>-?\d+)\s*\*/, ['$GPAAA,-5 *']],
  [/(?!a)a/, []],
])('text for %s', (pattern, texts) => {
  expect(textsMatching(pattern, '5')).toEqual(texts);
});
