// XState's `and`, `or`, `not` and `stateIn` have no names of their own, so each is written out.
import type { StateValue } from 'xstate';

/** The parts of XState's built-in guards that it does not declare. */
interface BuiltInGuard {
  guards?: unknown[];
  stateValue?: StateValue;
  check?: (snapshot: object, args: object, self: { guards: unknown[] }) => boolean;
}

/** Asks what it does, because a bundler may rename the function. */
function operatorOf({ check }: BuiltInGuard): string {
  if (check!({}, {}, { guards: [() => false] })) return 'not';
  return check!({}, {}, { guards: [] }) ? 'and' : 'or';
}

const pathsIn = (value: StateValue = {}): string[] =>
  typeof value === 'string'
    ? [value]
    : Object.entries(value).flatMap(([key, inner]) => {
        const paths = pathsIn(inner);
        return paths.length ? paths.map((path) => `${key}.${path}`) : key;
      });

/** Keeps one name from reading as two. */
const quotedIfNeeded = (name: string): string => (/[,()]/.test(name) ? JSON.stringify(name) : name);

function paramsOf(params: unknown): string {
  // Computed params have no value until they run.
  if (params === undefined || typeof params === 'function') return '';
  try {
    return `(${JSON.stringify(params)})`;
  } catch {
    // A cycle or a BigInt.
    return '(…)';
  }
}

function partName(guard: unknown): string {
  const { type, name, params } = Object(guard) as Record<string, string | undefined>;
  const title = typeof guard === 'string' ? guard : (type ?? (name || 'inline'));
  return combinedGuardName(guard) ?? quotedIfNeeded(title) + paramsOf(params);
}

/** Such as `and(hasWater, not(stateIn(lid.open)))`. Any other guard gives nothing. */
export function combinedGuardName(guard: unknown): string | undefined {
  const builtIn = guard as BuiltInGuard;
  if (typeof guard !== 'function' || !builtIn.check) return undefined;
  const { guards, stateValue } = builtIn;
  if (guards) return `${operatorOf(builtIn)}(${guards.map(partName).join(', ')})`;
  if (stateValue === undefined) return undefined;
  return `stateIn(${pathsIn(stateValue).map(quotedIfNeeded).join(', ')})`;
}
