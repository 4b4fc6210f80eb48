// Espruino's JSON.stringify takes no replacer, and indents and escapes in its own way.
import { ownKeys, type Bag } from './keys.ts';

export type Change = (this: Bag, key: string, value: unknown) => unknown;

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
  if (typeof space === 'number') space = ' '.repeat(Math.min(Math.max(space, 0), 10));
  const step = typeof space === 'string' ? space.slice(0, 10) : '';
  const names =
    Array.isArray(replacer) && replacer.map(String).filter((it, at, all) => all.indexOf(it) === at);
  const parents: unknown[] = [];
  const write = (holder: Bag, key: string, margin: string): string | undefined => {
    let value = holder[key] as Bag & { toJSON?(key: string): Bag };
    if (value?.toJSON) value = value.toJSON(key);
    if (typeof replacer === 'function') value = replacer.call(holder, key, value) as Bag;
    if (value === undefined || typeof value === 'function') return undefined;
    if (typeof value === 'string') return quote(value);
    if (!value || typeof value !== 'object') return JSON.stringify(value);
    if (parents.includes(value)) throw new TypeError('Circular structure');
    parents.push(value);
    const isList = Array.isArray(value);
    const inner = margin + step;
    const parts: string[] = [];
    if (isList) {
      for (let index = 0; index < (value.length as number); index++) {
        parts.push(write(value, `${index}`, inner) ?? 'null');
      }
    } else {
      for (const name of names || ownKeys(value)) {
        const part = write(value, name, inner);
        if (part) parts.push(quote(name) + (step ? ': ' : ':') + part);
      }
    }
    parents.pop();
    const body = parts.length ? inner + parts.join(`,${inner}`) + margin : '';
    return isList ? `[${body}]` : `{${body}}`;
  };
  return write({ '': root }, '', step && '\n');
}
