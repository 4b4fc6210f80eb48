// Ordinary code reaches time, randomness and pins through globals. While a sandbox runs, those
// globals are its own; at any other moment they are the host's.
import type { VirtualClock } from './clock.ts';
import { promiseOn } from './promise.ts';
import { NoRealIo, offlineGlobals } from './real-io.ts';

type Globals = Record<string, unknown>;
type Callback = (...args: unknown[]) => void;

const RealDate = Date;
const diverted = new Set<string>();
let current: Sandbox | undefined;

/** An accessor stays in place, so entering and leaving a sandbox is one assignment. */
function divert(name: string): void {
  if (diverted.has(name)) return;
  const [holder, key] = name.startsWith('Math.') ? [Math, name.slice(5)] : [globalThis, name];
  let real = (holder as Globals)[key];
  Object.defineProperty(holder, key, {
    configurable: true,
    get: () => (current && name in current.globals ? current.globals[name] : real),
    set: (value: unknown) => void (current ? (current.globals[name] = value) : (real = value)),
  });
  diverted.add(name);
}

export const dateOn = ({ now }: Pick<VirtualClock, 'now'>, Base = RealDate): DateConstructor =>
  new Proxy(Base, {
    apply: () => new Base(now()).toString(),
    construct: (target, args, subclass) =>
      Reflect.construct(target, args.length ? args : [now()], subclass) as Date,
    get: (target, key): unknown => (key === 'now' ? now : Reflect.get(target, key)),
  });

/** Rounded to whole milliseconds, as on the virtual board. */
export const timersOn = (clock: VirtualClock): Globals => ({
  setTimeout: (callback: Callback, ms = 0, ...args: unknown[]) =>
    clock.setTimeout(() => callback(...args), Math.round(ms) || 0),
  setInterval: (callback: Callback, ms = 0, ...args: unknown[]) =>
    clock.setInterval(() => callback(...args), Math.max(1, Math.round(ms) || 0)),
  clearTimeout: clock.clearTimeout,
  clearInterval: clock.clearTimeout,
  queueMicrotask: clock.queueJob,
});

/** The error for a try at real I/O. The sandbox hears of it even if the program goes on. */
export function refusalOf(what: string): Error {
  const error = new NoRealIo(what);
  current?.onRefusal?.(error);
  return error;
}

const OFFLINE = offlineGlobals(refusalOf);

/** Espruino's `global`. What a program puts there is a global of its sandbox alone. */
const GLOBAL = new Proxy(globalThis, {
  get: (host, name): unknown => Reflect.get(host, name),
  set(host, name, value) {
    if (typeof name === 'string') divert(name);
    return Reflect.set(host, name, value);
  },
});

function within<T>(sandbox: Sandbox | undefined, work: () => T): T {
  const outer = current;
  current = sandbox;
  try {
    return work();
  } finally {
    current = outer;
  }
}

/** Does `work` with the host's own globals, as whatever only watches a sandbox must. */
export const outside = <T>(work: () => T): T => within(undefined, work);

export class Sandbox {
  readonly globals: Globals;
  onRefusal?: (error: Error) => void;

  /** `random` stands in for Math.random. */
  constructor(
    readonly clock: VirtualClock,
    random: () => number,
    others: Globals = {},
  ) {
    const own = {
      ...timersOn(clock),
      Date: dateOn(clock),
      Promise: promiseOn(clock),
      'Math.random': random,
      global: GLOBAL,
    };
    // Many times quicker than a spread, with all of Espruino's globals.
    this.globals = Object.assign(Object.create(null) as Globals, own, OFFLINE, others);
    Object.keys(this.globals).forEach(divert);
    // A board has restarted itself, and the rest of the time that is passing is this boot's.
    // eslint-disable-next-line @typescript-eslint/no-this-alias -- it is the one that runs now
    if (current?.clock === clock) current = this;
  }

  /** Does `work`, and then lets the promises that it settled run their handlers. */
  run<T>(work: () => T): T {
    if (current === this) return work();
    return within(this, () => {
      const result = work();
      this.clock.runJobs();
      return result;
    });
  }
}
