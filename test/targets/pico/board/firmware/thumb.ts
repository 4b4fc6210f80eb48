// Just enough of an assembler for small test programs. Each instruction is a list of halfwords.

export const [EQ, NE] = [0, 1];
export const NOP = [0xbf00];
export const WFI = [0xbf30];
export const CPSIE = [0xb662];
export const CPSID = [0xb672];
export const RETURN = [0x4770];
export const SPIN = [0xe7fe];

export const movs = (rd, value) => [0x2000 | (rd << 8) | value];
export const cmp = (rn, value) => [0x2800 | (rn << 8) | value];
/** These three set no flags inside an IT block. */
export const adds = (rd, value) => [0x3000 | (rd << 8) | value];
export const subs = (rd, value) => [0x3800 | (rd << 8) | value];
export const lsls = (rd, rm, bits) => [(bits << 6) | (rm << 3) | rd];
export const addw = (rd, value) => [0xf200 | rd, (rd << 8) | value];
export const str = (rt, rn) => [0x6000 | (rn << 3) | rt];
export const bx = (rm) => [0x4700 | (rm << 3)];
export const ldr = (rt, rn) => [0x6800 | (rn << 3) | rt];

const moveHalf = (opcode, rd, half) => [
  opcode | ((half >> 1) & 0x400) | (half >> 12),
  ((half & 0x700) << 4) | (rd << 8) | (half & 0xff),
];

/** MOVW and MOVT. */
export const load = (rd, word) => [
  ...moveHalf(0xf240, rd, word & 0xffff),
  ...moveHalf(0xf2c0, rd, word >>> 16),
];

/** Five instructions, which use r5 and r6. */
export const poke = (address, word) => [...load(6, address), ...load(5, word), ...str(5, 6)];

/** `itte(EQ)` is `ifThen(EQ, 'te')`. */
export function ifThen(condition, rest = '') {
  const bits = [...rest].map((letter) => (condition & 1) ^ +(letter === 'e')).join('');
  return [0xbf00 | (condition << 4) | parseInt(`${bits}1`.padEnd(4, '0'), 2)];
}

/** Inside an IT block a branch takes its condition from there, and is given none here. */
export const branch = (label, condition?) => [{ label, condition }];

/** A string among the instructions is a label. */
export function assemble(...lines) {
  const labels = {};
  const halfwords = [];
  for (const line of lines) {
    if (typeof line === 'string') labels[line] = halfwords.length;
    else halfwords.push(...line);
  }
  return Uint16Array.from(halfwords, (halfword, at) => {
    if (typeof halfword === 'number') return halfword;
    const { label, condition } = halfword;
    const offset = labels[label] - (at + 2);
    return condition === undefined
      ? 0xe000 | (offset & 0x7ff)
      : 0xd000 | (condition << 8) | (offset & 0xff);
  });
}
