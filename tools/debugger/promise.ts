// A native promise settles only once the caller has returned, which no replay can wait for. These
// follow the same standard, job for job, on a queue that the simulated clock empties.
import type { VirtualClock } from './clock.ts';

type Settle = (value?: unknown) => void;
type Handler = ((value: unknown) => unknown) | null;
type Executor = (fulfil: Settle, reject: Settle) => void;

const NativePromise = Promise;

export function promiseOn(clock: VirtualClock): PromiseConstructor {
  class Promise {
    #outcome?: { hasFailed: boolean; value: unknown };
    #reactions: (() => void)[] = [];
    #isHandled = false;

    constructor(executor: Executor) {
      this.#entrust(executor);
    }

    static resolve(value?: unknown): Promise {
      return value instanceof Promise ? value : new Promise((fulfil) => fulfil(value));
    }

    static reject(reason?: unknown): Promise {
      return new Promise((_, reject) => reject(reason));
    }

    then(onFulfilled?: Handler, onRejected?: Handler): Promise {
      this.#isHandled = true;
      return new Promise((fulfil, reject) => {
        const react = (): void => {
          const { hasFailed, value } = this.#outcome!;
          const handler = hasFailed ? onRejected : onFulfilled;
          try {
            if (typeof handler === 'function') fulfil(handler(value));
            else (hasFailed ? reject : fulfil)(value);
          } catch (error) {
            reject(error);
          }
        };
        if (this.#outcome) clock.queueJob(react);
        else this.#reactions.push(react);
      });
    }

    catch(onRejected?: Handler): Promise {
      return this.then(null, onRejected);
    }

    finally(action?: () => unknown): Promise {
      if (!action) return this.then();
      return this.then(
        (value) => Promise.resolve(action()).then(() => value),
        (reason) =>
          Promise.resolve(action()).then(() => {
            throw reason;
          }),
      );
    }

    /** Lets `executor` decide the outcome, once. */
    #entrust(executor: Executor): void {
      let isOpen = true;
      const once =
        (settle: Settle): Settle =>
        (value) => {
          if (!isOpen) return;
          isOpen = false;
          settle(value);
        };
      const reject = once((reason) => this.#settle(true, reason));
      try {
        executor(
          once((value) => this.#follow(value)),
          reject,
        );
      } catch (error) {
        reject(error);
      }
    }

    #follow(value: unknown): void {
      const then = (value as { then?: Executor } | undefined)?.then;
      if (value === this) this.#settle(true, new TypeError('A promise waits for itself.'));
      else if (typeof then === 'function') clock.queueJob(() => this.#entrust(then.bind(value)));
      else this.#settle(false, value);
    }

    #settle(hasFailed: boolean, value: unknown): void {
      this.#outcome = { hasFailed, value };
      this.#reactions.splice(0).forEach(clock.queueJob);
      if (!hasFailed) return;
      clock.afterJobs(() => {
        if (!this.#isHandled) throw value;
      });
    }
  }

  // The native `all`, `race` and the like work on whichever class they are called on.
  return Object.setPrototypeOf(Promise, NativePromise) as PromiseConstructor;
}
