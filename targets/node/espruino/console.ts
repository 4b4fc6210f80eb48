// print and console, which write to the console's port and to the host's own console.
import { asBytes } from '../../../tools/compiler/espruino/bytes.ts';
import type { Boot, Globals } from './boot.ts';
import { elementsOf, isBuffer, isObject } from './data.ts';
import { PinValue } from './gpio.ts';
import { printedNumber, quoted } from './json.ts';
import { withLacking } from './not-simulated.ts';
import type { SerialPorts } from './serial.ts';

export type Output = Pick<Console, 'log' | 'debug' | 'info' | 'warn' | 'error'>;

const LEVELS = ['log', 'debug', 'info', 'warn', 'error'] as const;
const DEEPEST = 8;
const FIELDS_ON_A_LINE = 4;

const isShort = (value: unknown): boolean =>
  value instanceof PinValue || (typeof value !== 'string' && Object(value) !== value);

/** Whatever is not short gets a line to itself. */
function laidOut(entries: [label: string, value: unknown][], within: unknown[]): string {
  const lineAt = (depth: number): string => `\n${'  '.repeat(depth)}`;
  let [wasLong, onLine] = [false, 0];
  const parts = entries.map(([label, value]) => {
    const isBroken = wasLong || !isShort(value) || (!!label && ++onLine > FIELDS_ON_A_LINE);
    if (isBroken) onLine = 0;
    wasLong = !isShort(value);
    return (isBroken ? lineAt(within.length) : '') + label + shown(value, within);
  });
  return parts.join(', ') + (wasLong ? lineAt(within.length - 1) : '');
}

/** A value as a board prints it. */
function shown(value: unknown, within: unknown[] = []): string {
  if (typeof value === 'string') return within.length ? quoted(value) : asBytes(value);
  if (typeof value === 'number') return printedNumber(value);
  if (typeof value === 'function') return 'function () { ... }';
  if (within.includes(value) || within.length > DEEPEST) return ' ... ';
  const inside = [...within, value];
  const elements = elementsOf(value);
  if (Array.isArray(value))
    return `[ ${laidOut(
      elements!.map((it) => ['', it]),
      inside,
    )} ]`;
  if (elements) {
    const kind = isBuffer(value) ? 'ArrayBuffer' : (value as object).constructor.name;
    if (!elements.some(Boolean)) return `new ${kind}(${elements.length})`;
    const list = `([${elements.map((it) => shown(it)).join(', ')}])`;
    return isBuffer(value) ? `new Uint8Array${list}.buffer` : `new ${kind}${list}`;
  }
  if (!isObject(value)) return asBytes(String(value));
  const keys = Object.keys(value).filter((key) => !key.startsWith('\xff'));
  return `{ ${laidOut(
    keys.map((key) => [`${quoted(key)}: `, value[key]]),
    inside,
  )} }`;
}

export function consoleOn(boot: Boot, ports: SerialPorts, output?: Output): Globals {
  const printer =
    (level: keyof Output) =>
    (...values: unknown[]): void => {
      output?.[level](...values.map((it) => (it instanceof PinValue ? String(it) : it)));
      ports.printOnConsole(`${values.map((value) => shown(value)).join(' ')}\n`);
    };
  const console = Object.fromEntries(LEVELS.map((level) => [level, printer(level)]));
  return { print: console.log, console: withLacking(boot, 'console', console, ['trace']) };
}
