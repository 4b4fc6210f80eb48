// The values in a path, and the same path with one of them changed.
import type { Path } from '../../../tools/explorer/subject.ts';
import type { Found } from './found.ts';
import type { Key, Slot } from './slot.ts';

/** The values that a pin or a control can be set to. */
export interface Range {
  min: number;
  max: number;
  step: number;
}

/** Something that gives a machine values: a type of event, the input, an analog pin or a control. */
export interface Source {
  slot: Slot;
  found: Found;
  range?: Range;
  /** It may be left out altogether. */
  canLack?: boolean;
  /** Whether the user has given this very value. */
  isSample?(value: unknown): boolean;
  /** Each place where a path gives it, in order. */
  usesIn(path: Path): Use[];
}

export interface Use {
  value: unknown;
  with(value: unknown, path: Path): Path;
}

/** One value in a path, at any depth. */
export interface Spot {
  source: Source;
  slot: Slot;
  value: unknown;
  /** The whole of the source's value, with another value here. */
  wholeWith(value: unknown): unknown;
  with(value: unknown): Path;
}

function replaced(whole: unknown, [key, ...keys]: Key[], value: unknown): unknown {
  if (key === undefined) return value;
  const part = replaced((whole as Record<Key, unknown>)[key], keys, value);
  if (Array.isArray(whole)) return whole.toSpliced(+key, 1, ...(part === undefined ? [] : [part]));
  const entries = Object.entries({ ...(whole as object), [key]: part });
  return Object.fromEntries(entries.filter(([, each]) => each !== undefined));
}

/** Outer ones first. */
export function spotsIn(path: Path, source: Source, use: Use): Spot[] {
  const within = (slot: Slot, value: unknown, keys: Key[]): Spot[] => {
    const wholeWith = (other: unknown): unknown => replaced(use.value, keys, other);
    return [
      { source, slot, value, wholeWith, with: (other) => use.with(wholeWith(other), path) },
      ...slot
        .partsOf(value)
        .flatMap(([key, inner]) =>
          within(inner, (value as Record<Key, unknown>)[key], [...keys, key]),
        ),
    ];
  };
  return within(source.slot, use.value, []);
}
