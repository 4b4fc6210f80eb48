import type { StateValue } from 'xstate';
import type { Chart } from './chart.ts';
import { Unsupported } from '../check/unsupported.ts';

/** A guard or an action as a chart refers to it. */
export type Reference =
  string | { type: string; params?: unknown } | ((...args: never[]) => unknown);

export interface Params {
  /** Code that must run first, if there is any. */
  setUp?: string;
  code: string;
  isComputed: boolean;
}

/** Params are worked out once, before the implementation, which may then read them freely. */
export function paramsOf(chart: Chart, reference: Reference): Params {
  const params = typeof reference === 'object' ? reference.params : undefined;
  if (typeof params !== 'function') return { code: chart.values.share(params), isComputed: false };
  const { code } = chart.resolve(params);
  if (/^\(\$e(\.\w+)+\)$/.test(code)) return { code, isComputed: true };
  return { setUp: `${chart.useScratch('$p')} = ${code}`, code: '$p', isComputed: true };
}

export const nameOf = (reference: Exclude<Reference, (...args: never[]) => unknown>): string =>
  typeof reference === 'string' ? reference : reference.type;

interface BuiltInGuard {
  check: { name: string };
  guards: Reference[];
  stateValue: StateValue;
}

/** `isIn` gives the code for `stateIn`. */
export function guardCode(
  chart: Chart,
  reference: Reference,
  isIn: (value: StateValue) => string,
): string {
  const guard: unknown =
    typeof reference === 'function'
      ? reference
      : chart.machine.implementations.guards[nameOf(reference)];
  if (!guard)
    throw new Unsupported(`the guard "${nameOf(reference as string)}" has no implementation`);
  if (typeof guard !== 'function') return guardCode(chart, guard as Reference, isIn);

  if ('check' in guard) {
    const { check, guards, stateValue } = guard as unknown as BuiltInGuard;
    if (check.name === 'checkStateIn') return isIn(stateValue);
    const parts = guards.map((part) => guardCode(chart, part, isIn));
    if (check.name === 'checkNot') return `!${parts[0]}`;
    return check.name === 'checkAnd'
      ? `(${parts.join(' && ') || 'true'})`
      : `(${parts.join(' || ') || 'false'})`;
  }

  const params = paramsOf(chart, reference);
  const { code } = chart.resolve(guard, { params: params.code });
  return params.setUp ? `(${params.setUp}, ${code})` : code;
}
