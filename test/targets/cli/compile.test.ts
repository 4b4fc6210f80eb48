import { spawnSync } from 'node:child_process';
import { mkdtempSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { moduleIn } from '../../../targets/project/module-file.ts';
import { statecade } from '../../support/command.ts';
import { folderWith } from '../../support/project.ts';

async function compile(name, source, outName = 'out.js') {
  const folder = mkdtempSync(join(process.env.STATECADE_TEST_FOLDER, 'compile-'));
  const [file, out] = [join(folder, name), join(folder, outName)];
  writeFileSync(file, source);
  const run = await statecade(['compile', file, '-o', out]);
  return {
    ...run,
    map: () => JSON.parse(readFileSync(`${out}.map`, 'utf8')),
    code: () => readFileSync(out, 'latin1'),
  };
}

test('the example in the manual becomes a module that runs', async () => {
  const [, source] = /```ts\n(.*?)```/s.exec(readFileSync('docs/compiler.md', 'utf8'));
  const exports = {};
  const digitalWrite = jest.fn();
  const timers = { setTimeout: () => 1, clearTimeout: () => {} };

  const { status, code, map } = await compile('lamp.ts', source);
  new Function('exports', 'digitalWrite', 'LED1', ...Object.keys(timers), code())(
    exports,
    digitalWrite,
    'LED1',
    ...Object.values(timers),
  );
  const lamp = exports.createActor({ input: { ms: 500 } }).start();
  lamp.send({ type: 'press' });

  expect(status).toBe(0);
  expect(map()).toMatchObject({ version: 3, file: 'out.js' });
  expect(lamp.getSnapshot()).toMatchObject({
    value: 'lit',
    context: { presses: 1 },
    status: 'active',
  });
  expect(digitalWrite.mock.calls).toEqual([
    ['LED1', false],
    ['LED1', true],
  ]);
});

test('a file with no default export stands for its only machine', async () => {
  const text = `import { createMachine } from 'xstate';
    export const WATTS = 5, lamp = createMachine({ initial: 'dark', states: { dark: {} } });`;
  const exports = {};
  new Function('exports', (await moduleIn(folderWith({ 'lamp.js': text })('lamp.js'))).code)(
    exports,
  );
  expect(exports.createActor().start().getSnapshot().value).toBe('dark');
});

test.each([
  ['timer.js', /^warning: The Pico's firmware has a module called timer\./],
  ['egg-timer.js', /^$/],
])("an output called %s is held against the names of the firmware's modules", async (out, said) => {
  const text = `import { createMachine } from 'xstate'; export default createMachine({});`;
  expect(await compile('timer.ts', text, out)).toMatchObject({
    status: 0,
    stderr: expect.stringMatching(said),
  });
});

test.each([
  ['export default 5;', 'not an XState 5 machine'],
  ['export const lamp = 1;', 'exports no XState machine'],
])('"%s" is refused in plain words', async (source, message) => {
  expect(await compile('lamp.js', source)).toMatchObject({
    status: 1,
    stderr: expect.stringContaining(message),
  });
});

test('the exported Rollup plugins build a program of their own', () => {
  const script = `
    import { rollup } from 'rollup';
    import { charts, espruino } from 'statecade/rollup';
    const code = "import { createActor, createMachine } from 'xstate'; const m = createMachine({ entry: () => print('hello') }); createActor(m).start();";
    const source = { resolveId: (id) => (id === 'main' ? id : null), load: (id) => (id === 'main' ? code : null) };
    const bundle = await rollup({ input: 'main', plugins: [source, charts(), espruino()] });
    new Function('print', (await bundle.generate({ format: 'es' })).output[0].code)(console.log);`;
  const run = spawnSync(process.execPath, ['--input-type=module', '-e', script], {
    encoding: 'utf8',
  });
  expect(run).toMatchObject({ stdout: 'hello\n', stderr: '' });
});
