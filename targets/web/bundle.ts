// The page's three files, bundled in memory, so that there is no build step and nothing goes stale.
import { readFile } from 'node:fs/promises';
import { fileURLToPath } from 'node:url';
import { build, type BuildOptions } from 'esbuild';
import { TSCONFIG } from '../../tools/compiler/typescript.ts';
import type { Page } from '../node/server/server.ts';

const WEB = fileURLToPath(new URL('./', import.meta.url));

export async function bundle(
  entry: string,
  options: BuildOptions = {},
): Promise<Omit<Page, 'html'>> {
  const { outputFiles } = await build({
    absWorkingDir: WEB,
    entryPoints: { app: entry },
    outdir: '.',
    write: false,
    bundle: true,
    target: 'es2022',
    logLevel: 'silent',
    // Under node_modules esbuild reads no tsconfig.json, so it is never asked to.
    tsconfigRaw: TSCONFIG,
    jsx: 'automatic',
    jsxImportSource: 'preact',
    ...options,
  });
  const output = (name: string): string =>
    outputFiles!.find(({ path }) => path.endsWith(name))?.text ?? '';
  return { js: output('app.js'), css: output('app.css') };
}

/** The dialog for real boards, with the flasher in it. The page imports it when it is asked for. */
export const bundleDialog = async (): Promise<string> =>
  (await bundle('./boards/main.tsx', { format: 'esm', minify: true, loader: { '.css': 'text' } }))
    .js;

export const pageHtml = (): Promise<string> => readFile(`${WEB}index.html`, 'utf8');

export const bundlePage = async (): Promise<Page> => ({
  html: await pageHtml(),
  ...(await bundle('./main.tsx')),
});
