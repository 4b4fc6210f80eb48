import type * as t from '@babel/types';
import type { Params } from './guards.ts';

/** A piece of a transition: what to run, and when XState would run it. */
export type Operation =
  /** Runs at once, even before `start`. XState makes a new snapshot for all but a step. */
  | { kind: 'assign' | 'child' | 'step'; code: t.Expression }
  /** `type` is unset if it is computed. */
  | { kind: 'raise'; code: t.Expression; type?: string }
  /** May do any of the others. */
  | { kind: 'dynamic'; code: t.Expression }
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

/** The types of the events that these may raise; undefined stands for any. */
export const raisesIn = (operations: Operation[]): (string | undefined)[] =>
  operations.flatMap((one) => {
    if (one.kind === 'dynamic') return [undefined];
    return one.kind === 'raise' ? [one.type] : [];
  });
