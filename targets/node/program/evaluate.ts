// Runs a Program. Every boot does so afresh, because a power cut wipes a module's variables too.
import { originalPositionFor, TraceMap } from '@jridgewell/trace-mapping';
import * as xstate from 'xstate';
import * as hardware from '../../../drivers/hardware.ts';
import * as cartridge from '../../../machines/cartridge.ts';
import * as api from '../../../machines/index.ts';
import { VirtualClock } from '../../../tools/debugger/clock.ts';
import { Sandbox } from '../../../tools/debugger/sandbox.ts';
import { UserError } from '../../../tools/errors/user-error.ts';
import { Pins } from '../espruino/pins.ts';
import type { Program } from './program.ts';

export type Exports = Record<string, unknown>;
type Body = (
  module: { exports: Exports },
  exports: Exports,
  require: unknown,
  console: object,
) => void;

const MODULES: Record<string, object> = {
  xstate,
  'xstate/actions': xstate,
  'xstate/actors': xstate,
  'xstate/guards': xstate,
  statecade: api,
  'statecade/drivers/hardware.ts': hardware,
  'statecade/machines/cartridge.ts': cartridge,
};

/** The Function constructor puts this many lines before a body. */
const HEADER_LINES = 2;
const FRAME = /statecade-program-(\d+):(\d+):(\d+)/g;
/** As V8 words a call of an import that esbuild has rewritten. */
const MISSING_FROM_XSTATE = /^\(0 , import_xstate\d*\.(\w+)\) is not a function/;

const bodies = new WeakMap<Program, Body>();
/** By the number in their stack frames. */
const maps: (string | TraceMap)[] = [];

function requireFrom(modules: typeof MODULES, name: string): object {
  if (Object.hasOwn(modules, name)) return modules[name];
  throw new Error(`"${name}" cannot run on a board. Import from "xstate" or "statecade".`);
}

function bodyOf(program: Program): Body {
  if (!bodies.has(program)) {
    const label = `//# sourceURL=statecade-program-${maps.push(program.map) - 1}`;
    // eslint-disable-next-line @typescript-eslint/no-implied-eval -- running it is the point
    const body = new Function(
      'module,exports,require,console',
      `'use strict';${program.code}\n${label}`,
    );
    bodies.set(program, body as Body);
  }
  return bodies.get(program)!;
}

/** The innermost place in a user's files that an error came through, such as `src/game.ts:12`. */
export function sourceOf(error: unknown): string | undefined {
  const { stack = '' } = Object(error) as Error;
  for (const [, index, row, column] of stack.matchAll(FRAME)) {
    const map = (maps[+index] = new TraceMap(maps[+index]));
    const position = { line: +row - HEADER_LINES, column: +column - 1 };
    const { source, line } = originalPositionFor(map, position);
    if (source) return `${source}:${line}`;
  }
  return undefined;
}

/** What a user's code threw, as a mistake with its place. Any other error is returned as it is. */
export function asMistake(error: unknown): unknown {
  const place = error instanceof UserError ? undefined : sourceOf(error);
  if (!place) return error;
  const { message } = error as Error;
  const missing = MISSING_FROM_XSTATE.exec(message)?.[1];
  const text = missing
    ? `XState 5 does not export "${missing}". If this was written for XState 4, migrate it first.`
    : message;
  return new UserError(`${place}: ${text}`, { cause: error });
}

export function evaluate(program: Program, modules = MODULES, output: object = console): Exports {
  const module = { exports: {} };
  bodyOf(program)(module, module.exports, (name: string) => requireFrom(modules, name), output);
  return module.exports;
}

const SILENT = new Proxy({}, { get: () => () => {} });

/** The timers that it sets and the text that it logs go nowhere. */
function evaluateAside(program: Program, modules = MODULES): Exports {
  const clock = new VirtualClock();
  try {
    return new Sandbox(clock, () => 0, new Pins(clock).globals).run(() =>
      evaluate(program, modules, SILENT),
    );
  } catch (error) {
    throw asMistake(error);
  }
}

const examined = new WeakMap<Program, Exports>();

/** Its exports, to look at and not to run. */
export function examine(program: Program): Exports {
  if (!examined.has(program)) examined.set(program, evaluateAside(program));
  return examined.get(program)!;
}

/** Every machine that its modules make as they load, whether or not a chart names it. */
export function machinesMadeBy(program: Program): xstate.AnyStateMachine[] {
  type Maker = { createMachine: (...args: never[]) => unknown };
  const made: unknown[] = [];
  const noting = (maker: Maker): Maker => ({
    ...maker,
    createMachine: (...args) => made[made.push(maker.createMachine(...args)) - 1],
  });
  const setup = (parts: object): Maker => noting(xstate.setup(parts));
  evaluateAside(program, { ...MODULES, xstate: { ...noting(xstate), setup } });
  return made as xstate.AnyStateMachine[];
}
