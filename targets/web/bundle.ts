// The page's three files, bundled in memory, so that there is no build step and nothing goes stale.
import { readFile } from 'node:fs/promises';
import { fileURLToPath } from 'node:url';
import { build } from 'esbuild';
import type { Page } from '../node/server/server.ts';

const WEB = fileURLToPath(new URL('./', import.meta.url));

export async function bundlePage(): Promise<Page> {
  const { outputFiles } = await build({
    absWorkingDir: WEB,
    entryPoints: { app: './main.tsx' },
    outdir: '.',
    write: false,
    bundle: true,
    format: 'esm',
    target: 'es2022',
    logLevel: 'silent',
    // Under node_modules esbuild reads no tsconfig.json, so it is never asked to.
    tsconfigRaw: {},
    jsx: 'automatic',
    jsxImportSource: 'preact',
  });
  const output = (name: string): string =>
    outputFiles.find(({ path }) => path.endsWith(name))?.text ?? '';
  const html = await readFile(`${WEB}index.html`, 'utf8');
  return { html, js: output('app.js'), css: output('app.css') };
}
