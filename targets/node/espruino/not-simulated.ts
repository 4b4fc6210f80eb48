// What the board has and the mock lacks. Any use of it ends the run.
import { GLOBALS } from '../../../tools/compiler/espruino/built-ins.ts';
import type { Board } from '../../boards/board.ts';
import { isAbsent } from '../../boards/elsewhere.ts';
import type { Boot, Globals } from './boot.ts';

const MODULE = /^require\("(.*)"\)/;

export class NotSimulated extends Error {
  override name = 'NotSimulated';

  constructor(what: string, { name, image }: Board) {
    const module = MODULE.exec(what)?.[1];
    super(
      `${what} is not simulated. ${
        module
          ? `Give the module a stand-in in \`parts\`, with module: '${module}'`
          : 'Use it from a module in modules/, and give that module a stand-in in `parts`'
      }, or ${image ? 'play a scenario with `run --firmware`' : `try it on a real ${name}`}.`,
    );
  }
}

type Use = (member?: string) => unknown;

/** A test boots thousands of times, so all share one handler. */
const ON_USE: ProxyHandler<Use> = {
  apply: (use) => use(),
  construct: (use) => use() as object,
  get: (use, key) => (typeof key === 'string' ? use(`.${key}`) : undefined),
};

/** Stands for a function, a class or an object. It can be passed around, but not used. */
export const lacking = ({ lack }: Pick<Boot, 'lack'>, name: string): unknown =>
  new Proxy(function (member = '') {
    return lack(name + member);
  }, ON_USE);

/** Adds whichever of these members the object does not have yet. */
export function withLacking<T extends object>(
  boot: Pick<Boot, 'lack'>,
  name: string,
  object: T,
  members: Iterable<string>,
): T {
  for (const key of members) {
    if (key in object) continue;
    const value = lacking(boot, `${name}.${key}`);
    Object.defineProperty(object, key, { value, writable: true, configurable: true });
  }
  return object;
}

/** Taken before any of them is diverted, which would make it look like the host's. */
const ESPRUINO_ONLY = [...GLOBALS].filter((name) => !(name in globalThis));

export const lackingGlobals = (boot: Boot): Globals =>
  Object.fromEntries(
    [...ESPRUINO_ONLY, ...Object.keys(boot.board.globals)]
      .filter((name) => !isAbsent(boot.board, name))
      .map((name) => [name, lacking(boot, name)]),
  );
