// Where the definitions of machines run: plain JavaScript and XState, and nothing of this computer.
import { createContext, runInContext } from 'node:vm';
import * as xstate from 'xstate';
import { makeMachine } from '../../chart/studio/make.ts';
import { CREATORS } from './exports.ts';

/** The call of one of XState's creators that gave an action, a guard or an actor's logic. */
export interface Creation {
  creator: string;
  args: unknown[];
}

/** Far above what any definition takes, even on a slow computer. */
const TIMEOUT_MS = 60_000;

const PRELUDE = `
  delete globalThis.Promise;
  globalThis.console = new Proxy({}, { get: () => () => {} });
  Math.random = () => $$random();
  globalThis.Date = new Proxy(Date, {
    construct: (Real, args) => new Real(...(args.length ? args : [$$random() * 4e12])),
    apply: (Real) => String(new Real($$random() * 4e12)),
    get: (Real, key) => (key === 'now' ? () => Math.floor($$random() * 4e12) : Real[key]),
  });`;

/** XState, with its creators noting in `creations` how they were called. */
export function watchedXstate(creations: WeakMap<object, Creation>): Record<string, unknown> {
  type Api = Record<string, (...args: unknown[]) => object>;
  const watched = (api: Api): Api => {
    const copy = { ...api };
    for (const name of [...CREATORS, 'stop', 'setup', 'extend'].filter((name) => name in api)) {
      copy[name] = (...args) => {
        const made = api[name](...args);
        if (name === 'setup' || name === 'extend') return watched(made as Api);
        creations.set(made, { creator: name === 'stop' ? 'stopChild' : name, args });
        return made;
      };
    }
    return copy;
  };
  const api = watched(xstate as unknown as Api);
  return {
    ...api,
    fromStudio: (chart: unknown, ...code: unknown[]) =>
      makeMachine(chart, code, api as unknown as typeof xstate, true),
    createActor() {
      throw new Error('createActor runs before the last machine is defined');
    },
  };
}

/** Runs `script` with `names` in scope. `random` answers for Math.random() and the clock. */
export function runSandboxed(
  script: string,
  names: Record<string, unknown>,
  random: () => number,
): void {
  const context = createContext({ $$random: random, $$names: Object.values(names) });
  const code = `${PRELUDE}\n((${Object.keys(names).join()}) => (() => {${script}})())(...$$names);`;
  runInContext(code, context, { timeout: TIMEOUT_MS });
}
