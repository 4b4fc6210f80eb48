import { gzipSync } from 'node:zlib';
import { siteFiles } from '../../web/site/build.ts';
import { loadSetup } from '../load-setup.ts';
import type { SetupOptions } from '../options.ts';
import { writeSite } from '../site-folder.ts';

export interface SiteOptions extends SetupOptions {
  out: string;
  seed?: number;
}

export async function site({ out, seed, ...options }: SiteOptions): Promise<void> {
  const files = await siteFiles(await loadSetup(options), seed);
  writeSite(out, files);
  const bytes = [...files]
    .filter(([name]) => !name.startsWith('charts/'))
    .reduce((sum, [, text]) => sum + gzipSync(text).length, 0);
  console.log(
    `Wrote the site to ${out}. It loads ${Math.round(bytes / 1000)} KB, compressed, before it can be played.\n` +
      'Put that folder on any static host.',
  );
}
