// Waiting for several promises.
import { toList } from './iterate.ts';
import { resolve, PolyfillPromise } from './promise.ts';

type Settle = (value: unknown) => void;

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
