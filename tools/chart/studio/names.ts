// Gives a name to all that a machine holds and Studio cannot. The export writes those names, and
// a chart that comes back is matched with its source by them.
import type { AnyStateMachine } from 'xstate';
import { combinedGuardName } from '../combined-guard.ts';
import {
  isAlike,
  isBlank,
  isData,
  isFields,
  listOf,
  sampleOf,
  withoutUnset,
  type Fields,
} from './data.ts';
import { mapUses, type Kind } from './uses.ts';

export interface Use {
  kind: Kind;
  /** What it is called, if anything. Several may share that. */
  label?: string;
  /** Its label or its sort, and its place, such as `assign@idle.toggle`. No other has the same. */
  placedName: string;
  /** What the export calls it. */
  name: string;
  implementation: unknown;
  /** The fields that stay in the source, such as computed `params`. */
  kept: Fields;
  /** It has `params`, or an `input`. */
  hasValue?: boolean;
}

type Found = Omit<Use, 'name' | 'placedName'> & { sort?: string };

export const isPlacedName = (name: string): boolean => /.@/.test(name);

/** JavaScript names a function after the key that it stands under. */
const KEYS = ['actions', 'entry', 'exit', 'guard'];

const computed = (value: unknown): unknown => (isData(sampleOf(value)) ? undefined : value);

function readReference(kind: 'action' | 'guard', value: unknown, machine: AnyStateMachine): Found {
  if (typeof value === 'function') {
    const sort = (value as { type?: string }).type?.replace(/^xstate\./, '');
    const own = sort || KEYS.includes(value.name) ? '' : value.name;
    const label = combinedGuardName(value) ?? (own || undefined);
    return { kind, label, sort, implementation: value, kept: {} };
  }
  const { type, params } = isFields(value) ? value : { type: value, params: undefined };
  return {
    kind,
    label: String(type),
    implementation: machine.implementations[`${kind}s`][String(type)],
    kept: withoutUnset({ params: computed(params) }),
    hasValue: !isBlank(params),
  };
}

function readInvocation(invocation: Fields, machine: AnyStateMachine): Found {
  const { src, id, input, systemId, onSnapshot } = invocation;
  const isNamed = typeof src === 'string';
  return {
    kind: 'actor',
    label: (isNamed ? src : ((src as AnyStateMachine).config?.id ?? id)) as string | undefined,
    implementation: isNamed ? machine.implementations.actors[src] : src,
    kept: withoutUnset({ input, systemId, onSnapshot }),
    hasValue: !isBlank(input),
  };
}

function readState({ output, target, meta, initial }: Fields): Found {
  const initialActions = isFields(initial) ? initial.actions : undefined;
  const kept = withoutUnset({ output, target, meta: computed(meta), initialActions });
  return { kind: 'state', sort: 'source', implementation: undefined, kept };
}

function read(kind: Kind, value: unknown, machine: AnyStateMachine): Found {
  if (kind === 'state') return readState(value as Fields);
  if (kind === 'actor') return readInvocation(value as Fields, machine);
  return readReference(kind, value, machine);
}

/** Two calls of `and` with the same parts make two functions that do the same. */
function essenceOf(implementation: unknown): unknown {
  const label = combinedGuardName(implementation);
  return label ? [label, listOf((implementation as Fields).guards).map(essenceOf)] : implementation;
}

function groupBy<T>(items: T[], keyOf: (item: T) => string): T[][] {
  const groups = new Map<string, T[]>();
  for (const item of items)
    (groups.get(keyOf(item)) ?? groups.set(keyOf(item), []).get(keyOf(item))!).push(item);
  return [...groups.values()];
}

/** A label will do as the name wherever it can mean only one thing. */
function shorten(uses: Use[], machine: AnyStateMachine): void {
  const { kind, label } = uses[0];
  if (kind === 'state' || label === undefined) return;
  const all = machine.implementations[`${kind}s`] as Fields;
  const provided = Object.hasOwn(all, label) ? all[label] : undefined;
  const meaningOf = (use: Use): unknown => [essenceOf(use.implementation), sampleOf(use.kept)];
  const agree =
    uses.every((use) => isAlike(meaningOf(use), meaningOf(uses[0]))) &&
    (!provided || provided === uses[0].implementation);
  const isBare = (use: Use): boolean =>
    use.implementation === provided && !Object.keys(use.kept).length;
  for (const use of uses) if (agree || isBare(use)) use.name = label;
}

/** In the order in which `mapUses` visits them, so the root state is first. */
export function usesIn(machine: AnyStateMachine): Use[] {
  const uses: Use[] = [];
  mapUses(machine.config as Fields, (kind, value, place) => {
    const { sort = kind, ...found } = read(kind, value, machine);
    uses.push({ ...found, name: '', placedName: `${found.label ?? sort}@${place}` });
    return value;
  });
  for (const group of groupBy(uses, ({ kind, placedName }) => `${kind} ${placedName}`)) {
    for (const [index, use] of group.entries()) {
      // With the count in it, a name cannot pass to another when the source gains or loses one.
      if (group.length > 1) use.placedName += `#${index + 1}of${group.length}`;
      use.name = use.placedName;
    }
  }
  for (const group of groupBy(uses, ({ kind, label }) => JSON.stringify([kind, label])))
    shorten(group, machine);
  return uses;
}

/** The tag by which a state finds what it left in the source, whatever it is called by then. */
export const isSourceTag = (tag: unknown): boolean => String(tag).startsWith('source@');

/** Reads a guard's params back from its name, as in `over({"cups":2})`. */
export function guardNamed(name: string): Fields | undefined {
  const [, type, params] = /^(.+?)\((.+)\)$/s.exec(name) ?? [];
  try {
    return { type, params: JSON.parse(params) as unknown };
  } catch {
    return undefined;
  }
}
