// Numbers from text and to it. Espruino takes "010" for 8, "21 " for NaN and "0.3" for 3 × 0.1.

/** Reads the decimal number at the start of trimmed text. With `isAll`, nothing may follow it. */
function readDecimal(text: string, isAll?: boolean): number {
  let at = 0;
  let digits = NaN;
  let places = 0;
  const take = (characters: string): number => characters.indexOf(text[at]) + 1 && ++at;
  const takeSign = (): number => (take('-') ? -1 : (take('+'), 1));
  const takeDigits = (): number => {
    for (places = 0; take('0123456789'); places++) digits = (digits || 0) * 10 + +text[at - 1];
    return digits;
  };
  const sign = takeSign();
  if (text.substr(at, isAll ? 9 : 8) === 'Infinity') return sign / 0;
  takeDigits();
  let power = take('.') && (takeDigits(), -places);
  const value = sign * digits;
  digits = 0;
  if (take('eE')) {
    power += takeSign() * takeDigits();
    if (!places) at = 0;
  }
  // One operation on two exact numbers is rounded as the standard asks.
  const scale = +`1e${Math.abs(power)}`;
  return isAll && text[at] ? NaN : power < 0 ? value / scale : value && value * scale;
}

export const toNumber = (value: unknown): number =>
  typeof value !== 'string' || !(value = value.trim()) || /^0[xob]\w/i.test(value as string)
    ? +(value as number)
    : readDecimal(value as string, true);

export const readFloat = (value: unknown): number =>
  typeof value === 'number' ? value : readDecimal(`${value as string}`.trim());

export function readInteger(value: unknown, radix = 0): number {
  let text = `${value as string}`.trim();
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

export const isNotNumeric = (value: unknown): boolean => isNaN(toNumber(value));

export const isNumeric = (value: unknown): boolean => isFinite(toNumber(value));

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
