// Numbers from text and to it. Espruino takes "010" for 8, "21 " for NaN and "0.3" for 3 × 0.1.

/** Espruino does not know the no-break space. */
export const unspaced = (value: unknown): string =>
  `${value as string}`.split('\xa0').join(' ').trim();

export function toNumber(value: unknown): number {
  if (typeof value !== 'string') return +(value as number);
  const text = unspaced(value);
  if (!text[1] && text <= '9') return +text;
  const parts = /^([-+]*\d*)\.*(\d*)e*([-+]*\d*)$/i.exec(text);
  // Espruino can be trusted with other bases, with digits before a point, and to judge a shape,
  // but it throws for 64 characters.
  const isProse = text[63] && !/^0[box]/i.test(text);
  if (!parts) return text[1] === '0' || !text[2] || isProse ? NaN : +text.replace('+I', 'I');
  if (!+text.replace(/\d+/g, '1').slice(0, 9) || /[-+e]$/i.test(text)) return NaN;
  const digits = +`${parts[1] + parts[2]}.`;
  const power = (+`${parts[3]}.` || 0) - parts[2].length;
  // One operation on two exact numbers is rounded as the standard asks.
  return power < 0 ? digits / +`1e${-power}` : digits * +`1e${power}`;
}

export function readFloat(value: unknown): number {
  if (typeof value === 'number') return value;
  const text = unspaced(value);
  let start = (/^[-+]*Infinity/.exec(text) ?? /^[-+\d.eE]*/.exec(text))![0];
  while (start && isNaN(toNumber(start))) start = start.slice(0, -1);
  return start ? toNumber(start) : NaN;
}

export function readInteger(value: unknown, radix = 0): number {
  radix = toNumber(radix) | 0;
  let text = unspaced(value);
  const sign = text[0] === '-' ? -1 : 1;
  if (/^[-+]/.test(text)) text = text.slice(1);
  if ((!radix || radix === 16) && /^0x/i.test(text)) {
    text = text.slice(2);
    radix = 16;
  }
  let result = NaN;
  radix ||= 10;
  for (const character of radix > 1 && radix <= 36 ? text : '') {
    const digit = parseInt(character, 36);
    if (!(digit < radix)) break;
    result = (result || 0) * radix + digit;
  }
  return sign * result;
}

export const isNotANumber = (value: unknown): boolean => typeof value === 'number' && isNaN(value);

export const isFiniteNumber = (value: unknown): boolean =>
  typeof value === 'number' && isFinite(value);

export const isInteger = (value: number): boolean =>
  isFiniteNumber(value) && Math.floor(value) === value;

export const isSafeInteger = (value: number): boolean =>
  isInteger(value) && Math.abs(value) <= 9007199254740991;

const LIMB = 0x1000000;

/** The fraction is held in limbs of 24 bits, so that multiplying it by ten loses nothing. */
export function toFixed(value: number, places = 0): string {
  places = toNumber(places) || 0;
  if (places <= -1 || places >= 101) throw new Error('Places must be from 0 to 100');
  if (value < 0) return `-${toFixed(-value, places)}`;
  if (!(value < 1e21)) return `${value}`;
  let whole = Math.floor(value);
  const limbs: number[] = [];
  for (let rest = value - whole; rest; rest -= Math.floor(rest)) limbs.push((rest *= LIMB) | 0);
  const digits: number[] = [];
  while (digits.length + 1 <= places) {
    let carry = 0;
    for (let index = limbs.length; index--; carry >>= 24) {
      carry += limbs[index] * 10;
      limbs[index] = carry & (LIMB - 1);
    }
    digits.push(carry);
  }
  if (limbs[0] >= LIMB / 2) {
    let index = digits.length;
    while (index-- && digits[index] === 9) digits[index] = 0;
    if (index < 0) whole++;
    else digits[index]++;
  }
  return `${whole}${digits.length ? '.' : ''}${digits.join('')}`;
}

/** Espruino ignores a radix that is out of range, or is held as a float. */
export function inRadix(value: number, radix = 10): string {
  if (typeof value !== 'number') return `${value as string}`;
  radix = toNumber(radix);
  if (!(radix >= 2 && radix < 37)) throw new Error('A radix must be from 2 to 36');
  return value.toString(radix | 0);
}
