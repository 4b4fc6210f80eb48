// Runs the part of a bundle that defines machines, with real XState.
import type { Binding, NodePath } from '@babel/traverse';
import type * as t from '@babel/types';
import { StateMachine, type AnyStateMachine } from 'xstate';
import { Deferred } from '../../chart/studio/data.ts';
import { ChartError } from '../../chart/studio/mistakes.ts';
import { locate } from '../../chart/locate.ts';
import { RejectedChart, withChartCheck } from '../../chart/rejected.ts';
import { writtenIn } from '../../chart/written.ts';
import { EndlessLoop, turn, withLoopsLimited } from '../../errors/endless-loop.ts';
import { textOfThrown } from '../../errors/thrown.ts';
import { locationOf } from '../locations/place.ts';
import { Refused } from '../locations/refusals.ts';
import { HELPERS } from './exports.ts';
import { functionName } from './function-name.ts';
import { findCandidates, instrument, type Instrumented, type Site } from './instrument.ts';
import { runSandboxed, watchedXstate, type Creation } from './sandbox.ts';
import { contentsOf, isSame } from './state.ts';
import {
  declarationOf,
  mentionsIn,
  reachedFrom,
  statementOf,
  xstateDependents,
  xstateName,
  type Statement,
} from './statements.ts';
import { contains } from './syntax.ts';

export interface Origin extends Site {
  captured: () => unknown[];
}

/** Stands in for data that only the device works out: see data.ts. */
export class OnDevice extends Deferred {
  /** The value that the build saw, if any. Not a property, so that nothing takes it for the data. */
  readonly #sample: unknown;

  constructor(
    readonly name: string,
    sample: unknown,
  ) {
    super();
    this.#sample = sample;
  }

  get sample(): unknown {
    return this.#sample;
  }
}

export class Loaded {
  /** The expressions that gave a machine, outside any function. */
  readonly machines = new Map<NodePath, AnyStateMachine>();
  readonly origins = new WeakMap<object, Origin>();
  readonly literals = new WeakMap<object, NodePath>();
  readonly creations = new WeakMap<object, Creation>();
  /** The top-level names that had a value once the last machine was defined. */
  readonly values = new Map<Binding, unknown>();
  /** The variables that were changed by making a machine, or by a statement that uses XState. */
  readonly changes = new Map<NodePath, Binding[]>();
  /** The statements that asked for a random number or the time. */
  readonly drewRandom = new Set<Statement>();

  constructor(
    readonly program: NodePath<t.Program>,
    /** The statements that need the board, and so were not run. */
    readonly skipped = new Set<Statement>(),
  ) {}
}

/** From 0 to 1: how far to shift what Math.random() and the clock give to a statement. */
export type RandomShift = (asker: Statement) => number;

const UNSET = Symbol();

/** Less what the bundler adds to keep two names apart. */
const nameOf = ({ path }: Site): string => functionName(path).replace(/\$\d+$/, '');

function attempt(read: () => unknown): unknown {
  try {
    return read();
  } catch {
    return UNSET;
  }
}

function withLines({ mistakes }: RejectedChart, maker: Statement): Refused {
  const [written, call] = [writtenIn(maker.parent, locationOf), locationOf(maker.node)];
  return new Refused(mistakes.map((it) => ({ ...it, location: locate(it, written, call) })));
}

const failureAt = ({ node }: NodePath, problem: string, fix = ''): Refused =>
  new Refused([{ location: locationOf(node), problem, fix }]);

