// Loads the user's files again whenever they change.
import { once } from 'node:events';
import { existsSync, statSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import { watch, type FSWatcher } from 'chokidar';

/** An editor's save may be several writes, or a rename after the old file has gone. */
const SETTLE_MS = 60;
const AFTER_REMOVAL_MS = 400;
const RETRY_MS = 1000;

export interface Loaded {
  /** The files that it read or looked for. */
  files: string[];
  hasFailed: boolean;
  /** It failed before it knew which files it needs, so it is tried again until it works. */
  isBlind: boolean;
}

/** A file's removal shows in its folder. A pipe cannot be read twice. */
function hasChangedSince(time: number, file: string): boolean {
  const options = { throwIfNoEntry: false };
  const stats = statSync(file, options) ?? statSync(dirname(file), options);
  return !!stats && !stats.isFIFO() && stats.ctimeMs > time;
}

/** A folder that is not there cannot be watched, so its own coming is waited for. */
const watchable = (file: string): string =>
  existsSync(dirname(file)) || dirname(file) === file ? file : watchable(dirname(file));

/** A file's own watch would be lost when a save replaces it, so its folder is watched. */
function watchFolders(files: Set<string>): FSWatcher {
  const folders = new Set([...files].map((file) => dirname(file)));
  const ignored = (path: string): boolean =>
    !files.has(resolve(path)) && !folders.has(resolve(path));
  return watch([...folders], { ignoreInitial: true, depth: 0, atomic: false, ignored });
}

export class Reloader {
  #files = new Set<string>();
  #watcher: FSWatcher | undefined;
  #timer: NodeJS.Timeout | undefined;
  #queue = Promise.resolve();
  #hasFailed = false;
  #isClosed = false;

  /** `load` must not throw. `onProblem` is told why files cannot be watched. */
  constructor(
    private readonly load: () => Promise<Loaded>,
    private readonly onProblem: (error: unknown) => void,
  ) {}

  /** Watches what a load has read. It began at `time`, and a save since then is not missed. */
  async follow({ files, hasFailed, isBlind }: Loaded, time: number): Promise<void> {
    const own = files
      .map((file) => watchable(resolve(file)))
      .filter((file) => !/[\\/]node_modules[\\/]/.test(file));
    const known = this.#files;
    this.#files = new Set([...own, ...(hasFailed ? known : [])]);
    if (isBlind) this.#loadIn(RETRY_MS);
    // After a failure a folder may be a new one of the same name.
    const hasRecovered = this.#hasFailed && !hasFailed;
    this.#hasFailed = hasFailed;
    const isSame = this.#files.size === known.size && own.every((file) => known.has(file));
    if (isSame && !hasRecovered) return;

    await this.#watcher?.close();
    this.#watcher = watchFolders(this.#files)
      .on('all', (event) => this.#loadIn(event.startsWith('unlink') ? AFTER_REMOVAL_MS : SETTLE_MS))
      .on('error', this.onProblem);
    try {
      await once(this.#watcher, 'ready');
      if ([...this.#files].some((file) => hasChangedSince(time, file))) this.#loadIn(SETTLE_MS);
    } catch (error) {
      this.onProblem(error);
    }
  }

  async close(): Promise<void> {
    this.#isClosed = true;
    await this.#queue;
    clearTimeout(this.#timer);
    await this.#watcher?.close();
  }

  #loadIn(ms: number): void {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => {
      this.#queue = this.#queue.then(async () => {
        const time = Date.now();
        if (!this.#isClosed) await this.follow(await this.load(), time);
      });
    }, ms);
  }
}
