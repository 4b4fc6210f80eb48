// Writes what `import … from 'statecade'` finds in another project: types that need no special
// tsconfig, and code for test runners. The commands use machines/index.ts itself.
// It also writes the types of each board.
import { readFileSync, writeFileSync } from 'node:fs';
import { build } from 'esbuild';
import { rollup } from 'rollup';
import { dts } from 'rollup-plugin-dts';
import { BOARDS } from '../targets/boards/index.ts';
import { typesOf } from './board-types.ts';

const ENTRY = 'machines/index.ts';
const TYPES_ENTRY = 'lib/exported-types.ts';

const bannerFor = (entry: string): string => `// Made from ${entry} by \`npm run generate\`.`;

async function code(entry: string): Promise<string> {
  const { outputFiles } = await build({
    entryPoints: [entry],
    bundle: true,
    platform: 'node',
    packages: 'external',
    banner: { js: bannerFor(entry) },
    write: false,
  });
  return outputFiles[0].text;
}

async function types(): Promise<string> {
  const bundle = await rollup({ input: TYPES_ENTRY, external: 'xstate', plugins: [dts()] });
  return (await bundle.generate({ banner: bannerFor(TYPES_ENTRY) })).output[0].code;
}

const files = {
  // CommonJS, which both kinds of module can load.
  'lib/statecade.cjs': await code(ENTRY),
  'lib/studio.cjs': await code('tools/chart/studio/index.ts'),
  'lib/statecade.d.cts': await types(),
  ...Object.fromEntries(Object.values(BOARDS).map((it) => [`lib/${it.key}.d.ts`, typesOf(it)])),
};
for (const [path, text] of Object.entries(files)) {
  if (!process.argv.includes('--check')) writeFileSync(path, text);
  else if (readFileSync(path, 'utf8') !== text) {
    console.error(`${path} is stale. To fix it, run: npm run generate`);
    process.exitCode = 1;
  }
}
