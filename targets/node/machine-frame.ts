// What can be seen of any machine from outside, alike under XState and compiled.
import { fromBytes } from '../../tools/compiler/espruino/bytes.ts';
import type { Circuit, PartState } from './circuit/circuit.ts';
import type { PinState } from './espruino/pins.ts';

/** All but the actor. What would be empty is left out. */
export interface Outside {
  pins: PinState[];
  parts?: Record<string, PartState>;
  /** The end of what each serial port has sent. */
  serial?: Record<string, string>;
  /** What the program has written to Storage. */
  files?: Record<string, string>;
}

export interface MachineFrame extends Omit<Outside, 'pins'> {
  ms: number;
  status: string;
  value: unknown;
  context: unknown;
  output?: unknown;
  pins: Record<string, number>;
}

type Fields = Record<string, unknown>;

const has = (value: object, ...methods: string[]): boolean =>
  methods.every((name) => typeof (value as Fields)[name] === 'function');

/** The build turns a private field into a hidden key. */
const isPublic = (key: string): boolean => !key.startsWith('\xff');

/** A copy for JSON, with sorted keys. It goes by methods, since compiled code has its own Map and Set. */
export function plain(value: unknown, within: object[] = []): unknown {
  if (typeof value === 'function') return '[function]';
  if (typeof value === 'bigint' || typeof value === 'symbol') return String(value);
  if (typeof value === 'number' && !Number.isFinite(value)) return String(value);
  if (typeof value !== 'object' || !value) return value;
  if (within.includes(value)) return '[circular]';
  const copy = (part: unknown): unknown => plain(part, [...within, value]);
  const fields = value as Fields;

  if (Array.isArray(value) || ArrayBuffer.isView(value)) return Array.from(value as [], copy);
  if (has(value, 'send')) return '[actor]';
  if (has(value, 'then')) return '[promise]';
  if (has(value, 'test', 'exec')) return '[pattern]';
  if (has(value, 'getTime')) return copy((value as Date).getTime());
  // The two runtimes word their own errors differently.
  if (value instanceof Error) return '[error]';
  if (has(value, 'toJSON') && !has(value, 'matches')) return copy((value as Date).toJSON());
  if (has(value, 'has', 'forEach')) {
    const entries: unknown[] = [];
    const isMap = !has(value, 'add');
    (value as Map<unknown, unknown>).forEach((item, key) =>
      entries.push(isMap ? [key, item] : item),
    );
    return entries.map(copy);
  }
  const keys = has(value, 'matches')
    ? ['context', 'output', 'status', 'value']
    : Object.keys(value).filter(isPublic).sort();
  return Object.fromEntries(
    keys.filter((key) => fields[key] !== undefined).map((key) => [key, copy(fields[key])]),
  );
}

const asText = (fields: Record<string, string>): Record<string, string> =>
  Object.fromEntries(
    Object.keys(fields)
      .sort()
      .map((name) => [fromBytes(name), fromBytes(fields[name])]),
  );

export function outsideOf(
  pins: PinState[],
  circuit: Circuit,
  files: Record<string, string>,
): Outside {
  const all = { parts: circuit.read(), serial: asText(circuit.readSerial()), files: asText(files) };
  const filled = Object.entries(all).filter(([, fields]) => Object.keys(fields).length);
  return { pins, ...Object.fromEntries(filled) };
}

export function machineFrame(
  ms: number,
  snapshot: unknown,
  { pins, ...others }: Outside,
): MachineFrame {
  const { status, value, context, output } = snapshot as MachineFrame;
  return {
    ms,
    status,
    value: plain(value),
    context: plain(context ?? {}),
    output: plain(output),
    pins: Object.fromEntries(pins.map((pin) => [pin.name, pin.value])),
    ...others,
  };
}
