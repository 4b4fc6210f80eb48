import type { Params } from './guards.ts';

/** A piece of a transition: what to run, and when XState would run it. */
export type Operation =
  /** Runs at once, even before `start`. XState makes a new snapshot for all but a step. */
  | { kind: 'assign' | 'child' | 'step'; code: string }
  /** `type` is unset if it is computed. */
  | { kind: 'raise'; code: string; type?: string }
  /** May do any of the others. */
  | { kind: 'dynamic'; code: string }
  /** Calls the function that suits the moment, whose deferred calls are queued. */
  | { kind: 'branch'; code: string }
  /** The user's own effect. `withParams` is the same, reading its params from `$p`. */
  | { kind: 'effect'; code: string; params: Params; withParams: () => string }
  /** A call that waits until the transition is complete. `slot` keeps it for a later change. */
  | { kind: 'deferred'; call: string[]; timer?: string; slot?: string };

export const step = (code: string): Operation => ({ kind: 'step', code });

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
