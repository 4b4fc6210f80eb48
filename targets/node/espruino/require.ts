// Espruino's `require`, for one boot.
import { printable } from '../../../tools/errors/printable.ts';
import { UserError } from '../../../tools/errors/user-error.ts';
import type { Board } from '../../boards/board.ts';
import { functionFrom, withPlace } from '../program/places.ts';
import type { Modules, ModuleSource } from '../program/program.ts';

export interface RequireOptions {
  board: Board;
  /** Asked only for the modules that the board has. */
  builtIn: (name: string) => unknown;
  standIn: (name: string) => unknown;
  /** Gives what the program gets for a module's exports. */
  adapt: (exported: unknown, code: string) => unknown;
  modules?: Modules;
  onFault: (error: Error) => void;
}

/** The program needs a module that is not there, which is no fault of its own. */
export class ModuleNotFound extends UserError {}

interface Scope {
  exports: unknown;
}

type Body = (this: unknown, exports: unknown, module: Scope, link: (scope: Scope) => void) => void;

const bodies = new WeakMap<ModuleSource, (globals: object) => Body>();

/** On Espruino `module.exports` is the variable `exports` itself, so that either may be assigned. */
const OPENING =
  'with(arguments[0])return function(exports,module){' +
  'arguments[2]({get exports(){return exports},set exports(value){exports=value}});';

function bodyOf(source: ModuleSource, globals: object): Body {
  if (!bodies.has(source))
    bodies.set(source, functionFrom('', `${OPENING}${source.watched}\n}`, { path: source.path }));
  return bodies.get(source)!(globals);
}

export function createRequire(options: RequireOptions): (name: unknown) => unknown {
  const { board, builtIn, standIn, adapt, modules = {}, onFault } = options;
  const cache = new Map<string, unknown>();
  const loading: string[] = [];
  /** The variables that modules make by assigning to them, which would otherwise be the host's. */
  const globals = Object.create(null) as Record<string, unknown>;

  function fault(text: string, Kind = UserError): never {
    const error = new Kind(text);
    error.message = withPlace(printable(text), error);
    onFault(error);
    throw error;
  }

  function run(name: string, source: ModuleSource): void {
    // Espruino notes a module only once it has loaded, so the board would run out of stack.
    if (loading.includes(name))
      fault(`These modules require each other as they load: ${[...loading, name].join(', ')}.`);
    for (const variable of source.globals) globals[variable] ??= undefined;
    const module: Scope = { exports: {} };
    const link = (scope: Scope): void =>
      void Object.defineProperties(module, Object.getOwnPropertyDescriptors(scope));
    loading.push(name);
    try {
      bodyOf(source, globals).call(module.exports, module.exports, module, link);
    } finally {
      loading.pop();
      // Espruino keeps even what a module exported before it threw.
      cache.set(name, adapt(module.exports, source.code));
    }
  }

  return (name) => {
    if (typeof name !== 'string') throw new TypeError("require needs a module's name, as text.");
    if (cache.has(name)) return cache.get(name);
    const given = standIn(name) ?? (board.modules.includes(name) && builtIn(name));
    if (given) return given;
    const found = Object.hasOwn(modules, name) && modules[name];
    if (!found)
      fault(
        `The module "${name}" was not looked for, since no require has that name in quotes. Write require("${name}").`,
      );
    if ('problem' in found) fault(found.problem, ModuleNotFound);
    run(name, found);
    return cache.get(name);
  };
}
