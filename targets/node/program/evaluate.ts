// Runs a Program. Every boot does so afresh, because a power cut wipes a module's variables too.
import * as xstate from 'xstate';
import * as hardware from '../../../drivers/hardware.ts';
import { createRandom, fractionFrom } from '../../../drivers/random.ts';
import * as cartridge from '../../../machines/cartridge.ts';
import * as api from '../../../machines/index.ts';
import * as studio from '../../../tools/chart/studio/index.ts';
import { withChartCheck } from '../../../tools/chart/rejected.ts';
import { VirtualClock } from '../../../tools/debugger/clock.ts';
import { NoRealIo, refusing } from '../../../tools/debugger/real-io.ts';
import { refusalOf, Sandbox } from '../../../tools/debugger/sandbox.ts';
import { withLoopsLimited } from '../../../tools/errors/endless-loop.ts';
import { printable } from '../../../tools/errors/printable.ts';
import { isError, textOfThrown } from '../../../tools/errors/thrown.ts';
import { UserError } from '../../../tools/errors/user-error.ts';
import { explainAbsence } from '../../boards/elsewhere.ts';
import { boardNamed } from '../../boards/index.ts';
import { globalsAside } from '../espruino/aside.ts';
import { functionFrom, sourceOf, withLines, withPlace } from './places.ts';
import { withoutProbes } from './probes.ts';
import { NODE_PREFIX, type Program } from './program.ts';

export type Exports = Record<string, unknown>;
type Body = (
  module: { exports: Exports },
  exports: Exports,
  require: unknown,
  console: object,
) => void;

const checkedXstate = withChartCheck(xstate, withLines);

const MODULES: Record<string, object> = {
  xstate: checkedXstate,
  'xstate/actions': xstate,
  'xstate/actors': xstate,
  'xstate/guards': xstate,
  statecade: api,
  'statecade/studio': studio,
  'statecade/drivers/hardware.ts': hardware,
  'statecade/machines/cartridge.ts': cartridge,
};

/** As V8 words a call of an import that esbuild has rewritten. */
const MISSING_FROM_XSTATE = /^\(0 , import_xstate\d*\.(\w+)\) is not a function/;

const bodies = new WeakMap<Program, Body>();

/** Imports and the program's own calls of `require` both come here. */
function requireFrom(modules: typeof MODULES, name: string): unknown {
  if (Object.hasOwn(modules, name)) return modules[name];
  if (name.startsWith(NODE_PREFIX))
    return refusing(
      `Node's module "${name.slice(NODE_PREFIX.length)}", which no board has,`,
      refusalOf,
    );
  const { require: onBoard } = globalThis as { require?: (name: string) => unknown };
  if (onBoard && !/^(xstate|statecade)\//.test(name)) return onBoard(name);
  throw new Error(`"${name}" cannot run on a board. Import from "xstate" or "statecade".`);
}

function bodyOf(program: Program): Body {
  if (!bodies.has(program)) {
    const code = `'use strict';${program.code}`;
    const { map, written } = program;
    bodies.set(program, functionFrom('module,exports,require,console', code, { map, written }));
  }
  return bodies.get(program)!;
}

/** What a user's code threw, as a mistake with its place. Any other error is returned as it is. */
export function asMistake(error: unknown): unknown {
  const hasPlace = error instanceof UserError && !(error instanceof NoRealIo);
  if (hasPlace || !sourceOf(error)) return error;
  const message = withoutProbes(textOfThrown(error));
  const missing = MISSING_FROM_XSTATE.exec(message)?.[1];
  const text = missing
    ? `XState 5 does not export "${missing}". If this was written for XState 4, migrate it first.`
    : message;
  return new UserError(withPlace(text, error), { cause: error });
}

export function evaluate(program: Program, modules = MODULES, output: object = console): Exports {
  const module = { exports: {} };
  bodyOf(program)(module, module.exports, (name: string) => requireFrom(modules, name), output);
  return module.exports;
}

/** Any will do, so long as a file always gives the same charts. */
const SEED = 1;
const SILENT = new Proxy({}, { get: () => () => {} });

/** The timers that it sets and the text that it logs go nowhere. */
function evaluateAside(
  program: Program,
  globalsOn: typeof globalsAside,
  modules = MODULES,
): Exports {
  const clock = new VirtualClock();
  const random = createRandom(SEED);
  const board = boardNamed(program.board);
  const sandbox = new Sandbox(clock, () => fractionFrom(random), globalsOn(clock, board));
  try {
    return withLoopsLimited(() => sandbox.run(() => evaluate(program, modules, SILENT)));
  } catch (error) {
    explainAbsence(error, board);
    const mistake = asMistake(error);
    if (mistake instanceof UserError) throw mistake;
    throw new UserError(
      `${program.path} does not load: ${printable(isError(error) ? String(error) : textOfThrown(error))}`,
      {
        cause: error,
      },
    );
  }
}

const examined = new WeakMap<Program, Exports>();

function examineWith(program: Program, globalsOn: typeof globalsAside): Exports {
  if (!examined.has(program)) examined.set(program, evaluateAside(program, globalsOn));
  return examined.get(program)!;
}

/** Its exports, to look at and not to run. */
export const examine = (program: Program): Exports => examineWith(program, globalsAside);

/** A game has no Espruino around it, so the console's site need not carry one. */
export const examineGame = (program: Program): Exports =>
  examineWith(program, () => ({ getTime: () => 0 }));

/** Every machine that its modules make as they load, whether or not a chart names it. */
export function machinesMadeBy(program: Program): xstate.AnyStateMachine[] {
  type Maker = { createMachine: (...args: never[]) => unknown };
  const made: unknown[] = [];
  const noting = (maker: Maker): Maker => ({
    ...maker,
    createMachine: (...args) => made[made.push(maker.createMachine(...args)) - 1],
  });
  const setup = (parts: object): Maker => noting(xstate.setup(parts));
  evaluateAside(program, globalsAside, { ...MODULES, xstate: { ...noting(xstate), setup } });
  return made as xstate.AnyStateMachine[];
}
