// XState's inspection events name no guard and no `assign`. So a watched actor runs a copy of its
// machine that has a probe before every action and round every guard, and behaves just the same.
import { and, type AnyStateMachine, type AnyStateNode, type AnyTransitionDefinition } from 'xstate';
import { combinedGuardName } from '../chart/combined-guard.ts';
import { statesOf, transitionId, transitionsOf } from '../chart/model.ts';
import type { Explanation } from './protocol.ts';

/** Eventless transitions that go round for ever would otherwise hang the host. */
const MOST_MICROSTEPS = 10_000;

/** What a machine did with one event. */
export class Trace {
  readonly guards: Explanation['guards'] = [];
  readonly actions: string[] = [];
  readonly taken: string[] = [];
  readonly refused: string[] = [];
  readonly entered: string[] = [];
  readonly forbidden: string[] = [];
  /** How many of the transitions that it took are delays that start themselves again. */
  beats = 0;
  /** It is an actor's first, and the actions that XState put off are being run. */
  isPutOff = false;
  /** The action or guard under way, and the state that it belongs to. */
  doing: { what: string; state: string } | undefined;
  /** What a guard threw. XState passes on a new error, without the stack. */
  cause: unknown;
}

/** The parts of XState's built-in actions and guards that it does not declare. */
interface BuiltIn {
  type?: string;
  name?: string;
  id?: unknown;
  sendId?: unknown;
  params?: unknown;
  check: (snapshot: unknown, args: unknown, self: unknown) => boolean;
  collect: (args: { check: (guard: unknown) => boolean }, params: unknown) => void;
  resolve: (...args: unknown[]) => [snapshot: unknown, params?: unknown, actions?: unknown[]];
}

let current: Trace | undefined;

export function tracing<T>(trace: Trace, work: () => T): T {
  const outer = current;
  current = trace;
  try {
    return work();
  } finally {
    current = outer;
  }
}

/** JavaScript names an unnamed function after its field. */
const FIELDS = ['', 'actions', 'entry', 'exit', 'guard'];

function nameOf(implementation: unknown): string {
  if (typeof implementation === 'string') return implementation;
  const combined = combinedGuardName(implementation);
  if (combined) return combined;
  const { type, name = '', params } = implementation as BuiltIn;
  const title = type?.replace(/^xstate\./, '') ?? (FIELDS.includes(name) ? 'inline' : name);
  return params === undefined || Object(params) === params
    ? title
    : `${title}(${JSON.stringify(params)})`;
}

/** XState takes a function with these fields for one of its own, and never calls it. */
const builtIn = (...fields: Partial<BuiltIn>[]): never =>
  Object.assign(() => {}, ...fields) as never;

const probe = (note: (trace: Trace) => unknown): never =>
  builtIn({ resolve: (_, snapshot) => (current && note(current), [snapshot]) });

const END = probe((trace) => (trace.doing = undefined));

function tryGuard(name: string, state: string, evaluate: () => boolean): boolean {
  const trace = current;
  if (!trace) return evaluate();
  const tried: Trace['guards'][number] = { name, after: trace.actions.length };
  const { doing } = trace;
  trace.guards.push(tried);
  trace.doing = { what: `the guard ${name}`, state };
  try {
    tried.passed = !!evaluate();
  } catch (error) {
    throw (trace.cause = error);
  }
  trace.doing = doing;
  return tried.passed;
}

/** What `enqueueActions` checks and enqueues is known only as it runs. */
function opened(action: unknown): never {
  const original = action as BuiltIn;
  if (original?.type !== 'xstate.enqueueActions') return action as never;
  const state = (): string => current?.doing?.state ?? '';
  return builtIn(original, {
    collect(args, params) {
      const check = (guard: unknown): boolean =>
        tryGuard(nameOf(guard), state(), () => args.check(guard));
      original.collect({ ...args, check }, params);
    },
    resolve(...args) {
      const [snapshot, params, actions = []] = original.resolve(...args);
      return [snapshot, params, withProbes(actions, state())];
    },
  });
}

/** XState starts and cancels the timers of `after` with actions of its own. */
function isForDelay(action: unknown): boolean {
  const { id, sendId = id } = action as BuiltIn;
  return typeof sendId === 'string' && sendId.startsWith('xstate.after.');
}

function withProbes(actions: readonly unknown[], state: string): never[] {
  const list = actions.flatMap((action) => {
    if (isForDelay(action)) return [END, action as never];
    const name = nameOf(action);
    const doing = { what: `the action ${name}`, state };
    return [probe((trace) => trace.actions.push(name) && (trace.doing = doing)), opened(action)];
  });
  return list.length ? [...list, END] : list;
}

const repeatsByItself = ({ eventType, source, target }: AnyTransitionDefinition): boolean =>
  (eventType as string).startsWith('xstate.after.') && !!target?.includes(source);

/** XState never enters a history state, but goes straight on to what that restores. */
const historiesAmong = (targets: readonly AnyStateNode[] = []): string[] =>
  targets.filter(({ type }) => type === 'history').map(({ id }) => id);

function instrumentTransition(transition: AnyTransitionDefinition): void {
  const { guard, target, actions, source } = transition;
  const [id, state] = [transitionId(transition), source.path.join('.')];
  // With an action, a transition that only forbids an event would count for `snapshot.can`.
  const forbids = !target && !actions.length;
  if (guard || forbids) {
    const [name, whole] = [guard ? nameOf(guard) : '', and([guard as never]) as unknown as BuiltIn];
    transition.guard = builtIn({
      check(snapshot, args) {
        const passed = !guard || tryGuard(name, state, () => whole.check(snapshot, args, whole));
        if (!passed) current?.refused.push(id);
        else if (forbids) current?.forbidden.push(id);
        return passed;
      },
    });
  }
  if (forbids) return;
  const [isBeat, histories] = [repeatsByItself(transition), historiesAmong(target)];
  const start = probe((trace) => {
    trace.taken.push(id);
    trace.entered.push(...histories);
    trace.beats += +isBeat;
  });
  transition.actions = [start, ...withProbes(actions, state)];
}

function instrumentedCopy(machine: AnyStateMachine): AnyStateMachine {
  const copy = machine.provide({});
  const { actions } = copy.implementations;
  for (const name of Object.keys(actions)) actions[name] = opened(actions[name]);
  const { maxIterations = Infinity } = copy.options;
  copy.options.maxIterations = maxIterations === Infinity ? MOST_MICROSTEPS : maxIterations;

  // The states' actions come from the original, since they may have been added to.
  const originals = statesOf(machine.root);
  statesOf(copy.root).forEach((node, at) => {
    const state = node.path.join('.');
    const start = probe((trace) => trace.entered.push(node.id));
    node.entry = [start, ...withProbes(originals[at].entry, state)];
    node.exit = withProbes(originals[at].exit, state);
    if (node.type === 'compound') {
      const { target, actions } = node.initial;
      const passing = historiesAmong(target).map((id) => probe((trace) => trace.entered.push(id)));
      node.initial.actions = [...passing, ...withProbes(actions, state)];
    }
    transitionsOf(node).forEach(instrumentTransition);
  });
  return copy;
}

const copies = new WeakMap<AnyStateMachine, AnyStateMachine>();

/** The same machine, which fills in the trace when it is run inside `tracing`. */
export function traced(machine: AnyStateMachine): AnyStateMachine {
  if (!copies.has(machine)) copies.set(machine, instrumentedCopy(machine));
  return copies.get(machine)!;
}
