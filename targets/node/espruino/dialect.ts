// The small additions to JavaScript that Espruino's modules lean on.
import { outside } from '../../../tools/debugger/sandbox.ts';
import type { Callback, Globals } from './boot.ts';
import { bufferOf } from './buffer.ts';
import { bytesOf, integerOf, textOf } from './data.ts';
import { withEmitter, type Emitter } from './emitter.ts';

export const clip = (value: number, min: number, max: number): number =>
  Math.min(max, Math.max(min, value));

export const DIALECT: Globals = {
  ArrayBuffer: new Proxy(ArrayBuffer, {
    construct: (_, [length]) => bufferOf(integerOf(length)),
  }),
  btoa: (data: unknown) => {
    const text = textOf(bytesOf(data));
    return outside(() => btoa(text));
  },
  atob: (text: string) => outside(() => atob(text)),
  'Math.clip': clip,
  'Math.wrap': (value: number, size: number) => (size < 0 ? 0 : ((value / size) % 1) * size),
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
