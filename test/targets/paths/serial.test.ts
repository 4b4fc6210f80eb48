// Serial input that the search makes up.
import { textsMatching } from '../../../targets/paths/serial/pattern.ts';
import { CLEAN, saying, stepsOf, tested } from '../../support/tested.ts';

const byLine = (code, ending = '\\n') => `let pending = '';
Serial2.on('data', (text) => {
  const lines = (pending + text).split('${ending}');
  pending = lines.pop();
  for (const line of lines) { ${code} }
});`;

/** Only the port can make it go, since its events come from the machine itself. */
const listening = (code, more = '') =>
  tested(
    `Serial2.setup(9600, { tx: A2, rx: A3 });
${more}
export default createMachine({
  invoke: { src: fromCallback(({ sendBack }) => {
    const go = (way) => sendBack({ type: 'go', way });
    go();
    ${code}
  }) },
  on: { go: [${[...code.matchAll(/go\((\d)\)/g)].map(([, way]) => `{ guard: ({ event }) => event.way === ${way} }`)}] },
});`,
    { steps: 300 },
  );

test('it finds commands of words and numbers, with a prefix, and by a pattern', async () => {
  const code = `const [a, b, c] = line.split(',');
    if (a === 'set' && b === 'fan' && +c === 40) go(1);
    if (line.startsWith('T=') && parseInt(line.slice(2)) === 300) go(2);
    if (/^(?:led|fan) (\\d+)$/.exec(line)?.[1] == 7) go(3);`;
  expect(await listening(byLine(code, '\\r\\n'))).toMatchObject({ ...CLEAN, doubts: [] });
});

test('a missing argument, an unknown key and any argument of the right length count', async () => {
  const { failures } = await listening(
    byLine(`const [word, name] = line.split(' ');
      if (word === 'name') name.trim();
      else if (word === 'pin') name?.length === 6 && name !== '000000' && null.pin;
      else if (word) ({ go })[word].call();`),
  );
  const causes = failures.map(({ message }) => /reading '(\w+)'/.exec(message)[1]);
  expect(causes.sort()).toEqual(['call', 'pin', 'trim']);
  expect(failures.map(stepsOf)).toContainEqual(['type Serial2 "name\\n"']);
});

test('a polled port gets its own line ending, and a line in two pieces', async () => {
  const report = await listening(`let line = '';
    setInterval(() => {
      const text = Serial2.read();
      for (const c of text) if (c !== ';') line += c; else { if (line.toUpperCase() === 'STOP') go(1); line = ''; }
      if (text.length * text.charCodeAt(0) === 2 * 83) null.half;
    }, 50);`);
  expect(report).toMatchObject({ ...CLEAN, failures: saying("'half'") });
});

test('a throw that only made-up text causes is not counted', async () => {
  const { failures, doubts } = await listening(byLine(`JSON.parse(line).command.trim();`));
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
