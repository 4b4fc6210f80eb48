// The files of the static site, by name.
import { createHash } from 'node:crypto';
import { Charts } from '../../../tools/debugger/charts.ts';
import { machinesMadeBy } from '../../node/program/evaluate.ts';
import { Pictures } from '../../node/server/pictures.ts';
import { cartridgeOf, machinesOf, type ConfiguredSetup } from '../../node/setup.ts';
import { bundle, pageHtml } from '../bundle.ts';
import type { Layout } from './changes.ts';

/** A host's cache may keep a file for long, so its name follows its text. */
const nameFor = (stem: string, ending: string, text: string): string =>
  `${stem}-${createHash('sha256').update(text).digest('hex').slice(0, 10)}.${ending}`;

/** A program lists where its files lie on this computer, which is nobody else's business. */
function withoutPaths(setup: ConfiguredSetup): ConfiguredSetup {
  if (!setup.programs) return setup;
  const programs = Object.entries(setup.programs).map(
    ([id, it]) => [id, { ...it, files: [] as string[] }] as const,
  );
  return { ...setup, programs: Object.fromEntries(programs) };
}

/** Drawn ahead, since the layout engine is several times the size of all the rest. */
async function chartFiles(setup: ConfiguredSetup): Promise<[string, string][]> {
  const [charts, pictures] = [new Charts(), new Pictures()];
  // A machine that is only spawned is named in no chart.
  const spawned = Object.values(setup.programs ?? {}).flatMap(machinesMadeBy);
  for (const machine of [...machinesOf(setup), ...spawned]) charts.add(machine);
  const drawing = charts.views.map(async ({ key }): Promise<[string, string]> => [
    `charts/${key}.svg`,
    await pictures.of(key, charts.machineFor(key)!),
  ]);
  return Promise.all(drawing).finally(() => pictures.drawer.close());
}

export const layoutOf = (setup: ConfiguredSetup): Layout => ({
  places: Object.fromEntries(cartridgeOf(setup).games.map(({ key, places }) => [key, places])),
  ownKeys: setup.ownKeys ?? '',
});

export async function siteFiles(
  setup: ConfiguredSetup,
  seed?: number,
): Promise<Map<string, string>> {
  const layout = layoutOf(setup);
  const SITE = JSON.stringify({ setup: withoutPaths(setup), layout, seed });
  const worker = await bundle('./site/worker.ts', { minify: true, define: { SITE } });
  const workerName = nameFor('worker', 'js', worker.js);
  const define = { WORKER: JSON.stringify(workerName), LAYOUT: JSON.stringify(layout) };
  const { js, css } = await bundle('./site/main.tsx', { minify: true, define });
  const [jsName, cssName] = [nameFor('app', 'js', js), nameFor('app', 'css', css)];
  const html = (await pageHtml()).replace('app.js', jsName).replace('app.css', cssName);
  return new Map([
    ['index.html', html],
    [jsName, js],
    [cssName, css],
    [workerName, worker.js],
    ...(await chartFiles(setup)),
  ]);
}
