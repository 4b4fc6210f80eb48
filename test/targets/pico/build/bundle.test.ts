import { resolve } from 'node:path';
import { rollup, type Plugin } from 'rollup';
import { espruino } from '../../../../tools/compiler/espruino/index.ts';
import { tokenise } from '../../../../tools/compiler/espruino/tokens.ts';
import { foldTemplates } from '../../../../targets/pico/build/plugins/fold-templates.ts';
import { setupModule } from '../../../../targets/pico/build/plugins/setup-module.ts';
import { typescript } from '../../../../tools/compiler/typescript.ts';
import { checkFit, roomFor, SAVE_FILE_BYTES } from '../../../../targets/pico/build/storage.ts';
import { defaultSetup } from '../../../../targets/node/setup.ts';
import { UserError } from '../../../../tools/errors/user-error.ts';
import { built } from '../../../support/pico.ts';
import { runOnNode } from '../../../tools/compiler/espruino/programs.ts';

/** Builds `source` as if it were a file in machines/. */
async function build(source: string, plugins: Plugin[] = [], format: 'es' | 'cjs' = 'es') {
  const input = resolve('machines/entry.ts');
  const entry: Plugin = {
    name: 'entry',
    resolveId: (id) => (id === input ? id : null),
    load: (id) => (id === input ? source : null),
  };
  const bundle = await rollup({
    input,
    external: ['xstate'],
    treeshake: { moduleSideEffects: false },
    plugins: [
      entry,
      ...plugins,
      typescript(),
      foldTemplates(),
      espruino({ mangleProperties: true }),
    ],
  });
  return (await bundle.generate({ format })).output[0].code.trim();
}

test('types are stripped, and class fields belong to each instance', async () => {
  const code = await build(`
    class Bag { items: number[] = []; }
    const bag: Bag = new Bag(); bag.items.push(1);
    print(bag.items.length, new Bag().items.length);`);
  expect(runOnNode(code)).toEqual(['1 0']);
});

test('icons and wrapped text become plain strings, under any local name', async () => {
  const code = await build(`
    import { icon as drawing } from './icon.ts';
    import { wrapped } from './text.ts';
    print(drawing\`.#.....# .#....#.\`, wrapped\`Eat the food and
      avoid the walls\`);`);
  expect(code).toBe('print("AB","Eat the food and\\navoid the walls");');
});

test.each([
  ['icon`##`', /entry\.ts:1: icon`…` fails\.\s+An icon's row/],
  ['icon`${load()}`', /cannot hold \$\{…\}/],
])('%s is refused, with its file and line', async (template, message) => {
  const building = build(`import { icon } from './icon.ts'; print(${template});`);
  await expect(building).rejects.toThrow(UserError);
  await expect(building).rejects.toThrow(message);
});

test("the setup's keys are shortened and its text stays text", async () => {
  const about = '"); print(`${1}`); // \\ */';
  const setup = { ...defaultSetup(), games: [], content: { about } };
  const code = await build(
    `import { content, games } from 'statecade:setup';
     setTimeout(() => print(content.about, games.length), 0); load(content);`,
    [setupModule(setup)],
  );
  expect(code).not.toContain('about');
  expect(runOnNode(`var setTimeout = (f) => f(), load = () => {}; ${code}`)).toEqual([
    `${about} 0`,
  ]);
});

test('the plugin asks for the es format', async () => {
  await expect(build('print(1)', [], 'cjs')).rejects.toThrow('Set output.format to "es"');
});

test('the console builds into a boot file, a module for each game, and the file that arms it', async () => {
  const { files, code, readable, storageBytes } = await built();
  const names = files.map(({ name }) => name);
  expect([names[0], names.at(-1)]).toEqual(['.bootcde', 'statecade-ready']);
  const modules = [...defaultSetup().games, 'settings', 'snakeActor'];
  expect(names).toEqual(expect.arrayContaining(modules.map((id) => `statecade-${id}`)));
  expect(files.map(({ bytes }) => [...bytes.subarray(+(bytes[0] === 0x0a))])).toEqual(
    code.split('\n').map((it) => [...tokenise(it)]),
  );
  expect(storageBytes).toBeLessThanOrEqual(37_000);
  expect(storageBytes).toBe(roomFor(files));
  expect(readable).toContain('function createHd44780(');
  expect(code).not.toContain('createHd44780');
});

describe('Storage', () => {
  const file = (length: number) => ({ name: 'f', bytes: new Uint8Array(length) });

  test('a file takes a header and whole words', () => {
    expect(roomFor([file(1), file(8)])).toBe(32 + 4 + 32 + 8);
  });

  test('the files must leave room for the save file', () => {
    const fit = (length) => () => checkFit({ files: [file(length)], saveBytes: SAVE_FILE_BYTES });
    const room = 49_152 - SAVE_FILE_BYTES;
    expect(fit(room - 32)).not.toThrow();
    expect(fit(room - 31)).toThrow(UserError);
    expect(fit(room - 31)).toThrow("are 4 over the Pico's 49,152 bytes");
  });
});
