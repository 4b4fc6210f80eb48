// Code that the host writes for a board.
import { MODULUS, createRandom } from '../../../drivers/random.ts';
import { asBytes } from '../../../tools/compiler/espruino/bytes.ts';
import { exactly } from '../../../tools/compiler/espruino/passes/fractions.ts';

const hex = (char: string): string => `\\x${char.charCodeAt(0).toString(16).padStart(2, '0')}`;

/**
 * JSON data as an expression, with the strings and numbers that compiled code has for the same
 * text. Espruino's own JSON.parse reads 0.3 as a slightly different number.
 */
export function literalOf(data: unknown): string {
  if (typeof data === 'string') return `"${asBytes(data).replace(/[^ -~]|["\\]/g, hex)}"`;
  if (typeof data === 'number' && !Number.isSafeInteger(data))
    return (data < 0 ? '-' : '') + exactly(Math.abs(data));
  if (typeof data !== 'object' || !data) return String(data);
  if (Array.isArray(data)) return `[${data.map(literalOf).join()}]`;
  const fields = Object.entries(data).filter(([, value]) => value !== undefined);
  return `{${fields.map(([key, value]) => `${literalOf(key)}:${literalOf(value)}`).join()}}`;
}

/** An expression that makes Math.random give what it gives on the mock target for this seed. */
export const seededRandom = (seed: number): string =>
  `(s=>Math.random=()=>{var r=s/${MODULUS};s*=48271;s=(s-((s/${MODULUS})|0)*${MODULUS})|0;return r})` +
  `(${createRandom(seed)(MODULUS)})`;

/** For code that is laid out over several lines here, and must be one on the board. */
export const oneLine = (code: string): string => code.replace(/\n\s*/g, '');
