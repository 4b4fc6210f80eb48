// Espruino's JSON reads fractions roughly, takes no reviver or replacer, and indents in its own way.
import { readFloat } from './numbers.ts';

type Bag = Record<string, unknown>;
type Change = (this: Bag, key: string, value: unknown) => unknown;

export function parseJson(text: string, revive?: Change): unknown {
  const whole = { '': JSON.parse(text) as unknown };
  const fractions: string[] = `${text}`.match(/\d+[.eE][-+eE\d]+/g) ?? [];
  if (!fractions.length && typeof revive !== 'function') return whole[''];
  const misread = fractions.map((it) => parseFloat(it));
  const visit = (holder: Bag, key: string): unknown => {
    let value = holder[key];
    if (typeof value === 'number') {
      const fraction = fractions[misread.indexOf(Math.abs(value))];
      if (fraction) value = readFloat(fraction) * (value < 0 ? -1 : 1);
    } else if (value && typeof value === 'object') {
      const bag = value as Bag;
      for (const inner of Object.keys(bag)) {
        if ((bag[inner] = visit(bag, inner)) === undefined) delete bag[inner];
      }
    }
    return typeof revive === 'function' ? revive.call(holder, key, value) : value;
  };
  return visit(whole, '');
}

/** Espruino escapes more characters than the standard does, and in capitals. */
function quote(text: string): string {
  if (!/[^ -~]/.test(text)) return JSON.stringify(text);
  let quoted = '"';
  for (let index = 0; index < text.length; index++) {
    const code = text.charCodeAt(index);
    const short = '"\\bfnrt'.charAt('"\\\b\f\n\r\t'.indexOf(text[index]));
    if (short) quoted += `\\${short}`;
    else if (code < 32) quoted += `\\u${code.toString(16).padStart(4, '0')}`;
    else quoted += String.fromCharCode(code);
  }
  return `${quoted}"`;
}

export function writeJson(
  root: unknown,
  replacer?: Change | string[],
  space: string | number = '',
): string | undefined {
  const step = (typeof space === 'number' ? ' '.repeat(Math.max(space, 0)) : space).slice(0, 10);
  const write = (holder: Bag, key: string, margin: string): string | undefined => {
    let value = holder[key] as Bag & { toJSON?(key: string): Bag };
    if (value?.toJSON) value = value.toJSON(key);
    if (typeof replacer === 'function') value = replacer.call(holder, key, value) as Bag;
    if (value === undefined || typeof value === 'function') return undefined;
    if (typeof value === 'string') return quote(value);
    if (!value || typeof value !== 'object') return JSON.stringify(value);
    const isList = Array.isArray(value);
    const inner = margin + step;
    const parts: string[] = [];
    if (isList) {
      for (let index = 0; index < (value.length as number); index++) {
        parts.push(write(value, `${index}`, inner) ?? 'null');
      }
    } else {
      for (const name of Array.isArray(replacer) ? replacer : Object.keys(value)) {
        const part = write(value, name, inner);
        if (part) parts.push(quote(name) + (step ? ': ' : ':') + part);
      }
    }
    const body = parts.length ? inner + parts.join(`,${inner}`) + margin : '';
    return isList ? `[${body}]` : `{${body}}`;
  };
  return write({ '': root }, '', step && '\n');
}
