import type { Actor } from './actor.ts';

type StateValue = string | { [key: string]: StateValue };

/** Turns 'a.b.c' into { a: { b: 'c' } }. */
function $nest(value: StateValue): StateValue {
  const dot = typeof value === 'string' ? value.indexOf('.') : -1;
  if (dot < 0) return value;
  return { [(value as string).slice(0, dot)]: $nest((value as string).slice(dot + 1)) };
}

function $matches(wanted: StateValue, actual: StateValue | undefined): boolean {
  wanted = $nest(wanted);
  if (typeof actual !== 'object') return wanted === actual;
  const has = (key: string): boolean => Object.keys(actual).includes(key);
  if (typeof wanted === 'string') return has(wanted);
  return Object.keys(wanted).every((key) => has(key) && $matches(wanted[key], actual[key]));
}

/** The context is copied, because the chart changes its own in place. */
export const $snapshot = (
  actor: Actor,
  context: object,
  [value, tags]: [StateValue, string[]],
): object => ({
  value,
  context: Object.assign({}, context),
  status: actor.$status ?? 'active',
  output: actor.$status === 'done' ? actor.$result : undefined,
  error: actor.$status === 'error' ? actor.$result : undefined,
  matches: (wanted: StateValue) => $matches(wanted, value),
  hasTag: (tag: string) => tags.includes(tag),
});
