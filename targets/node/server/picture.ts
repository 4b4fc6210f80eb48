// A chart for a host that must keep running meanwhile.
import { once } from 'node:events';
import { readFile } from 'node:fs/promises';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { Worker } from 'node:worker_threads';
import type { AnyStateMachine } from 'xstate';
import type { Setup } from '../setup.ts';
import { pictureName, unseal } from '../../../tools/chart/export/seal.ts';

export interface DrawingJob {
  setup: Setup;
  id: string;
}

const pathOf = (relative: string): string => fileURLToPath(new URL(relative, import.meta.url).href);

/** A new thread does not inherit the TypeScript loader, and only tsx's ES module can register it. */
function startingCode(): string {
  const tsx = createRequire(import.meta.url)
    .resolve('tsx/esm/api')
    .replace(/\.cjs$/, '.mjs');
  return `import(${JSON.stringify(pathToFileURL(tsx).href)}).then(({ register }) => {
    register({ tsconfig: false });
    return import(${JSON.stringify(new URL('./draw-job.ts', import.meta.url).href)});
  });`;
}

/** A machine cannot cross to another thread, so the worker builds its own from the setup. */
async function drawInWorker(workerData: DrawingJob): Promise<string> {
  const worker = new Worker(startingCode(), { eval: true, workerData, execArgv: [] });
  const drawn = once(worker, 'message');
  // A drawing must not hold up Ctrl-C.
  worker.unref();
  const [svg] = (await drawn) as [string];
  return svg;
}

/** The picture in statecharts/ if it is current, and otherwise a new one. */
export async function pictureOf(machine: AnyStateMachine, setup: Setup): Promise<string> {
  const path = join(pathOf('../../../statecharts/'), pictureName(machine));
  const saved = await readFile(path, 'utf8').catch(() => undefined);
  return unseal(machine, saved) ?? drawInWorker({ setup, id: machine.id });
}
