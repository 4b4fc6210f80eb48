// Espruino can read a time as a millisecond too early.

export function parseDate(text: string): number {
  const [fraction] = /\.\d+/.exec(text) ?? [''];
  const seconds = Date.parse(fraction ? text.split(fraction).join('') : text);
  return seconds + parseInt(`${fraction.slice(1)}000`.slice(0, 3), 10);
}

export const asTime = (value: unknown): unknown =>
  typeof value === 'string' ? parseDate(value) : +(value as Date);
