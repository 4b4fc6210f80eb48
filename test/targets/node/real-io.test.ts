// What a run says of real I/O, and of whatever is thrown.
import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { createServer } from 'node:http';
import { bundleProgram } from '../../../targets/node/program/bundle.ts';
import { MachineSession } from '../../../targets/node/session/machine-session.ts';
import { textOfThrown } from '../../../tools/errors/thrown.ts';
import { statecade } from '../../support/command.ts';
import { replayed } from '../../support/machine.ts';
import { folderWith } from '../../support/project.ts';

const ADVICE = /does no real I\/O\. Give the actor .* a stand-in, .*provide.*`resolve NAME JSON`/;

/** Its actor's code is on line 3. */
const machineWith = (code, { imports = '', onError = '' } = {}) =>
  folderWith({
    'm.js': `import { fromPromise, setup } from 'xstate'; ${imports}
export default setup({ actors: {
  ask: fromPromise(async () => { await 0; ${code} }),
} }).createMachine({ id: 'm', initial: 'a', states: {
  a: { on: { go: 'b' } }, b: { invoke: { src: 'ask', onDone: 'c', ${onError} } }, c: { on: { go: 'a' } }, d: { on: { go: 'a' } },
} });`,
  })('m.js');

const run = (file, input) => statecade(['run', '-', '--machine', file], { input });

async function troublesOf(file) {
  const session = new MachineSession(await bundleProgram(file), { seed: 1 });
  session.obey({ type: 'send', event: { type: 'go' } });
  return session.troubles;
}

describe('real I/O', () => {
  const written = folderWith({})('written.txt');
  let connections = 0;
  const server = createServer((_, response) => response.end()).on(
    'connection',
    () => connections++,
  );
  beforeAll(() => once(server.listen(0, '127.0.0.1'), 'listening'));
  afterAll(() => void server.close());
  const filledIn = (code) =>
    code
      .replace('HOST', `127.0.0.1:${server.address().port}`)
      .replace('FILE', JSON.stringify(written));

  test.each([
    ['fetch', "await fetch('http://HOST/')"],
    ['fetch', "await globalThis.fetch('http://HOST/')"],
    ['WebSocket', "new WebSocket('ws://HOST/')"],
    ['EventSource', "new EventSource('http://HOST/')"],
    ['XMLHttpRequest', 'new XMLHttpRequest()'],
    ['indexedDB', "indexedDB.open('a')"],
    ['"node:fs"', "fs.writeFileSync(FILE, '')", "import fs from 'node:fs';"],
    ['"fs/promises"', "await writeFile(FILE, '')", "import { writeFile } from 'fs/promises';"],
    ['"node:http"', "http.get('http://HOST/')", "import * as http from 'node:http';"],
    ['"node:http"', "(await import('node:http')).get('http://HOST/')"],
  ])('%s is refused in %s, and a result stands in for it', async (name, ...[code, imports]) => {
    const file = machineWith(filledIn(code), { imports });
    const [{ text }, ...others] = await troublesOf(file);
    expect(text).toMatch(new RegExp(`in the actor ask, at \\S*m\\.js:3: .*${name}`));
    expect([text, others]).toEqual([expect.stringMatching(ADVICE), []]);
    replayed(await bundleProgram(file), 'resolve ask 1\nsend go\nexpect state c');
    // A request of the test's own comes after any that the machine had begun.
    connections = 0;
    await fetch(filledIn('http://HOST/'), { headers: { connection: 'close' } });
    expect([connections, existsSync(written)]).toEqual([1, false]);
  });

  test('sim, run and test each warn of it once, though the chart handles the error', async () => {
    const file = machineWith(filledIn("await fetch('http://HOST/')"), { onError: "onError: 'd'" });
    const [{ level, text }] = await troublesOf(file);
    expect([level, text]).toEqual(['warning', expect.stringMatching(/m\.js:3: fetch cannot/)]);
    const twice = await run(file, 'send go\nsend go\nsend go\nexpect state d');
    expect(twice).toMatchObject({ status: 0, stderr: `warning: ${text}\n` });
    const { stdout } = await statecade(['test', file, '--steps', '100']);
    expect(stdout.split(text)).toHaveLength(2);
  });

  test('a package that has the name of a module of Node is still used', async () => {
    const pathOf = folderWith({
      'node_modules/events/index.js': 'exports.own = 7;',
      'm.js': `import { createMachine } from 'xstate'; import { own } from 'events';
        export default createMachine({ context: { own } });`,
    });
    expect(replayed(await bundleProgram(pathOf('m.js')), '').frame().context).toEqual({ own: 7 });
  });
});

describe('a thrown value', () => {
  const loop: Record<string, unknown> = { big: 1n };
  loop.self = loop;

  test.each([
    [new RangeError('too far'), 'too far'],
    [new RangeError(), 'RangeError'],
    [{ message: 'busy', code: 503 }, '{"message":"busy","code":503}'],
    [Object.create(null), '{}'],
    [
      new (class Reply {
        status = 404;
      })(),
      'Reply {"status":404}',
    ],
    [[new Error('a')], '["Error: a"]'],
    [loop, '{"big":"1","self":"[seen above]"}'],
    [Symbol('s'), 'Symbol(s)'],
    [undefined, 'undefined'],
    ['', '""'],
  ])('number %# is written out', (value, text) => expect(textOfThrown(value)).toBe(text));

  test.each([
    ['{ code: 503 }', '{"code":503}'],
    ['undefined', 'undefined'],
  ])('%s reads the same in sim, run and test', async (value, text) => {
    const file = machineWith(`throw ${value};`);
    expect((await troublesOf(file))[0].text).toContain(`in the actor ask: ${text}\n`);
    expect((await run(file, 'send go')).stderr).toBe(`error: The program failed: ${text}\n`);
    const { stdout } = await statecade(['test', file, '--steps', '100']);
    expect(stdout).toContain(`FAILED: It threw ${text}.`);
  });
});
