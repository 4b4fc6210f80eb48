// Tells a difference between the firmware and XState from what timing can explain.
import type { Device } from '../../node/device.ts';
import type { MachineFrame } from '../../node/machine-frame.ts';

/** Two engines' `Math` differ in the last digits, and a part's module may magnify that. */
const TOLERANCE = 1e-6;
/** A field that has so many values in runs that differ only in timing may have any. */
const MANY = 3;

type Fields = Record<string, unknown>;

/** What is compared. `emitted` has all that was emitted so far, since timing may move an event to the next step. */
export type View = Pick<MachineFrame, 'status' | 'context' | 'output'> & {
  state: unknown;
  emitted: unknown[];
};

export interface Mismatch {
  /** Such as `context.total`. */
  field: string;
  expected: unknown;
  actual: unknown;
  isExplained: boolean;
}

/** Gives the function that takes a view of a machine. */
export function viewerOf(device: Device): () => View {
  let emitted: unknown[] = [];
  return () => {
    const { status, value, context, output } = device.frame() as MachineFrame;
    emitted = emitted.concat(device.takeEmitted!());
    return { status, state: value, context, output, emitted };
  };
}

const isObject = (value: unknown): value is Fields => typeof value === 'object' && !!value;

const haveSameKeys = (a: Fields, b: unknown): boolean =>
  isObject(b) && Object.keys(a).sort().join() === Object.keys(b).sort().join();

function isAlike(a: unknown, b: unknown): boolean {
  if (isObject(a))
    return haveSameKeys(a, b) && Object.keys(a).every((key) => isAlike(a[key], (b as Fields)[key]));
  if (typeof a !== 'number' || typeof b !== 'number' || [a, b].every(Number.isSafeInteger))
    return (a ?? null) === (b ?? null);
  return Math.abs(a - b) <= TOLERANCE * Math.max(1, Math.abs(a));
}

/** `others` are the same moment in runs with other timing. The `loose` fields are passed over. */
export function mismatchesOf(
  expected: View,
  actual: View,
  loose: ReadonlySet<string>,
  others: View[] = [],
): Mismatch[] {
  function within(field: string, [wanted, got, ...rest]: unknown[]): Mismatch[] {
    if (loose.has(field) || isAlike(wanted, got)) return [];
    const hasFields = isObject(wanted) && !Array.isArray(wanted) && field !== 'state';
    if (hasFields && haveSameKeys(wanted, got)) {
      return Object.keys(wanted).flatMap((key) =>
        within(
          field ? `${field}.${key}` : key,
          [wanted, got, ...rest].map((each) => (Object(each) as Fields)[key]),
        ),
      );
    }
    const values = new Set([wanted, ...rest].map((each) => JSON.stringify(each)));
    const isExplained = values.size >= MANY || rest.some((each) => isAlike(each, got));
    return [{ field, expected: wanted, actual: got, isExplained }];
  }
  return within('', [expected, actual, ...others]);
}
