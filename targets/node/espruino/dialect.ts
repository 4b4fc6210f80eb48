// The small additions to JavaScript that Espruino's modules lean on.
import { outside } from '../../../tools/debugger/sandbox.ts';
import type { Callback, Globals } from './boot.ts';
import { bytesOf, textOf } from './data.ts';
import { withEmitter, type Emitter } from './emitter.ts';

const indexOf = (key: string | symbol): number => (typeof key === 'string' ? Number(key) : NaN);

/** On Espruino an ArrayBuffer has a length and elements. A proxy of the buffer itself would be no buffer. */
const INDEXED = new Proxy(Object.create(ArrayBuffer.prototype) as object, {
  get: (target, key, buffer: ArrayBuffer): unknown =>
    key === 'length' || indexOf(key) >= 0
      ? new Uint8Array(buffer)[key as 'length']
      : Reflect.get(target, key, buffer),
  set: (target, key, value, buffer: ArrayBuffer) =>
    indexOf(key) >= 0
      ? Reflect.set(new Uint8Array(buffer), key, value)
      : Reflect.set(target, key, value, buffer),
});

export const bufferOf = (bytes: number[]): ArrayBuffer =>
  Object.setPrototypeOf(Uint8Array.from(bytes).buffer, INDEXED) as ArrayBuffer;

export const clip = (value: number, min: number, max: number): number =>
  Math.min(max, Math.max(min, value));

export const DIALECT: Globals = {
  ArrayBuffer: new Proxy(ArrayBuffer, {
    construct: (target, [length]) =>
      Object.setPrototypeOf(new target(length as number), INDEXED) as object,
  }),
  btoa: (data: unknown) => {
    const text = textOf(bytesOf(data));
    return outside(() => btoa(text));
  },
  atob: (text: string) => outside(() => atob(text)),
  'Math.clip': clip,
  'Math.wrap': (value: number, size: number) => value - size * Math.floor(value / size),
  'Math.randInt': (bound: number) =>
    bound > 0 ? Math.floor(Math.random() * bound) : (Math.random() * 2 ** 32) | 0,
};

const USES_EVENTS = /\.\s*(on|emit)\s*\(/;

/**
 * On Espruino any object can emit events. The host's objects must not, or XState would find a state
 * named `on` in every machine. So they can only during a call of one of a module's exports, and
 * those that do, and whatever the call gives, keep the methods.
 */
export function withEvents(exported: unknown, source: string, emitter: Emitter): unknown {
  if (!USES_EVENTS.test(source)) return exported;
  const keys = Object.keys(emitter) as (keyof Emitter)[];

  function lending(work: () => unknown): unknown {
    if ('emit' in Object.prototype) return work();
    const users: unknown[] = [];
    for (const key of keys) {
      const value = function (this: object, ...args: unknown[]): void {
        users.push(this);
        (emitter[key] as Callback).apply(this, args);
      };
      Object.defineProperty(Object.prototype, key, { value, writable: true, configurable: true });
    }
    try {
      return users[users.push(work()) - 1];
    } finally {
      for (const key of keys) Reflect.deleteProperty(Object.prototype, key);
      for (const user of users) if (user && typeof user === 'object') withEmitter(user, emitter);
    }
  }

  const wrapped = (value: unknown): unknown =>
    typeof value !== 'function'
      ? value
      : new Proxy(value as Callback, {
          apply: (...call) => lending(() => Reflect.apply(...call)),
          construct: (...call) => lending(() => Reflect.construct(...call)) as object,
        });

  if (Object(exported) !== exported) return exported;
  const fields = withEmitter(exported as Globals, emitter) as Globals;
  for (const [key, value] of Object.entries(fields)) Reflect.set(fields, key, wrapped(value));
  return wrapped(exported);
}
