// Espruino reads a number digit by digit, rounding as it goes, so that its 0.3 is not JavaScript's.

/** The largest powers of ten and of two that are safe integers. */
const MOST_PLACES = 15;
const STEP = 2 ** 52;

const partsOf = (text: string): string[] => /^(\d*)\.?(\d*)e?(.*)$/.exec(text)!.slice(1);

function readAsEspruino(text: string): number {
  const [whole, fraction, power] = partsOf(text);
  let value = [...whole].reduce((sum, digit) => sum * 10 + +digit, 0);
  let weight = 0.1;
  for (const digit of fraction) {
    value += weight * +digit;
    weight /= 10;
  }
  for (let left = Math.abs(+power); left; left--) value = +power < 0 ? value / 10 : value * 10;
  return value;
}

/** `text` is how the minifier wrote it. The tokeniser writes it as JavaScript prints it. */
export const isMisread = (value: number, text: string): boolean =>
  !Number.isSafeInteger(value) &&
  Number.isFinite(value) &&
  [text, `${value}`, ...(value > 1e15 ? [value.toExponential()] : [])].some(
    (it) => !/^[\d.e+-]+$/.test(it) || readAsEspruino(it) !== value,
  );

/** An expression of integers that gives just this value. */
export function exactly(value: number): string {
  const [whole, fraction, power] = partsOf(`${value}`);
  const digits = +(whole + fraction);
  const places = fraction.length - +power;
  if (Number.isSafeInteger(digits) && places > 0 && places <= MOST_PLACES) {
    return `${digits}/${10 ** places}`;
  }
  // Otherwise its 53 bits, scaled by powers of two, which loses nothing.
  const isSmall = value < STEP;
  const steps: number[] = [];
  while (isSmall ? !Number.isInteger(value) : !Number.isSafeInteger(value)) {
    if (!steps.length || steps.at(-1) === STEP) steps.push(1);
    steps[steps.length - 1] *= 2;
    value *= isSmall ? 2 : 0.5;
  }
  return [value, ...steps].join(isSmall ? '/' : '*');
}
