import { existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { attempt } from '../../../tools/errors/file-error.ts';
import { UserError } from '../../../tools/errors/user-error.ts';
import { siteFiles } from '../../web/site/build.ts';
import { loadSetup } from '../load-setup.ts';
import type { SetupOptions } from '../options.ts';

export interface SiteOptions extends SetupOptions {
  out: string;
  seed?: number;
}

/** Lists what this command wrote, so that the next run replaces just that. */
const MANIFEST = 'statecade-site.txt';
const OWN_NAME = /^(charts\/)?[\w-]+\.(html|js|css|svg)$/;

function writtenBefore(out: string): string[] {
  const path = join(out, MANIFEST);
  const names = existsSync(path) ? readFileSync(path, 'utf8').split(/\r?\n/) : [];
  return names.filter((name) => OWN_NAME.test(name));
}

export async function site({ out, seed, ...options }: SiteOptions): Promise<void> {
  const files = await siteFiles(await loadSetup(options), seed);
  attempt(`write to ${out}`, () => {
    const old = writtenBefore(out);
    const stranger = [...files.keys()].find(
      (name) => existsSync(join(out, name)) && !old.includes(name),
    );
    if (stranger) {
      throw new UserError(
        `${join(out, stranger)} was not written by "statecade site", so nothing was changed. ` +
          'Move it away, or give --out another folder.',
      );
    }
    mkdirSync(join(out, 'charts'), { recursive: true });
    for (const name of old) rmSync(join(out, name), { force: true });
    writeFileSync(join(out, MANIFEST), [...files.keys(), ''].join('\n'));
    for (const [name, text] of files) writeFileSync(join(out, name), text);
  });
  const bytes = [...files]
    .filter(([name]) => !name.startsWith('charts/'))
    .reduce((sum, [, text]) => sum + gzipSync(text).length, 0);
  console.log(
    `Wrote the site to ${out}. It loads ${Math.round(bytes / 1000)} KB, compressed, before it can be played.\n` +
      'Put that folder on any static host.',
  );
}
