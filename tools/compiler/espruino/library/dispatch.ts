// The build seldom knows what a method is called on, so that is settled when it runs.
/* eslint-disable prefer-rest-params, prefer-spread -- a lowered rest parameter is a loop */
type Method = (...args: never[]) => unknown;
type Receiver = Record<string, Method | undefined>;

/** A function that calls `polyfill` for a list, a string or a number, and else the object's method. */
export const orOwn = (key: string, polyfill: Method): Method =>
  function (self: Receiver): unknown {
    const args = arguments as unknown as never[];
    return self instanceof Object && !Array.isArray(self) && !self.subarray
      ? self[key]!.apply(self, [].slice.call(args, 1))
      : polyfill.apply(null, args);
  };

/** A call with spread arguments. */
export const applyTo = (polyfill: Method, self: unknown, args?: never[]): unknown =>
  polyfill.apply(null, [self as never].concat([].slice.call(args ?? [])));

/** Espruino's `bind` gives a new `this` even to an arrow, and to a function that is bound already. */
export const bound = (fn: Method, [self, ...first]: never[]): Method =>
  function (): unknown {
    return fn.apply(self, first.concat([].slice.call(arguments)));
  };
