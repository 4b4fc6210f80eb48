// Events. On Espruino every object has these methods, and a listener runs once the program is idle.
import type { Boot, Callback } from './boot.ts';

const MOST_ARGUMENTS = 4;

const listeners = new WeakMap<object, Map<string, Callback[]>>();

function eventsOf(emitter: object): Map<string, Callback[]> {
  if (!listeners.has(emitter)) listeners.set(emitter, new Map());
  return listeners.get(emitter)!;
}

export const listenersOf = (emitter: object, event: string): Callback[] =>
  eventsOf(emitter).get(event) ?? [];

export interface Emitter {
  on(event: string, listener: Callback): void;
  prependListener(event: string, listener: Callback): void;
  emit(event: string, ...args: unknown[]): void;
  removeListener(event: string, listener: Callback): void;
  removeAllListeners(event?: string): void;
}

/** Gives the methods, for any object to take. */
export function emitterOn({ clock, lack }: Boot): Emitter {
  function add(emitter: object, event: string, listener: unknown, isFirst: boolean): void {
    if (typeof listener === 'string') return void lack('A listener that is code in a string');
    if (typeof event !== 'string' || typeof listener !== 'function')
      throw new TypeError("Give an event's name, and then a function.");
    const others = listenersOf(emitter, event);
    const all = others.toSpliced(isFirst ? 0 : others.length, 0, listener as Callback);
    eventsOf(emitter).set(event, all);
  }

  return {
    on(event, listener) {
      add(this, event, listener, false);
    },
    prependListener(event, listener) {
      add(this, event, listener, true);
    },
    emit(event, ...args) {
      if (args.length > MOST_ARGUMENTS)
        throw new TypeError(`An event has at most ${MOST_ARGUMENTS} arguments.`);
      const all = listenersOf(this, event);
      clock.queueJob(() => [...all].forEach((listener) => listener.apply(this, args)));
    },
    removeListener(event, listener) {
      const all = listenersOf(this, event);
      if (all.includes(listener)) all.splice(all.indexOf(listener), 1);
    },
    removeAllListeners(event) {
      if (event === undefined) eventsOf(this).clear();
      else eventsOf(this).delete(event);
    },
  };
}

/** Gives an object those of the methods that it lacks, out of sight of `for…in` and JSON. */
export function withEmitter<T extends object>(object: T, emitter: Emitter): T & Emitter {
  for (const [key, value] of Object.entries(emitter) as [string, unknown][]) {
    if (!(key in object))
      Reflect.defineProperty(object, key, { value, writable: true, configurable: true });
  }
  return object as T & Emitter;
}
