// print and console, which write to the console's port and to the host's own console.
import { asBytes } from '../../../tools/compiler/espruino/bytes.ts';
import type { Boot, Globals } from './boot.ts';
import { elementsOf, isBuffer, isObject } from './data.ts';
import { printedNumber, quoted } from './json.ts';
import { withLacking } from './not-simulated.ts';
import type { SerialPorts } from './serial.ts';

export type Output = Pick<Console, 'log' | 'debug' | 'info' | 'warn' | 'error'>;

const LEVELS = ['log', 'debug', 'info', 'warn', 'error'] as const;
const DEEPEST = 8;

/** As a board shows a short value. It breaks a long one into lines, and this does not. */
function shown(value: unknown, within: unknown[] = []): string {
  if (typeof value === 'string') return within.length ? quoted(value) : asBytes(value);
  if (typeof value === 'number') return printedNumber(value);
  if (typeof value === 'function') return 'function () { ... }';
  if (within.includes(value) || within.length > DEEPEST) return ' ... ';
  const inner = (part: unknown): string => shown(part, [...within, value]);
  const elements = elementsOf(value)?.map(inner).join(', ');
  if (Array.isArray(value)) return `[ ${elements} ]`;
  if (isBuffer(value)) return `new Uint8Array([${elements}]).buffer`;
  if (ArrayBuffer.isView(value)) return `new ${value.constructor.name}([${elements}])`;
  if (!isObject(value)) return asBytes(String(value));
  const fields = Object.keys(value).filter((key) => !key.startsWith('\xff'));
  return `{ ${fields.map((key) => `${quoted(key)}: ${inner(value[key])}`).join(', ')} }`;
}

export function consoleOn(boot: Boot, ports: SerialPorts, output?: Output): Globals {
  const printer =
    (level: keyof Output) =>
    (...values: unknown[]): void => {
      output?.[level](...values);
      ports.printOnConsole(`${values.map((value) => shown(value)).join(' ')}\n`);
    };
  const console = Object.fromEntries(LEVELS.map((level) => [level, printer(level)]));
  return { print: console.log, console: withLacking(boot, 'console', console, ['trace']) };
}
