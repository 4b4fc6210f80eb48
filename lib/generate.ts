// Writes what `import … from 'statecade'` finds in another project: types that need no special
// tsconfig, and code for test runners. The commands use machines/index.ts itself.
import { readFileSync, writeFileSync } from 'node:fs';
import { build } from 'esbuild';
import { rollup } from 'rollup';
import { dts } from 'rollup-plugin-dts';

const ENTRY = 'machines/index.ts';
const BANNER = `// Made from ${ENTRY} by \`npm run generate\`.`;

async function code(): Promise<string> {
  const { outputFiles } = await build({
    entryPoints: [ENTRY],
    bundle: true,
    platform: 'node',
    packages: 'external',
    banner: { js: BANNER },
    write: false,
  });
  return outputFiles[0].text;
}

async function types(): Promise<string> {
  const bundle = await rollup({ input: ENTRY, external: 'xstate', plugins: [dts()] });
  return (await bundle.generate({ banner: BANNER })).output[0].code;
}

// CommonJS, which both kinds of module can load.
const files = { 'lib/statecade.cjs': await code(), 'lib/statecade.d.cts': await types() };
for (const [path, text] of Object.entries(files)) {
  if (!process.argv.includes('--check')) writeFileSync(path, text);
  else if (readFileSync(path, 'utf8') !== text) {
    console.error(`${path} is stale. To fix it, run: npm run generate`);
    process.exitCode = 1;
  }
}
