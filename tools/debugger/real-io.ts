// A seed and the inputs decide a run, so nothing in it may reach the network or the disk.
import { InjectedFault } from '../errors/injected-fault.ts';

export class NoRealIo extends InjectedFault {
  constructor(what: string) {
    super(
      `${what} cannot be used, since a simulated run does no real I/O. ` +
        'Give the actor that uses it a stand-in, with machine.provide({ actors: { NAME: … } }), ' +
        'or give a promise its result with the step `resolve NAME JSON`.',
    );
  }
}

type Refuse = (what: string) => Error;

const NAMES = `WebSocket WebSocketStream WebTransport EventSource XMLHttpRequest RTCPeerConnection
  BroadcastChannel Worker SharedWorker importScripts indexedDB caches`.split(/\s+/);
/** Where Node has these, they hold nothing, and it warns of a mere look at them. */
const STORES = ['localStorage', 'sessionStorage'].filter((name) => !(name in globalThis));

/** It and its members can be imported and passed around. To call any of them throws. */
export function refusing(what: string, refuse: Refuse): object {
  const use = (): never => {
    throw refuse(what);
  };
  const proxy: object = new Proxy(function () {}.bind(null), {
    apply: use,
    construct: use,
    get(_, key): unknown {
      if (key === Symbol.toPrimitive) return () => what;
      return typeof key === 'symbol' || key === 'then' || key === '__esModule' ? undefined : proxy;
    },
    // esbuild's imports inherit from a module's prototype.
    getPrototypeOf: () => members,
  });
  const members = new Proxy({}, { get: (_, key): unknown => Reflect.get(proxy, key) });
  return proxy;
}

export const offlineGlobals = (refuse: Refuse): Record<string, unknown> => ({
  fetch: () => Promise.reject(refuse('fetch')),
  ...Object.fromEntries([...NAMES, ...STORES].map((name) => [name, refusing(name, refuse)])),
});
