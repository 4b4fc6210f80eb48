// The files of the static site, by name.
import { createHash } from 'node:crypto';
import type { AnyStateMachine } from 'xstate';
import { Charts } from '../../../tools/debugger/charts.ts';
import type { Contents } from '../../../tools/output/seal.ts';
import { machinesMadeBy } from '../../node/program/evaluate.ts';
import { machineIn } from '../../node/program/machine.ts';
import type { Program } from '../../node/program/program.ts';
import type { MachineOptions } from '../../node/session/machine-session.ts';
import { OFFERS, type Made, type OfferName, type Offers } from '../../node/session/offers.ts';
import { Pictures } from '../../node/server/pictures.ts';
import { cartridgeOf, machinesOf, type ConfiguredSetup } from '../../node/setup.ts';
import { bundle, bundleDialog, pageHtml } from '../bundle.ts';
import type { Layout } from './changes.ts';

/** A host's cache may keep a file for long, so its name follows its contents. */
const nameFor = (stem: string, ending: string, contents: Contents): string =>
  `${stem}-${createHash('sha256').update(contents).digest('hex').slice(0, 10)}.${ending}`;

type Files = Map<string, Contents>;

/** What a site is made of. */
export interface Site {
  /** The module that runs the machines, and what it is given as SITE. */
  worker: string;
  data: object;
  machines: AnyStateMachine[];
  /** For a project that has a save. */
  layout?: Layout;
}

/** A program lists where its files lie on this computer, which is nobody else's business. */
const withoutPaths = (program: Program): Program => ({ ...program, files: [], written: [] });

/** Drawn ahead, since the layout engine is several times the size of all the rest. */
async function chartFiles(machines: AnyStateMachine[]): Promise<[string, string][]> {
  const [charts, pictures] = [new Charts(), new Pictures()];
  for (const machine of machines) charts.add(machine);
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

// A machine that is only spawned is named in no chart, so each site takes all that its programs make.

export function consoleSite(setup: ConfiguredSetup, seed?: number): Site {
  const own = Object.entries(setup.programs ?? {});
  const programs =
    setup.programs && Object.fromEntries(own.map(([id, it]) => [id, withoutPaths(it)]));
  const layout = layoutOf(setup);
  return {
    worker: './site/console-worker.ts',
    data: { setup: { ...setup, programs }, layout, seed },
    machines: [...machinesOf(setup), ...own.flatMap(([, program]) => machinesMadeBy(program))],
    layout,
  };
}

export const machineSite = (program: Program, options: MachineOptions): Site => ({
  worker: './site/machine-worker.ts',
  data: { program: withoutPaths(program), ...options },
  machines: [machineIn(program), ...machinesMadeBy(program)],
});

/** The files for real boards, and what the page is told of them. */
async function boardFiles(made: Map<OfferName, Made>): Promise<[Files, Offers?]> {
  const files: Files = new Map();
  if (!made.size) return [files];
  function add(stem: string, ending: string, contents: Contents): string {
    const name = nameFor(`boards/${stem}`, ending, contents);
    files.set(name, contents);
    return name;
  }
  const script = add('dialog', 'js', await bundleDialog());
  const offers: Offers = { type: 'offers', script, files: {} };
  for (const [name, it] of made)
    offers.files[name] =
      'problem' in it ? it : { url: add(name, OFFERS[name].ending, it.contents) };
  return [files, offers];
}

export async function siteFiles(site: Site, made = new Map<OfferName, Made>()): Promise<Files> {
  const [forBoards, offers] = await boardFiles(made);
  const { machines, layout } = site;
  const SITE = JSON.stringify(site.data);
  const worker = await bundle(site.worker, { minify: true, define: { SITE } });
  const workerName = nameFor('worker', 'js', worker.js);
  const define = {
    WORKER: JSON.stringify(workerName),
    LAYOUT: JSON.stringify(layout ?? null),
    OFFERED: JSON.stringify(offers ?? null),
  };
  const { js, css } = await bundle('./site/main.tsx', { minify: true, define });
  const [jsName, cssName] = [nameFor('app', 'js', js), nameFor('app', 'css', css)];
  const html = (await pageHtml()).replace('app.js', jsName).replace('app.css', cssName);
  return new Map<string, Contents>([
    ['index.html', html],
    [jsName, js],
    [cssName, css],
    [workerName, worker.js],
    ...(await chartFiles(machines)),
    ...forBoards,
  ]);
}
