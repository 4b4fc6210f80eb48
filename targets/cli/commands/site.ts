import { gzipSync } from 'node:zlib';
import { whyNotOffered, type Made, type OfferName } from '../../node/session/offers.ts';
import { tryToMake, type Makers } from '../../project/offers.ts';
import { siteFiles } from '../../web/site/build.ts';
import { loadProject, type ProjectOptions } from '../load-project.ts';
import { writeSite } from '../site-folder.ts';
import { warnOfJson } from '../warn-of-json.ts';
import { warn } from '../warn.ts';

interface SiteOptions extends ProjectOptions {
  out: string;
  seed?: number;
  input?: unknown;
  boards: boolean;
}

async function makeAll(makers: Makers): Promise<Map<OfferName, Made>> {
  const all = new Map<OfferName, Made>();
  for (const name of Object.keys(makers) as OfferName[]) {
    const made = await tryToMake(makers[name]!);
    if ('problem' in made) warn(whyNotOffered(name, made.problem));
    all.set(name, made);
  }
  return all;
}

export async function site(file: string | undefined, options: SiteOptions): Promise<void> {
  const { out, seed, input } = options;
  const project = await loadProject(file, options);
  const simulator = await project.site({ seed, input });
  const made = await makeAll(options.boards ? project.offers({ input }) : {});
  const files = await siteFiles(simulator, made);
  await warnOfJson(project, file);
  writeSite(out, files);
  const bytes = [...files]
    .filter(([name]) => !/^(charts|boards)\//.test(name))
    .reduce((sum, [, text]) => sum + gzipSync(text).length, 0);
  console.log(
    `Wrote the site to ${out}. It loads ${Math.round(bytes / 1000)} KB, compressed, before it can be used.\n` +
      'Put that folder on any static host.',
  );
}
