// Contexts and payloads as the page shows them: copies that are safe for JSON, and how two differ.
import { Actor, StateMachine, type AnyEventObject } from 'xstate';
import { isError, textOfThrown } from '../errors/thrown.ts';
import type { Change } from './protocol.ts';

const DEEPEST = 8;
const LONGEST_LIST = 64;
const LONGEST_TEXT = 1000;
const MOST_OBJECTS = 200;
const MOST_CHANGES = 8;

type Fields = Record<string, unknown>;

const isObject = (value: unknown): value is Fields => typeof value === 'object' && value !== null;

function leafOf(value: unknown): unknown {
  if (typeof value === 'function') return '[function]';
  if (typeof value === 'string' && value.length > LONGEST_TEXT) {
    return `${value.slice(0, LONGEST_TEXT)}…`;
  }
  const isJson =
    typeof value === 'string' ||
    typeof value === 'boolean' ||
    Number.isFinite(value) ||
    value === null;
  return isJson ? value : `[${String(value as number)}]`;
}

function labelOf(value: object): string | undefined {
  if (value instanceof StateMachine) return `[machine ${value.id}]`;
  // An actor that was given no id gets one that differs from run to run.
  if (value instanceof Actor)
    return value.id === value.sessionId ? '[actor]' : `[actor ${value.id}]`;
  if (value instanceof Error) return `[${String(value)}]`;
  if (value instanceof Date) return `[Date ${value.toJSON()}]`;
  const { length, size = length } = value as { length?: number; size?: number };
  const isLong = Symbol.iterator in value && size !== undefined && size > LONGEST_LIST;
  return isLong ? `[${value.constructor.name}(${size})]` : undefined;
}

/** What is bulky or is not data becomes a label. Parts that equal `earlier`'s are shared with it. */
export function copyOf(original: unknown, earlier?: unknown): unknown {
  const paths = new Map<object, string>();

  function copy(value: unknown, old: unknown, path: string, depth: number): unknown {
    if (!isObject(value)) return leafOf(value);
    const label = labelOf(value);
    if (label) return label === old ? old : label;
    if (paths.has(value)) return `[same as ${paths.get(value) || 'the whole'}]`;
    if (depth === DEEPEST || paths.size === MOST_OBJECTS) return '[…]';
    paths.set(value, path);

    const isList = Symbol.iterator in value;
    const source = (isList ? [...(value as Iterable<unknown>)] : value) as Fields;
    const before = isObject(old) && Array.isArray(old) === isList ? old : undefined;
    const keys = Object.keys(source);
    const fields = (isList ? [] : {}) as Fields;
    let isSame = before !== undefined && Object.keys(before).length === keys.length;
    for (const key of keys) {
      const item = source[key];
      const inner = isObject(item) && path ? `${path}.${key}` : key;
      fields[key] = copy(item, before?.[key], inner, depth + 1);
      isSame &&= fields[key] === before![key];
    }
    return isSame ? before : fields;
  }

  return copy(original, earlier, '', 0);
}

export const copyIfAny = (original: unknown, earlier?: unknown): unknown =>
  original === undefined ? undefined : copyOf(original, earlier);

/** An error is its text, with its cause and its own fields, such as a `status`, if it has any. */
export function copyOfError(thrown: unknown): unknown {
  if (!isError(thrown)) return copyOf(thrown);
  const { errors } = thrown as Partial<AggregateError>;
  const fields = Object.entries({ ...thrown, cause: thrown.cause, errors }).filter(
    ([key, value]) => value !== undefined && key !== 'name' && key !== 'message',
  );
  const message = thrown.message ? `${thrown.name}: ${textOfThrown(thrown)}` : thrown.name;
  return copyOf(fields.length ? { message, ...Object.fromEntries(fields) } : message);
}

/** An event's other fields, if it has any. */
export function payloadOf(event: AnyEventObject): unknown {
  const isOwn = event.type.startsWith('xstate.');
  const left = isOwn ? ['type', 'actorId', 'snapshot'] : ['type'];
  const fields = Object.entries(event)
    .filter(([key, value]) => value !== undefined && !left.includes(key))
    .map(([key, value]): unknown[] => [key, isOwn && key === 'error' ? copyOfError(value) : value]);
  return fields.length ? copyOf(Object.fromEntries(fields)) : undefined;
}

function* differences(from: unknown, to: unknown, path: string[]): Generator<Change> {
  if (from === to) return;
  const isComparable =
    isObject(from) &&
    isObject(to) &&
    (Array.isArray(to) ? to.length : 0) === (Array.isArray(from) ? from.length : 0);
  if (!isComparable) {
    const textOf = (value: unknown): string => JSON.stringify(value) ?? 'none';
    yield { path: path.join('.'), from: textOf(from), to: textOf(to) };
    return;
  }
  for (const key of new Set([...Object.keys(from), ...Object.keys(to)])) {
    yield* differences(from[key], to[key], [...path, key]);
  }
}

/** How two copies differ, value by value. A field in which too many do is only named. */
export function changesBetween(from: unknown, to: unknown): Change[] {
  const fields = new Map<string, Change[]>();
  for (const change of differences(from, to, [])) {
    const [field] = change.path.split('.');
    fields.set(field, [...(fields.get(field) ?? []), change].slice(0, MOST_CHANGES + 1));
  }
  return [...fields].flatMap(([path, changes]) =>
    changes.length > MOST_CHANGES ? { path, from: '…', to: '…' } : changes,
  );
}
