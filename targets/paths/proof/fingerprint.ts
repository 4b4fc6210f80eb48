// One text for all that can be reached from some values, through objects and closures alike.
import { types } from 'node:util';
import { Unprovable } from '../../../tools/explorer/exhaust.ts';
import type { Variable } from './closures.ts';

const MOST_VALUES = 20_000;

/** What stands for an object that cannot be read field by field. */
export interface Description {
  /** Compared by value. */
  parts: unknown[];
  /** Only a closure has them. */
  variables?: Variable[];
}

/** Is put in a variable once it has been read, so that two closures are seen to share it. */
class Shared {
  constructor(readonly at: number) {}
}

/** Its realm may be another than this file's. */
const isPlain = (prototype: object | null): boolean =>
  !prototype || (!Object.getPrototypeOf(prototype) && Object.hasOwn(prototype, 'isPrototypeOf'));

/** What an object of a built-in kind holds, other than its fields. */
function contentsOf(value: object): unknown[] | undefined {
  const prototype = Object.getPrototypeOf(value) as object | null;
  if (types.isArgumentsObject(value) || isPlain(prototype)) return ['object'];
  const name = value.constructor?.name;
  if (Array.isArray(value)) return [name];
  if (types.isMap(value)) return [name, ...[...value].flat()];
  if (types.isSet(value)) return [name, ...value];
  if (types.isRegExp(value)) return [name, String(value)];
  if (types.isTypedArray(value)) return [name, value.buffer, value.byteOffset];
  if (types.isArrayBuffer(value)) return [name, Buffer.from(value).toString('hex')];
  return types.isNativeError(value) ? [name] : undefined;
}

function textOf(value: unknown): string {
  if (typeof value === 'string') return JSON.stringify(value);
  return Object.is(value, -0) ? '-0' : `${typeof value === 'bigint' ? 'n' : ''}${String(value)}`;
}

/** Throws `Unprovable` at anything that it cannot see into. */
export function fingerprint(
  roots: unknown[],
  describe: (value: object) => Description | undefined,
): string {
  const text: string[] = [];
  /** Each object once, with the name by which it was reached. */
  const found = new Map<object, { at: number; name: string }>();
  const undo: (() => void)[] = [];
  const hidden = (name: string): Error =>
    new Unprovable(`\`${name}\` holds something that a proof cannot see into`);

  function add(value: unknown, name: string): void {
    if (typeof value === 'symbol') throw hidden(name);
    if (Object(value) !== value) return void text.push(textOf(value));
    if (!found.has(value as object)) found.set(value as object, { at: found.size, name });
    text.push(`#${found.get(value as object)!.at}`);
  }

  function addVariable([name, get, set]: Variable): void {
    let value: unknown;
    try {
      value = get();
    } catch {
      return void text.push('unset');
    }
    if (value instanceof Shared) return void text.push(`=${value.at}`);
    add(value, name);
    set?.(new Shared(undo.push(() => set(value))));
  }

  function addFields(value: object, name: string, isClosure: boolean): void {
    if (!Object.isExtensible(value)) text.push(Object.isFrozen(value) ? 'frozen' : 'closed');
    const isList = Array.isArray(value);
    for (const key of isClosure ? Object.keys(value) : Reflect.ownKeys(value)) {
      if (typeof key === 'symbol' || (key === 'stack' && types.isNativeError(value))) continue;
      const field = Object.getOwnPropertyDescriptor(value, key) as Record<string, unknown>;
      add(key, name);
      for (const part of 'value' in field ? [field.value] : ['get', field.get, field.set])
        add(part, isList || /^\d+$/.test(key) ? name : key);
    }
  }

  try {
    for (const root of roots) add(root, 'the machine');
    for (const [value, { name }] of found) {
      if (text.length > MOST_VALUES) throw new Unprovable('a state holds too much data');
      const described = describe(value);
      const parts = described?.parts ?? (typeof value === 'object' ? contentsOf(value) : undefined);
      if (!parts) throw hidden(name);
      text.push('{');
      for (const part of parts) add(part, name);
      text.push('|');
      described?.variables?.forEach(addVariable);
      if (!described || described.variables) addFields(value, name, !!described);
    }
  } finally {
    for (const restore of undo) restore();
  }
  return text.join();
}
