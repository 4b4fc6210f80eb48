import open from 'open';
import { printable } from '../../../tools/errors/printable.ts';
import type { FlashMemory } from '../../node/flash-memory.ts';
import { defaultSavePath } from '../../node/save/save-file.ts';
import { startSimulator } from '../../node/server/index.ts';
import { bundlePage } from '../../web/bundle.ts';
import { configPathOf } from '../load-setup.ts';
import type { DeviceOptions } from '../options.ts';
import { keepLoaded, loadFirst } from '../sim/project.ts';
import { withMemory } from '../with-memory.ts';

export interface SimOptions extends DeviceOptions {
  port?: number;
  open: boolean;
  stately?: boolean;
  input?: unknown;
}

const untilStopped = (): Promise<unknown> =>
  new Promise((resolve) => process.once('SIGINT', resolve).once('SIGTERM', resolve));

const flagsFor = (options: Record<string, string | number | string[] | undefined>): string[] =>
  Object.entries(options).flatMap(([name, values = []]) =>
    [values].flat().flatMap((value) => [`--${name}`, String(value)]),
  );

const forShell = (word: string): string =>
  /^[\w./:=@+-]+$/.test(word) ? word : `'${printable(word).replaceAll("'", "'\\''")}'`;

function commandFor(file: string | undefined, options: SimOptions): string {
  const { save, seed, config, level, matrix, input } = options;
  const flags = flagsFor({ save, seed, config, level, matrix, input: JSON.stringify(input) });
  return ['statecade', 'sim', ...(file ? [file] : []), ...flags].map(forShell).join(' ');
}

async function openBrowser(url: string): Promise<void> {
  const apologise = (): void => console.error('No browser could be opened. Open that address.');
  try {
    (await open(url)).on('error', apologise).on('exit', (code) => code && apologise());
  } catch {
    apologise();
  }
}

export async function sim(file: string | undefined, options: SimOptions): Promise<void> {
  const { port, seed, stately, input, config, level } = options;
  const project = { ...options, file };
  const [first, page] = await Promise.all([loadFirst(project), bundlePage()]);

  async function serve(memory?: FlashMemory): Promise<void> {
    const simulator = await startSimulator({
      ...{ memory, seed, input, port, stately, page },
      startedWith: flagsFor({ config: configPathOf(config), level }),
      command: commandFor(file, options),
    });
    const stopped = untilStopped();
    const stopWatching = await keepLoaded(simulator, project, first);
    console.log(`Statecade is running at ${simulator.url}\nPress Ctrl-C to stop it.`);
    if (options.open) await openBrowser(simulator.url);
    await stopped;
    await stopWatching();
    await simulator.close();
  }

  await (file ? serve() : withMemory(options.save ?? defaultSavePath(), serve));
}
