// No command replaces a file that it did not write, or that has been edited since.
import { spawnSync } from 'node:child_process';
import { existsSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { writeSite } from '../../../targets/cli/site-folder.ts';
import { fingerprintOf, withoutSeal } from '../../../tools/output/seal.ts';
import { statecade } from '../../support/command.ts';
import { onFirmware } from '../../support/firmware.ts';
import { folderWith } from '../../support/project.ts';

const CONFIG = 'export const MS = 500;\n';
const LAMP = `import { createMachine } from 'xstate';
import { MS } from './config.js';
export default createMachine({
  initial: 'dark',
  states: {
    dark: { on: { press: 'lit', kick: { actions: () => { throw new Error('broken'); } } } },
    lit: { after: { [MS]: 'dark' } },
  },
});`;

let at;
beforeEach(() => (at = folderWith({ 'lamp.ts': LAMP, 'config.js': CONFIG })));

const read = (name) => readFileSync(at(name), 'latin1');
const edit = (name, change) => writeFileSync(at(name), change(read(name)), 'latin1');
const toCrlf = (text) => text.replaceAll('\n', '\r\n');
const run = (...args) => statecade(args, { cwd: at() });
const passes = async (running) => expect(await running).toMatchObject({ status: 0 });

async function leaves(name, cause, command) {
  const before = read(name);
  const { status, stderr } = await command();
  expect(stderr).toMatch(new RegExp(`${name} ${cause}.*nothing was changed. Move or delete it`));
  expect([status, read(name)]).toEqual([1, before]);
}

describe('compile', () => {
  const compile = (out = 'lamp.js') => run('compile', 'lamp.ts', '-o', out);
  const changeSource = () => edit('config.js', (text) => text.replace('500', '7000'));
  const dropFingerprints = () =>
    edit('lamp.js.map', (text) => text.replace(/,"x_statecade_files".*/, '}'));

  test('leaves a source file, even through a link', async () => {
    symlinkSync('config.js', at('link.js'));
    await leaves('config.js', 'was not written', () => compile('config.js'));
    await leaves('link.js', 'was not written', () => compile('link.js'));
    expect(readdirSync(at())).toEqual(['config.js', 'lamp.ts', 'link.js']);
  });

  test("leaves another tool's map, and then writes no module", async () => {
    writeFileSync(at('lamp.js.map'), '{"version":3}');
    await leaves('lamp.js.map', 'was not written', compile);
    expect(existsSync(at('lamp.js'))).toBe(false);
  });

  test.each(['lamp.js', 'lamp.js.map'])('leaves an edited %s', async (name) => {
    await compile();
    edit(name, (text) => text.replace('dark', 'dusk'));
    await leaves(name, 'has been edited', compile);
  });

  test.each([
    ['as it was written', () => {}],
    ['with CRLF', () => edit('lamp.js', toCrlf)],
    ['from version 0.1.0', dropFingerprints],
  ])('replaces its own module %s', async (_, change) => {
    await compile();
    change();
    changeSource();
    await passes(compile());
    expect(read('lamp.js')).toMatch(/7e3|7000/);
  });

  test.each([
    ['within', (text) => text.replace('var ', 'var mine,')],
    ['at its end', (text) => `${text}print(1);\n`],
  ])('leaves a module from version 0.1.0 that was edited %s', async (_, change) => {
    await compile();
    dropFingerprints();
    edit('lamp.js', change);
    await leaves('lamp.js', 'has been edited', compile);
  });

  test('writes through a link again and again', async () => {
    symlinkSync('real.js', at('lamp.js'));
    await compile();
    changeSource();
    await passes(compile());
    expect(read('real.js')).toMatch(/7e3|7000/);
  });

  test('gives standard output the module and nothing else', async () => {
    await compile();
    const script = '"$0" "$1" compile lamp.ts -o /dev/stdout > piped.js';
    const bin = `${process.cwd()}/bin/statecade.js`;
    expect(spawnSync('sh', ['-c', script, process.execPath, bin], { cwd: at() }).status).toBe(0);
    expect(read('piped.js')).toBe(read('lamp.js'));
  });
});

describe('test --out', () => {
  const FOUND = 'found/failure-1.txt';
  const search = () => run('test', 'lamp.ts', '--steps', '500', '--out', 'found');

  test('leaves an edited scenario, and still reports', async () => {
    await search();
    edit(FOUND, (text) => `${text}expect state dark\n`);
    await leaves(FOUND, 'has been edited', search);
    expect((await search()).stdout).toContain('broken');
  });

  test('replaces its own scenario, which `run` replays', async () => {
    await search();
    edit(FOUND, withoutSeal);
    expect((await search()).stderr).toBe('');
    edit(FOUND, toCrlf);
    edit('lamp.ts', (text) => text.replace('kick', 'drop'));
    expect((await search()).stderr).toBe('');
    expect(read(FOUND)).toContain('drop');
    expect((await run('run', FOUND)).stderr).toContain('broken');
  });
});

describe('wiring --out', () => {
  const draw = () => run('wiring', '--out', 'wiring.svg');

  test("leaves someone else's picture, and an edited one", async () => {
    await draw();
    edit('wiring.svg', (text) => text.replace('USB', 'Plug'));
    await leaves('wiring.svg', 'has been edited', draw);
    writeFileSync(at('wiring.svg'), '<svg/>');
    await leaves('wiring.svg', 'was not written', draw);
  });

  test.each([toCrlf, withoutSeal])('replaces its own after %p', async (change) => {
    await draw();
    edit('wiring.svg', change);
    writeFileSync(at('statecade.config.json'), '{ "matrix": { "kind": "ws2812" } }');
    await passes(draw());
    expect(read('wiring.svg')).toContain('WS2812');
  });
});

describe('site', () => {
  const scriptName = (text) => `app-${fingerprintOf(text).slice(0, 10)}.js`;
  const write = (text) =>
    writeSite(at('www'), new Map([[scriptName(text), text]]).set('charts/a.svg', text));
  const dropFingerprints = () =>
    edit('www/statecade-site.txt', (text) => text.replace(/ \w+$/gm, ''));

  test.each([() => {}, dropFingerprints])('replaces its own files, and no others', (change) => {
    write('old');
    change();
    writeFileSync(at('www/CNAME'), 'mine');
    write('new');
    expect(readdirSync(at('www'))).toEqual([
      'CNAME',
      scriptName('new'),
      'charts',
      'statecade-site.txt',
    ]);
  });

  test.each([() => {}, dropFingerprints])('deletes no edited file', (change) => {
    write('old');
    change();
    edit(`www/${scriptName('old')}`, () => 'mine');
    expect(() => write('new')).toThrow('has been edited');
    expect([read(`www/${scriptName('old')}`), read('www/charts/a.svg')]).toEqual(['mine', 'old']);
  });
});

onFirmware('emulate --flash', ({ flash }) => {
  test("leaves a file that merely has the size of a board's flash", async () => {
    const mine = 'x'.repeat(flash.length);
    writeFileSync(at('mine.bin'), mine);
    const { status, stderr } = await statecade(['emulate', '--flash', at('mine.bin')]);
    expect(stderr).toContain("is not a board's flash");
    expect([status, read('mine.bin') === mine]).toEqual([1, true]);
  });
});
