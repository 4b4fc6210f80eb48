// Any value as JSON data, alike under XState and compiled.
import CRC32 from 'crc-32';
import { asBytes } from '../../tools/compiler/espruino/bytes.ts';

type Fields = Record<string, unknown>;

/** Past either of these a part is shown as a checksum, so that it can still be compared. */
const [DEEPEST, MOST_OBJECTS] = [100, 100_000];
const CIRCULAR = '[circular]';

let summed = 0;
/** How many objects have gone into checksums so far, which is slow work. */
export const objectsSummed = (): number => summed;

const isObject = (value: unknown): value is object => typeof value === 'object' && !!value;

const has = (value: object, ...methods: string[]): boolean =>
  methods.every((name) => typeof (value as Fields)[name] === 'function');

/** The build turns a private field into a hidden key. */
const isPublic = (key: string): boolean => !key.startsWith('\xff');

/** Only its top level is made plain. It goes by methods, since compiled code has its own Map and Set. */
function shallow(value: unknown, isConverted = false): unknown {
  if (typeof value === 'function') return '[function]';
  if (typeof value === 'bigint' || typeof value === 'symbol') return String(value);
  if (typeof value === 'number' && !Number.isFinite(value)) return String(value);
  if (!isObject(value)) return value;
  const fields = value as Fields;

  if (Array.isArray(value) || ArrayBuffer.isView(value)) return Array.from(value as []);
  if (has(value, 'send')) return '[actor]';
  if (has(value, 'then')) return '[promise]';
  if (has(value, 'test', 'exec')) return '[pattern]';
  if (has(value, 'getTime')) return shallow((value as Date).getTime());
  // The two runtimes word their own errors differently.
  if (value instanceof Error) return '[error]';
  if (!isConverted && has(value, 'toJSON') && !has(value, 'matches'))
    return shallow((value as Date).toJSON(), true);
  if (has(value, 'has', 'forEach')) {
    const entries: unknown[] = [];
    const isMap = !has(value, 'add');
    (value as Map<unknown, unknown>).forEach((item, key) =>
      entries.push(isMap ? [key, item] : item),
    );
    return entries;
  }
  const keys = has(value, 'matches')
    ? ['context', 'output', 'status', 'value']
    : Object.keys(value).filter(isPublic).sort();
  return Object.fromEntries(
    keys.filter((key) => fields[key] !== undefined).map((key) => [key, fields[key]]),
  );
}

function mapParts(top: unknown, change: (part: unknown) => unknown): unknown {
  if (Array.isArray(top)) return top.map((part) => change(part));
  if (!isObject(top)) return top;
  return Object.fromEntries(Object.entries(top).map(([key, part]) => [key, change(part)]));
}

/** It keeps a stack of its own, since a linked list can be deeper than the interpreter's. */
function checksumOf(root: object, sums: Map<object, unknown>): unknown {
  /** An object comes up twice: to have its parts put above it, and then to be summed. */
  const stack: [value: object, top?: object][] = [[root]];
  while (stack.length) {
    const [value, opened] = stack.pop()!;
    if (opened) {
      const parts = mapParts(opened, (part) => (isObject(part) ? sums.get(part) : shallow(part)));
      sums.set(value, `[deep ${(CRC32.str(asBytes(JSON.stringify(parts))) >>> 0).toString(16)}]`);
    } else if (!sums.has(value)) {
      const top = shallow(value);
      sums.set(value, isObject(top) ? CIRCULAR : top);
      if (!isObject(top)) continue;
      summed++;
      stack.push([value, top]);
      for (const part of Object.values(top)) if (isObject(part)) stack.push([part]);
    }
  }
  return sums.get(root);
}

/** A copy for JSON, with sorted keys. */
export function plain(whole: unknown): unknown {
  const within = new Set<object>();
  const sums = new Map<object, unknown>();
  let count = 0;

  function copy(value: unknown): unknown {
    if (!isObject(value)) return shallow(value);
    if (within.has(value)) return CIRCULAR;
    if (within.size === DEEPEST || ++count > MOST_OBJECTS) return checksumOf(value, sums);
    within.add(value);
    const copied = mapParts(shallow(value), copy);
    within.delete(value);
    return copied;
  }
  return copy(whole);
}
