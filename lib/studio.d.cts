import type { AnyActorLogic, AnyStateMachine } from 'xstate';

/* eslint-disable @typescript-eslint/no-explicit-any -- JSON has no types to give. */
type Untyped = (args: any, params: any) => unknown;

/** The code for a chart's names. */
export interface Code {
  /** In place of the chart's own. */
  context?: object;
  actions?: Record<string, Untyped>;
  guards?: Record<string, Untyped>;
  actors?: Record<string, AnyActorLogic>;
  delays?: Record<string, number | Untyped>;
}

/**
 * The machine that Stately Studio's JSON describes, with the code of the machine that it was
 * exported from, and any `more`. Throws if a name in the chart has no code.
 */
export function fromStudio<M extends AnyStateMachine>(chart: object, source: M, more?: Code): M;
/** The machine that Stately Studio's JSON describes. Throws if `code` lacks a name in the chart. */
export function fromStudio(chart: object, code?: Code): AnyStateMachine;
