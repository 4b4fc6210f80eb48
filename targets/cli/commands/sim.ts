import { once } from 'node:events';
import open from 'open';
import { UserError } from '../../../tools/errors/user-error.ts';
import type { FlashMemory } from '../../node/flash-memory.ts';
import { defaultSavePath } from '../../node/save/save-file.ts';
import { startSimulator, type Simulator } from '../../node/server/index.ts';
import { withBoard } from '../../pico/flasher/connect.ts';
import { portAt } from '../../pico/flasher/node/port.ts';
import type { SessionOptions } from '../../project/project.ts';
import { bundlePage } from '../../web/bundle.ts';
import { configPathOf } from '../chosen-board.ts';
import { commandLine, flagsFor } from '../command-line.ts';
import { loadProject, type ProjectOptions } from '../load-project.ts';
import type { DeviceOptions } from '../options.ts';
import { Mirror } from '../sim/board.ts';
import { keepLoaded, loadFirst } from '../sim/project.ts';
import { whenStopped } from '../stopping.ts';
import { withMemory } from '../with-memory.ts';

export interface SimOptions extends DeviceOptions, ProjectOptions {
  port?: number;
  open: boolean;
  stately?: boolean;
  input?: unknown;
  /** Its port, or true for the one that is plugged in. */
  board?: string | true;
  anyBoard?: boolean;
}

function commandFor(file: string | undefined, options: SimOptions): string {
  const { save, seed, config, level, matrix, input, name, lean, board } = options;
  const flags = {
    for: options.for,
    save,
    seed,
    config,
    level,
    matrix,
    name,
    input: JSON.stringify(input),
  };
  const switches = [lean && '--lean', board === true && '--board'].filter(Boolean);
  const line = commandLine(['sim', file], { ...flags, board: board === true ? undefined : board });
  return [line, ...switches].join(' ');
}

async function openBrowser(url: string): Promise<void> {
  const apologise = (): void => console.error('No browser could be opened. Open that address.');
  try {
    (await open(url)).on('error', apologise).on('exit', (code) => code && apologise());
  } catch {
    apologise();
  }
}

const sessionOptions = (options: SimOptions, memory?: FlashMemory): SessionOptions => {
  const { seed, input, config, level } = options;
  return {
    seed,
    input,
    memory,
    startedWith: flagsFor({ for: options.for, config: configPathOf(config), level }),
  };
};

/** Feeds a simulator. It calls `announce` once there is something to see, and ends when it is stopped. */
type Feed = (
  simulator: Simulator,
  announce: () => Promise<void>,
  stopped: AbortSignal,
) => Promise<void>;

async function serve(file: string | undefined, options: SimOptions, feed: Feed): Promise<void> {
  const { port, stately } = options;
  const command = commandFor(file, options);
  const simulator = await startSimulator({ port, stately, command, page: await bundlePage() });
  async function announce(): Promise<void> {
    console.log(`Statecade is running at ${simulator.url}\nPress Ctrl-C to stop it.`);
    if (options.open) await openBrowser(simulator.url);
  }
  await feed(simulator, announce, whenStopped()).finally(() => simulator.close());
}

async function mirrorBoard(file: string | undefined, options: SimOptions): Promise<void> {
  const { board, anyBoard } = options;
  const project = await loadProject(file, options);
  if (!project.board.isMirrored)
    throw new UserError(
      `A real ${project.board.name} cannot be mirrored. Leave out --board, to simulate one.`,
    );
  await project.load();
  await withBoard({ port: portAt(board === true ? undefined : board), anyBoard }, (repl) =>
    serve(file, options, async (simulator, announce, stopped) => {
      const mirror = await Mirror.start(repl, simulator, project, sessionOptions(options));
      await Promise.all([announce(), mirror.followUntil(stopped)]);
    }),
  );
}

export async function sim(file: string | undefined, options: SimOptions): Promise<void> {
  if (options.board) return mirrorBoard(file, options);
  const given = { ...options, file };
  const first = await loadFirst(given);
  await withMemory(file ? undefined : (options.save ?? defaultSavePath()), (memory) =>
    serve(file, options, async (simulator, announce, stopped) => {
      const stopping = once(stopped, 'abort');
      const stopWatching = await keepLoaded(
        simulator,
        given,
        first,
        sessionOptions(options, memory),
      );
      await announce();
      await stopping;
      await stopWatching();
    }),
  );
}
