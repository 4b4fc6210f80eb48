// What is compared between the firmware and XState, and how closely.
import { fromBytes } from '../../../tools/compiler/espruino/bytes.ts';
import { WatchConsole } from '../../banglejs2/board/console-device.ts';
import { pinNamesOf } from '../../boards/board.ts';
import { BOARDS } from '../../boards/index.ts';
import type { ConsoleDevice, Device, MachineDevice } from '../../node/device.ts';
import { entriesOf } from '../../node/save/entries.ts';

/** Two engines' `Math` differ in the last digits, and a part's module may magnify that. */
const TOLERANCE = 1e-6;
/** A timer gives a pitch in steps. A semitone is thirty times this. */
const TONE_TOLERANCE = 0.002;

export type View = Record<string, unknown>;

export interface Mismatch {
  /** Such as `context.total`. */
  field: string;
  expected: unknown;
  actual: unknown;
}

const UNDRIVEN = Object.fromEntries(
  Object.values(BOARDS)
    .flatMap(pinNamesOf)
    .map((name) => [name, 0]),
);

const isMachine = (device: Device): device is MachineDevice => 'circuit' in device;

/** Their levels are not compared, since the mock target passes whole bytes to the parts. */
export const busPinsOf = (copy: Device): string[] => (isMachine(copy) ? copy.readBusPins!() : []);

/** What can be seen without asking the program. `letters` is its text in a built-in font. */
export function outsideOf(device: Device, letters: string[], busPins: string[]): View {
  if (device instanceof WatchConsole)
    return { ...device.frame(), vibration: device.watch.takeBuzzes() };
  if (!isMachine(device)) return { ...device.frame(), rgb: (device as ConsoleDevice).rgb?.() };
  const outputs = device
    .readPins(true)
    .filter(({ name, role }) => role === 'output' && !busPins.includes(name));
  const driven = outputs.map(({ name, value, colours }) => [name, colours ?? value] as const);
  return {
    pins: { ...UNDRIVEN, ...Object.fromEntries(driven) },
    drawString: letters.map((text) => fromBytes(text).trimEnd()),
    parts: device.circuit.read(),
  };
}

export function insideOf(device: Device): View {
  if (!isMachine(device)) return { save: entriesOf(device.memory!) };
  const { status, value, context, output } = device.frame();
  return { status, state: value, context, output, emitted: device.takeEmitted!() };
}

const isObject = (value: unknown): value is View => typeof value === 'object' && !!value;

const haveSameKeys = (a: View, b: unknown): b is View =>
  isObject(b) && Object.keys(a).sort().join() === Object.keys(b).sort().join();

function isAlike(a: unknown, b: unknown): boolean {
  if (isObject(a))
    return haveSameKeys(a, b) && Object.keys(a).every((key) => isAlike(a[key], b[key]));
  if (typeof a !== 'number' || typeof b !== 'number' || [a, b].every(Number.isSafeInteger))
    return (a ?? null) === (b ?? null);
  return Math.abs(a - b) <= TOLERANCE * Math.max(1, Math.abs(a));
}

const isSamePitch = (a: number, b: number): boolean =>
  Math.abs(a - b) <= Math.ceil(TONE_TOLERANCE * a);

/** The first field in which they differ. */
export function mismatchOf(expected: unknown, actual: unknown, field = ''): Mismatch | undefined {
  if (field === 'tone' ? isSamePitch(+expected!, +actual!) : isAlike(expected, actual)) return;
  const hasFields = isObject(expected) && !Array.isArray(expected) && field !== 'state';
  if (!hasFields || !haveSameKeys(expected, actual)) return { field, expected, actual };
  return Object.keys(expected)
    .map((key) => mismatchOf(expected[key], actual[key], field ? `${field}.${key}` : key))
    .find(Boolean);
}
