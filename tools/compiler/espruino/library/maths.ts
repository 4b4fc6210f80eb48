// Espruino takes roots and powers through logarithms. On the Pico its `sin` is right to four places,
// and its `atan` to one.
import { numeric } from './operators.ts';

const PI = 3.141592653589793;

/** For a function of Math that is handed on, and may be given anything. */
export const onNumbers =
  (use: (a: number, b: number) => number) =>
  (a: unknown, b: unknown): number =>
    use(numeric(a), numeric(b));

/** The test is native, and so much quicker than a look at each item. */
export const asNumbers = (items: unknown[]): number[] =>
  (/["{]/.test(JSON.stringify(items)) ? items.map(numeric) : items) as number[];

/** `pick` is `Math.min` or `Math.max`. Espruino passes at most 256 arguments. */
export function extreme(pick: (...values: number[]) => number, items: unknown[]): number {
  const values = asNumbers(items);
  // eslint-disable-next-line prefer-spread -- a spread would copy the list
  return values.length > 256 ? values.reduce((a, b) => pick(a, b)) : pick.apply(null, values);
}

export const min = (...items: unknown[]): number => extreme(Math.min, items);

export const max = (...items: unknown[]): number => extreme(Math.max, items);

export const trunc = (x: number): number => (x < 0 ? Math.ceil(x) : Math.floor(x));

export const round = (x: number): number => Math.floor(+x + 0.5);

export const sign = (x: number): number => (x > 0 ? 1 : x < 0 ? -1 : +x);

export function sqrt(x: number): number {
  const root = Math.sqrt(x);
  // One step of Newton's method. The root is split in two, so that its square loses no digits.
  const spread = root * 134217729;
  const high = spread - (spread - root);
  const low = root - high;
  return root + (x - high * high - 2 * high * low - low * low) / (2 * root) || root;
}

export function pow(base: number, power: number): number {
  if (power % 1 !== 0) {
    const size = Math.abs(base);
    // Espruino's takes logarithms, and so fails at the edges.
    const isEdge = !size || size === Infinity || Math.abs(power) === Infinity;
    return isEdge ? Math.exp(power * Math.log(size)) : Math.pow(base, power);
  }
  let result = 1;
  for (let left = Math.abs(power); left; left = Math.floor(left / 2)) {
    if (left % 2) result *= base;
    base *= base;
  }
  return power < 0 ? 1 / result : result;
}

export function cbrt(x: number): number {
  const root = sign(x) * Math.exp(Math.log(Math.abs(x)) / 3);
  return root - (root - x / (root * root)) / 3 || root;
}

export function hypot(...given: unknown[]): number {
  const sides = given.map((side) => Math.abs(numeric(side)));
  return sides.includes(Infinity)
    ? Infinity
    : sqrt(sides.reduce((sum, side) => sum + side * side, 0));
}

/** Is exact for a whole power of the base. */
function logarithm(base: number, x: number): number {
  const rough = Math.log(x) / Math.log(base);
  return pow(base, round(rough)) === x ? round(rough) : rough;
}

export const log2 = (x: number): number => logarithm(2, x);

export const log10 = (x: number): number => logarithm(10, x);

export const imul = (a: number, b: number): number =>
  ((((a >> 16) * (b | 0)) << 16) + (a & 0xffff) * (b | 0)) | 0;

export const clz32 = (x: number): number =>
  (x | 0) < 0 ? 0 : x | 0 ? 32 - (x | 0).toString(2).length : 32;

export const fround = (x: number): number => new Float32Array([x])[0];

/** The sine of `x` plus some quarter turns. */
function sine(x: number, quarters: number): number {
  const turns = round(x / (PI / 2));
  // π/2 in two parts, the first of which is short enough to be multiplied exactly.
  const rest = x - turns * 1.5707963267341256 - turns * 6.077100506506192e-11;
  const quarter = (turns + quarters) & 3;
  let sum = 1;
  for (let n = 17 - (quarter & 1); n > 1; n -= 2) sum = 1 - (sum * rest * rest) / (n * (n - 1));
  return sum * (quarter & 1 ? 1 + rest * 0 : rest) * (quarter & 2 ? -1 : 1);
}

export const sin = (x: number): number => sine(x, 0);

export const cos = (x: number): number => sine(x, 1);

export const tan = (x: number): number => sine(x, 0) / sine(x, 1);

/** Espruino's series is good except near 1, so that part is turned by an eighth. */
export const atan = (x: number): number =>
  x < 0 ? -atan(-x) : x > 0.4 && x < 2.4 ? PI / 4 + Math.atan((x - 1) / (x + 1)) : Math.atan(x);

export const atan2 = (y: number, x: number): number =>
  (y === 0 ? x * 0 : atan(y / (x === 0 ? 0 : x))) + (x < 0 ? (y < 0 ? -PI : PI) : 0);

export const asin = (x: number): number => atan2(x, sqrt((1 - x) * (1 + x)));

export const acos = (x: number): number => atan2(sqrt((1 - x) * (1 + x)), x);
