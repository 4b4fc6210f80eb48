// XState's own actions, as Studio's editor holds them.
import type * as xstate from 'xstate';
import { isData, isFields, type Fields } from './data.ts';

/** The compiler gives a copy that notes each call. */
export type Xstate = typeof xstate;

type Creators = Record<string, (...args: unknown[]) => unknown>;

const eventOf = (event: unknown): unknown => (typeof event === 'string' ? { type: event } : event);
const isEvent = (event: unknown): boolean =>
  typeof (Object(eventOf(event)) as Fields).type === 'string';

/** Undefined if it is none of them, or if it needs code. */
export function builtInAction(api: Xstate, type: string, params: unknown): unknown {
  if (!isFields(params) || !isData(params)) return undefined;
  const { assign, raise, sendTo, log, stopChild } = api as unknown as Creators;
  const { assignment, event, to, expr, id, delay } = params;
  // A delay's name is not checked here, so it is left to an implementation.
  const isTimed = delay === undefined || typeof delay === 'number';
  if (type === 'xstate.assign' && isFields(assignment)) return assign(assignment);
  if (type === 'xstate.raise' && isEvent(event) && isTimed)
    return raise(eventOf(event), { id, delay });
  if (type === 'xstate.sendTo' && isEvent(event) && isTimed && typeof to === 'string')
    return sendTo(to, eventOf(event), { id, delay });
  if (type === 'xstate.log' && typeof expr === 'string') return log(expr);
  if (/^xstate\.stop(Child)?$/.test(type) && typeof id === 'string') return stopChild(id);
  return undefined;
}
