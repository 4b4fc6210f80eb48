import type * as t from '@babel/types';

export interface Params {
  /** Code that must run first, if there is any. */
  setUp?: t.Expression;
  code: t.Expression;
  isComputed: boolean;
}

/** A piece of a transition: what to run, and when XState would run it. */
export type Operation =
  /** Runs at once, even before `start`. XState makes a new snapshot for all but a step. */
  | { kind: 'assign' | 'child' | 'step'; code: t.Expression }
  /** Raises an event. A dynamic one may do any of the others. */
  | { kind: 'raise' | 'dynamic'; code: t.Expression }
  /** Calls the function that suits the moment, whose deferred calls are queued. */
  | { kind: 'branch'; code: t.Expression }
  /** The user's own effect. `withParams` is the same, reading its params from `$p`. */
  | { kind: 'effect'; code: t.Expression; params: Params; withParams: () => t.Expression }
  | Deferred;

/** A call of the runtime that waits until the transition is complete. */
export interface Deferred {
  kind: 'deferred';
  callee: string;
  args: t.Expression[];
  /** The timer that it cancels. */
  timer?: string;
  /** The variable that keeps it for a later change. */
  slot?: t.Expression;
}

export const step = (code: t.Expression): Operation => ({ kind: 'step', code });

export const hasKind = (operations: Operation[], ...kinds: Operation['kind'][]): boolean =>
  operations.some(({ kind }) => kinds.includes(kind));

/** True if XState would make a new snapshot for these, whatever else happens. */
export const changesSnapshot = (operations: Operation[]): boolean =>
  hasKind(operations, 'assign', 'child');
