// XState's guards as values, for the `check` of `enqueueActions`.
import { $find, $paramsOf, type Arguments, type Reference } from './actions.ts';
import type { Actor, StateValue } from './actor.ts';
import { $matches } from './snapshot.ts';

interface BuiltIn {
  $$check: (passes: (guard: Reference) => unknown, actor: Actor) => boolean;
}
type Test = (args: Arguments, params: unknown) => unknown;

export function $passes(actor: Actor, reference: Reference, args: Arguments): unknown {
  const guard = $find(actor.$guards, reference) as Reference | BuiltIn | Test | undefined;
  const { context, event } = args;
  if (!guard) throw Error('Guard is not implemented');
  if (typeof guard === 'function') return guard({ context, event }, $paramsOf(reference, args));
  const passes = (part: Reference): unknown => $passes(actor, part, args);
  return (guard as BuiltIn).$$check
    ? (guard as BuiltIn).$$check(passes, actor)
    : passes(guard as Reference);
}

export const $xNot = (guard: Reference): BuiltIn => ({ $$check: (passes) => !passes(guard) });
export const $xAnd = (guards: Reference[]): BuiltIn => ({
  $$check: (passes) => guards.every(passes),
});
export const $xOr = (guards: Reference[]): BuiltIn => ({
  $$check: (passes) => guards.some(passes),
});
export const $xStateIn = (wanted: StateValue): BuiltIn => ({
  $$check: (_, { $before: before }) =>
    typeof wanted === 'string' && wanted[0] === '#'
      ? before[1].includes(wanted)
      : $matches(wanted, before[0]),
});
