// JavaScript can throw any value, and a promise can reject with one.

const LONGEST_JSON = 500;

/** `instanceof` would miss an error of another realm. */
export const isError = (value: unknown): value is Error =>
  value instanceof Error || Object.prototype.toString.call(value) === '[object Error]';

function jsonOf(value: object): string {
  const seen = new Set<unknown>();
  return JSON.stringify(value, (_, part: unknown) => {
    if (typeof part === 'bigint') return String(part);
    if (typeof part !== 'object' || !part) return part;
    if (isError(part)) return String(part);
    if (seen.has(part)) return '[seen above]';
    seen.add(part);
    return part instanceof Set || part instanceof Map ? [...part] : part;
  });
}

/** An error's message, or any other value written out. */
export function textOfThrown(thrown: unknown): string {
  if (isError(thrown)) return textOfThrown(thrown.message || thrown.name);
  if (typeof thrown === 'function') return 'a function';
  if (typeof thrown !== 'object' || !thrown) return String(thrown) || '""';
  const { name = 'Object' } = Object(thrown.constructor) as { name?: string };
  const label = name === 'Object' || name === 'Array' ? '' : `${name} `;
  try {
    const json = jsonOf(thrown);
    return label + (json.length > LONGEST_JSON ? `${json.slice(0, LONGEST_JSON)}…` : json);
  } catch {
    // One of its getters has thrown.
    return `${label}{…}`;
  }
}

/** Code for a board that does much the same for the value of `name`. */
export const textOnBoard = (name: string): string =>
  `(""+${name}=="[object Object]"?JSON.stringify(${name}):""+${name})`;
