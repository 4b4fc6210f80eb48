import { readFileSync, writeFileSync } from 'node:fs';
import { bundleProgram } from '../../../targets/node/program/bundle.ts';
import { examine } from '../../../targets/node/program/evaluate.ts';
import { bundleModule } from '../../../tools/compiler/module.ts';
import { statecade } from '../../support/command.ts';
import { folderWith } from '../../support/project.ts';

const MARKED = [
  ['UTF-8', (text) => Buffer.from(`\ufeff${text}`)],
  ['UTF-16 LE', (text) => Buffer.from(`\ufeff${text}`, 'utf16le')],
  ['UTF-16 BE', (text) => Buffer.from(`\ufeff${text}`, 'utf16le').swap16()],
];
const windows1252 = (text) => Buffer.from(text, 'latin1');
const refusal = (name, line) => `${name} is not UTF-8 text, at line ${line}. Save it as UTF-8.`;

function savedAs(encode, files, names = Object.keys(files)) {
  const path = folderWith(files);
  for (const name of names) writeFileSync(path(name), encode(readFileSync(path(name), 'utf8')));
  return path;
}

describe('source files', () => {
  const SOURCES = {
    'fan.ts': `import { createMachine } from 'xstate';
      import { low } from './low.js';
      import limits from './limits.json';
      declare const show: (text: string) => void;
      export const texts: string[] = ['21°C', low, limits.high];
      export default createMachine({ id: 'fan', entry: () => show(texts.join()) });`,
    'low.js': `export const low = '5°C';`,
    'limits.json': '{\n"high": "30°C" }',
  };
  const compiled = async (path) => (await bundleModule(path('fan.ts'))).code;

  test.each(MARKED)('in %s with a mark mean the same, on Node and compiled', async (_, encode) => {
    const path = savedAs(encode, SOURCES);
    expect(examine(await bundleProgram(path('fan.ts'))).texts).toEqual(['21°C', '5°C', '30°C']);
    expect(await compiled(path)).toBe(await compiled(folderWith(SOURCES)));
  });

  test.each([
    ['fan.ts', 5],
    ['low.js', 1],
    ['limits.json', 2],
  ])('%s in Windows-1252 is refused by both bundlers', async (name, line) => {
    const path = savedAs(windows1252, SOURCES, [name]);
    const whole = new RegExp(`^\\S*/${refusal(name, line)}$`);
    await expect(bundleProgram(path('fan.ts'))).rejects.toThrow(whole);
    await expect(compiled(path)).rejects.toThrow(whole);
  });
});

describe('a config, a level and a scenario', () => {
  const FILES = {
    'statecade.config.json': '// 21°C\n{ "games": ["snake"] }',
    'steps.txt': 'wait 3000\n# 21°C\nshow\n',
  };
  const run = (path, file = 'steps.txt', input = '') =>
    statecade(['run', file, '--seed', '1'], { cwd: path(), input });

  test.each(MARKED)('in %s with a mark give the same frames', async (_, encode) => {
    const { stdout } = await run(folderWith(FILES));
    expect(JSON.parse(stdout).ms).toBe(3000);
    const path = savedAs(encode, FILES);
    expect(await run(path)).toEqual({ status: 0, stdout, stderr: '' });
    expect(await run(path, '-', encode(FILES['steps.txt']))).toMatchObject({ status: 0, stdout });
  });

  test.each([
    ['statecade.config.json', 1],
    ['steps.txt', 2],
  ])('%s in Windows-1252 is refused', async (name, line) => {
    expect(await run(savedAs(windows1252, FILES, [name]))).toMatchObject({
      status: 1,
      stderr: `error: ${refusal(name, line)}\n`,
    });
  });

  test('standard input in Windows-1252 is refused', async () => {
    expect(await run(folderWith(FILES), '-', windows1252(FILES['steps.txt']))).toMatchObject({
      status: 1,
      stderr: `error: ${refusal('Standard input', 2)}\n`,
    });
  });

  test('a level in Windows-1252 is refused', async () => {
    const path = savedAs(windows1252, { 'level.json': '{\n"name": "Café" }' });
    const { status, stderr } = await statecade(['level', 'check', 'level.json'], { cwd: path() });
    expect(status).toBe(1);
    expect(stderr).toContain(refusal('level.json', 2));
  });
});
