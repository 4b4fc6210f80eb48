import open from 'open';
import { defaultSavePath } from '../../node/save/save-file.ts';
import { startSimulator } from '../../node/server/index.ts';
import { bundlePage } from '../../web/bundle.ts';
import { configPathOf, loadSetup } from '../load-setup.ts';
import type { DeviceOptions } from '../options.ts';
import { withMemory } from '../with-memory.ts';

export interface SimOptions extends DeviceOptions {
  port?: number;
  open: boolean;
  stately?: boolean;
}

const untilStopped = (): Promise<unknown> =>
  new Promise((resolve) => process.once('SIGINT', resolve).once('SIGTERM', resolve));

function fileOptionsOf({ config, level = [] }: SimOptions): string[] {
  config = configPathOf(config);
  return [...(config ? ['--config', config] : []), ...level.flatMap((path) => ['--level', path])];
}

async function openBrowser(url: string): Promise<void> {
  const apologise = (): void => console.error('No browser could be opened. Open that address.');
  try {
    (await open(url)).on('error', apologise).on('exit', (code) => code && apologise());
  } catch {
    apologise();
  }
}

export async function sim(options: SimOptions): Promise<void> {
  const { port, seed, stately, save = defaultSavePath() } = options;
  const setup = await loadSetup(options);
  const page = await bundlePage();
  await withMemory(save, async (memory) => {
    const startedWith = fileOptionsOf(options);
    const simulator = await startSimulator({
      setup,
      memory,
      seed,
      port,
      stately,
      startedWith,
      page,
    });
    const stopped = untilStopped();
    console.log(`Statecade is running at ${simulator.url}\nPress Ctrl-C to stop it.`);
    if (options.open) await openBrowser(simulator.url);
    await stopped;
    await simulator.close();
  });
}