/** Starts again without each statement that turns out to need the board. */
function run(loaded: Loaded, instrumented: Instrumented, shiftOf: RandomShift): Loaded {
  const { program, skipped } = loaded;
  const { candidates, scriptFor, sites, paths } = instrumented;
  const makers = candidates.map(statementOf);
  const body = program.get('body');
  const until = Math.max(...makers.map(({ key }) => key as number));
  // Functions are hoisted, so the ones below the last machine may be needed too.
  const statements = body.filter(
    (one, at) => one.isFunctionDeclaration() || (at <= until && !skipped.has(one)),
  );
  const bindings = Object.values(program.scope.bindings);
  const mentions = mentionsIn(program);
  const usesXstate = xstateDependents(program, (name) => !HELPERS.includes(name));
  const readers = new Map<Binding, () => unknown>();

  const stateOf = (binding: Binding): unknown[] =>
    contentsOf(attempt(readers.get(binding)!), (fn) => loaded.origins.get(fn)?.captured());
  /** Call the result once `path` has run. */
  function watch(path: NodePath): () => void {
    const reached = [...reachedFrom(mentions, [statementOf(path)])].filter(
      (binding) => !xstateName(binding) && !usesXstate.has(declarationOf(binding)),
    );
    const before = reached.map(stateOf);
    return () => {
      const changed = reached.filter((binding, at) => !isSame(before[at], stateOf(binding)));
      if (changed.length) loaded.changes.set(path, changed);
    };
  }

  // A chart from Studio finds a function by its name, which a function loses as it is watched.
  const needsNames = bindings.some((binding) => xstateName(binding) === 'fromStudio');
  let current = body[0];
  let finishWatch: (() => void) | undefined;
  let hasWaited = false;
  let draws = 0;
  const hooks = {
    names: (all: (() => unknown)[]) => bindings.forEach((one, at) => readers.set(one, all[at])),
    at(index?: number) {
      if (hasWaited) throw new ReferenceError('an async function cannot run at build time');
      finishWatch?.();
      if (index === undefined) return;
      current = body[index];
      finishWatch = usesXstate.has(current) && !current.isFunction() ? watch(current) : undefined;
    },
    turn,
    waits: () => void (hasWaited = true),
    origin(index: number, captures: (() => unknown)[], fn: object) {
      if (needsNames) Object.defineProperty(fn, 'name', { value: nameOf(sites[index]) });
      loaded.origins.set(fn, { ...sites[index], captured: () => captures.map(attempt) });
      return fn;
    },
    literal: (index: number, value: object) => (loaded.literals.set(value, paths[index]), value),
    data(name: string, read: () => unknown) {
      const value = attempt(read);
      return typeof value === 'function' ? value : new OnDevice(name, value);
    },
    machine(index: number, make: () => unknown) {
      const finish = watch(candidates[index]);
      const value = make();
      if (!(value instanceof StateMachine)) return value;
      loaded.machines.set(candidates[index], value);
      finish();
      return value;
    },
  };

  const api = withChartCheck(watchedXstate(loaded.creations), (error) => error);
  const imports = bindings.filter(xstateName).map((binding): [string, unknown] => {
    const name = xstateName(binding)!;
    return [binding.identifier.name, name === '*' ? api : api[name]];
  });
  const draw = (): number => {
    loaded.drewRandom.add(current);
    // Steps of the golden ratio never repeat, so a search for a free value ends.
    return (++draws * 0.618033988749895 + shiftOf(current)) % 1;
  };
  try {
    const names = { $$: hooks, ...Object.fromEntries(imports) };
    withLoopsLimited(() => runSandboxed(scriptFor(statements), names, draw));
  } catch (error) {
    if (error instanceof ChartError) throw error;
    if (error instanceof EndlessLoop) throw failureAt(paths[error.offset], error.message);
    if (error instanceof RejectedChart) throw withLines(error, current);
    const { name, message = textOfThrown(error) } = Object(error) as Partial<Error>;
    const needsBoard = name === 'ReferenceError';
    if (needsBoard && !makers.includes(current) && !skipped.has(current))
      return run(new Loaded(program, skipped.add(current)), instrumented, shiftOf);
    const problem = `The machines do not load under XState: ${message.replace(/\.$/, '')}.`;
    const fix = needsBoard
      ? 'A machine is defined at build time, with no board. Use the hardware, timers and promises inside its functions.'
      : 'The code down to the last machine runs at build time. Correct it, and start actors below the machines.';
    throw failureAt(current, problem, fix);
  }
  for (const binding of bindings.filter((one) => statements.includes(declarationOf(one)))) {
    const value = attempt(readers.get(binding)!);
    if (value !== UNSET && binding.kind !== 'module') loaded.values.set(binding, value);
  }
  return loaded;
}

export function load(program: NodePath<t.Program>, shiftOf: RandomShift = () => 0): Loaded {
  const candidates = findCandidates(program);
  const loaded = new Loaded(program);
  return candidates.length ? run(loaded, instrument(program, candidates), shiftOf) : loaded;
}

/** The calls that gave a machine, less those within another. */
export function outermostCalls({ machines }: Loaded): NodePath[] {
  const calls = [...machines.keys()];
  return calls.filter((call) => !calls.some((other) => other !== call && contains(other, call)));
}
