// Slow work on another thread, so that play goes on meanwhile.
import { once } from 'node:events';
import { Worker } from 'node:worker_threads';

type Answer<Result> = { result: Result } | { failure: string };

/** A new thread does not inherit the TypeScript loader. */
function startingCode(module: URL): string {
  const loader = new URL('../../../bin/loader.js', import.meta.url);
  return `const { parentPort } = require('node:worker_threads');
    const loading = import(${JSON.stringify(loader)}).then(() => import(${JSON.stringify(module)}));
    parentPort.on('message', (job) => loading.then((module) => module.default(job)).then(
      (result) => parentPort.postMessage({ result }),
      (error) => parentPort.postMessage({ failure: String(error) }),
    ));`;
}

/** Calls a module's default export with one job at a time. The thread is kept, since it is slow to start. */
export class Background<Job, Result> {
  #worker: Worker | undefined;
  #queue: Promise<unknown> = Promise.resolve();
  #isClosed = false;

  constructor(private readonly module: URL) {}

  /** A job that `isWanted` denies when its turn comes is left out. */
  do(job: Job, isWanted = (): boolean => true): Promise<Result | undefined> {
    const result = this.#queue.then(() =>
      isWanted() && !this.#isClosed ? this.#ask(job) : undefined,
    );
    this.#queue = result.catch(() => {});
    return result;
  }

  #start(): Worker {
    if (this.#worker) return this.#worker;
    // What the user's modules print has been printed once already.
    const options = { eval: true, execArgv: [], stdout: true, stderr: true };
    const worker = new Worker(startingCode(this.module), options);
    for (const stream of [worker.stdout, worker.stderr]) stream.resume();
    worker.on('error', () => (this.#worker = undefined));
    return (this.#worker = worker);
  }

  async close(): Promise<void> {
    this.#isClosed = true;
    await this.#worker?.terminate();
  }

  async #ask(job: Job): Promise<Result> {
    const worker = this.#start();
    worker.postMessage(job);
    const [answer] = (await once(worker, 'message')) as [Answer<Result>];
    if ('failure' in answer) throw new Error(answer.failure);
    return answer.result;
  }
}
