import { once } from 'node:events';
import open from 'open';
import { printable } from '../../../tools/errors/printable.ts';
import type { FlashMemory } from '../../node/flash-memory.ts';
import { defaultSavePath } from '../../node/save/save-file.ts';
import { startSimulator, type Simulator } from '../../node/server/index.ts';
import { bundlePage } from '../../web/bundle.ts';
import { configPathOf, loadSetup } from '../load-setup.ts';
import type { DeviceOptions } from '../options.ts';
import { keepLoaded, loadFirst } from '../sim/project.ts';
import { whenStopped } from '../stopping.ts';
import { warn } from '../warn.ts';
import { withMemory } from '../with-memory.ts';

export interface SimOptions extends DeviceOptions {
  port?: number;
  open: boolean;
  stately?: boolean;
  input?: unknown;
  /** Its port, or true for the one that is plugged in. */
  board?: string | true;
  anyBoard?: boolean;
}

const flagsFor = (options: Record<string, string | number | string[] | undefined>): string[] =>
  Object.entries(options).flatMap(([name, values = []]) =>
    [values].flat().flatMap((value) => [`--${name}`, String(value)]),
  );

const forShell = (word: string): string =>
  /^[\w./:=@+-]+$/.test(word) ? word : `'${printable(word).replaceAll("'", "'\\''")}'`;

function commandFor(file: string | undefined, options: SimOptions): string {
  const { save, seed, config, level, matrix, input } = options;
  const flags = flagsFor({ save, seed, config, level, matrix, input: JSON.stringify(input) });
  const board = options.board
    ? ['--board', ...(options.board === true ? [] : [options.board])]
    : [];
  return ['statecade', 'sim', ...(file ? [file] : []), ...flags, ...board].map(forShell).join(' ');
}

async function openBrowser(url: string): Promise<void> {
  const apologise = (): void => console.error('No browser could be opened. Open that address.');
  try {
    (await open(url)).on('error', apologise).on('exit', (code) => code && apologise());
  } catch {
    apologise();
  }
}

const startedWith = ({ config, level }: SimOptions): string[] =>
  flagsFor({ config: configPathOf(config), level });

/** Feeds a simulator. It calls `announce` once there is something to see, and ends when it is stopped. */
type Feed = (
  simulator: Simulator,
  announce: () => Promise<void>,
  stopped: AbortSignal,
) => Promise<void>;

async function serve(
  file: string | undefined,
  options: SimOptions,
  feed: Feed,
  memory?: FlashMemory,
): Promise<void> {
  const { port, seed, stately, input } = options;
  const simulator = await startSimulator({
    ...{ memory, seed, input, port, stately, page: await bundlePage() },
    startedWith: startedWith(options),
    command: commandFor(file, options),
  });
  async function announce(): Promise<void> {
    console.log(`Statecade is running at ${simulator.url}\nPress Ctrl-C to stop it.`);
    if (options.open) await openBrowser(simulator.url);
  }
  await feed(simulator, announce, whenStopped()).finally(() => simulator.close());
}

async function mirrorBoard(options: SimOptions): Promise<void> {
  const { board, anyBoard, seed, config, level } = options;
  const { withBoard } = await import('../../pico/flasher/connect.ts');
  const { buildPico } = await import('../../pico/build/index.ts');
  const { Mirror } = await import('../sim/board.ts');
  const setup = await loadSetup({ config, level });
  const build = (): ReturnType<typeof buildPico> => buildPico(setup);
  await withBoard({ port: board === true ? undefined : board, anyBoard }, (repl) =>
    serve(undefined, options, async (simulator, announce, stopped) => {
      const mirroring = { setup, seed, build, warn, startedWith: startedWith(options) };
      const mirror = await Mirror.start(repl, simulator, mirroring);
      await Promise.all([announce(), mirror.followUntil(stopped)]);
    }),
  );
}

export async function sim(file: string | undefined, options: SimOptions): Promise<void> {
  if (options.board) return mirrorBoard(options);
  const project = { ...options, file };
  const first = await loadFirst(project);
  const feed: Feed = async (simulator, announce, stopped) => {
    const stopping = once(stopped, 'abort');
    const stopWatching = await keepLoaded(simulator, project, first);
    await announce();
    await stopping;
    await stopWatching();
  };
  if (file) return serve(file, options, feed);
  await withMemory(options.save ?? defaultSavePath(), (memory) =>
    serve(file, options, feed, memory),
  );
}
