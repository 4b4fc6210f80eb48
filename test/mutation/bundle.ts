// One script that holds the instrumented machines and the tests, and evaluates each on demand.
import { readdirSync, readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { build } from 'esbuild';
import { machineFiles } from './instrument.ts';

const FOLDER = 'test/machines';
const OTHERS = [
  'test/mutation/paths.ts',
  'test/targets/node/config/config.test.ts',
  'test/targets/node/config/level.test.ts',
];

/** The Pico's build is made from the files on disk, so it could say nothing about a mutant. */
const PICO = resolve('test/support/pico.ts');
const WITHOUT_PICO = `
  import { defaultSetup } from '../../targets/node/setup.ts';
  export const rgbSetup = () => ({ ...defaultSetup(), matrix: 'ws2812' });
  export const visible = JSON.stringify;
  export const expectSameOnPico = async () => {};
  export const builtFiles = () => { throw new Error('NEEDS_PICO'); };`;

const testFiles = () => [
  ...readdirSync(FOLDER)
    .map((name) => `${FOLDER}/${name}`)
    .filter((name) => name.endsWith('.test.ts')),
  ...OTHERS,
];

export async function bundle(sources) {
  const lazy = (file) => `require('./${file}')`;
  const contents = `
    exports.loadMachines = () => {
      ${machineFiles().map(lazy).join(';')};
      ${lazy('machines/console.ts')}.createConsole(Object.values(${lazy('machines/games/index.ts')}));
    };
    exports.files = { ${testFiles().map((file) => `'${file}': () => ${lazy(file)}`)} };`;
  const load = ({ path }) => ({
    loader: 'ts',
    contents: (path === PICO ? WITHOUT_PICO : (sources.get(path) ?? readFileSync(path, 'utf8')))
      // A script has no import.meta.
      .replaceAll('import.meta.url', JSON.stringify(pathToFileURL(path))),
  });
  const { outputFiles } = await build({
    stdin: { contents, resolveDir: process.cwd() },
    bundle: true,
    write: false,
    platform: 'node',
    format: 'cjs',
    packages: 'external',
    logLevel: 'error',
    plugins: [{ name: 'mutants', setup: (on) => on.onLoad({ filter: /\.ts$/ }, load) }],
  });
  // Packages arrive as their CommonJS builds, whose default export is a property.
  return outputFiles[0].text.replace(/(__toESM\(require\("[^"]+"\)), 1\)/g, '$1)');
}
