import { gzipSync } from 'node:zlib';
import { siteFiles } from '../../web/site/build.ts';
import { loadProject } from '../load-project.ts';
import type { SetupOptions } from '../options.ts';
import { writeSite } from '../site-folder.ts';
import { warnOfJson } from '../warn-of-json.ts';

interface SiteOptions extends SetupOptions {
  out: string;
  seed?: number;
  input?: unknown;
}

export async function site(file: string | undefined, options: SiteOptions): Promise<void> {
  const { out, seed, input } = options;
  const project = await loadProject(file, options);
  const files = await siteFiles(await project.site({ seed, input }));
  await warnOfJson(project, file);
  writeSite(out, files);
  const bytes = [...files]
    .filter(([name]) => !name.startsWith('charts/'))
    .reduce((sum, [, text]) => sum + gzipSync(text).length, 0);
  console.log(
    `Wrote the site to ${out}. It loads ${Math.round(bytes / 1000)} KB, compressed, before it can be used.\n` +
      'Put that folder on any static host.',
  );
}
