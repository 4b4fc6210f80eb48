// Espruino's Promise settles a turn late, takes `throw undefined` for success, and rejects a `catch`
// that is added after success. This one follows the standard, and uses that one only to get a turn.
import { toList } from './iterate.ts';

type Handler = (value: unknown) => unknown;
type Settle = (value?: unknown) => void;

const jobs: (() => void)[] = [];
const rejected: PolyfillPromise[] = [];

function runJobs(): void {
  // A job stays in the queue while it runs, so that those that it adds ask for no further turn.
  for (; jobs.length; jobs.shift()) jobs[0]();
  for (const promise of rejected.splice(0, rejected.length)) {
    // eslint-disable-next-line @typescript-eslint/prefer-promise-reject-errors -- has it reported
    if (!promise.isHeard) void Promise.reject(promise.outcome);
  }
}

export function enqueue(job: () => void): void {
  if (jobs.push(job) === 1) void Promise.resolve().then(runJobs);
}

function settle(promise: PolyfillPromise, hasFailed: boolean, outcome: unknown): void {
  const waiting = promise.waiting!;
  promise.waiting = undefined;
  promise.hasFailed = hasFailed;
  promise.outcome = outcome;
  waiting.forEach(enqueue);
  if (hasFailed) enqueue(() => rejected.push(promise));
}

/** Lets `executor` decide the promise's fate, once. */
function entrust(promise: PolyfillPromise, executor: (ok: Settle, fail: Settle) => void): void {
  let isOpen = true;
  const fail: Settle = (reason) => {
    if (isOpen) settle(promise, true, reason);
    isOpen = false;
  };
  try {
    executor((value) => {
      if (value === promise) fail(new TypeError('A promise waits for itself'));
      if (!isOpen) return;
      isOpen = false;
      const other = value as PolyfillPromise;
      if (value && typeof other.then === 'function') {
        enqueue(() => entrust(promise, (ok, no) => void other.then(ok, no)));
      } else settle(promise, false, value);
    }, fail);
  } catch (error) {
    fail(error);
  }
}

export class PolyfillPromise {
  /** Is there until the promise settles. */
  waiting?: (() => void)[] = [];
  declare hasFailed: boolean;
  declare outcome: unknown;
  declare isHeard: boolean;

  constructor(executor: (ok: Settle, fail: Settle) => void) {
    entrust(this, executor);
    // Espruino's own promises look for `then` on the object itself.
    // eslint-disable-next-line no-self-assign, @typescript-eslint/unbound-method
    this.then = this.then;
  }

  then(onSuccess?: Handler, onFailure?: Handler): PolyfillPromise {
    this.isHeard = true;
    return new PolyfillPromise((ok, fail) => {
      const react = (): void => {
        const handler = this.hasFailed ? onFailure : onSuccess;
        try {
          if (typeof handler === 'function') ok(handler(this.outcome));
          else (this.hasFailed ? fail : ok)(this.outcome);
        } catch (error) {
          fail(error);
        }
      };
      if (this.waiting) this.waiting.push(react);
      else enqueue(react);
    });
  }

  catch(onFailure?: Handler): PolyfillPromise {
    return this.then(undefined, onFailure);
  }
}

export const resolve = (value?: unknown): PolyfillPromise =>
  value instanceof PolyfillPromise ? value : new PolyfillPromise((ok) => ok(value));

export const reject = (reason?: unknown): PolyfillPromise =>
  new PolyfillPromise((_, fail) => fail(reason));

export const promiseFinally = (promise: PolyfillPromise, action: () => unknown): PolyfillPromise =>
  promise.then(
    (value) => resolve(action()).then(() => value),
    (reason) =>
      resolve(action()).then(() => {
        throw reason;
      }),
  );

/** Calls `finish` with the results, once `watch` has stored one for each item. */
function gather(
  items: unknown,
  finish: (results: unknown[]) => void,
  watch: (promise: PolyfillPromise, store: Settle) => unknown,
): void {
  const results = toList(items);
  let left = results.length;
  if (!left) finish(results);
  results.forEach((item, index) =>
    watch(resolve(item), (result) => {
      results[index] = result;
      if (!--left) finish(results);
    }),
  );
}

export const all = (items: unknown): PolyfillPromise =>
  new PolyfillPromise((ok, fail) => gather(items, ok, (it, store) => it.then(store, fail)));

export const allSettled = (items: unknown): PolyfillPromise =>
  new PolyfillPromise((ok) =>
    gather(items, ok, (it, store) =>
      it.then(
        (value) => store({ status: 'fulfilled', value }),
        (reason) => store({ status: 'rejected', reason }),
      ),
    ),
  );

export const any = (items: unknown): PolyfillPromise =>
  new PolyfillPromise((ok, fail) =>
    gather(
      items,
      (errors) => fail(Object.assign(new Error('All promises were rejected'), { errors })),
      (it, store) => it.then(ok, store),
    ),
  );

export const race = (items: unknown): PolyfillPromise =>
  new PolyfillPromise((ok, fail) => toList(items).forEach((it) => void resolve(it).then(ok, fail)));
