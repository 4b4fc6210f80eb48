// The bytes that Espruino's lexer reads as whole tokens. Its jslex.h promises never to renumber them.

const FIRST_CODE = 0x8a;
const IN_CODE_ORDER = `
  == === != !== <= << <<= >= >> >>> >>= >>>= += -= ++ -- *= /= %= &= && |= || ^= =>
  if else do while for break continue function return var let const this throw try catch finally
  true false null undefined new in instanceof switch case default delete typeof void debugger
  class extends super static of`;

export const TOKEN_CODES: ReadonlyMap<string, number> = new Map([
  ...IN_CODE_ORDER.trim()
    .split(/\s+/)
    .map((text, index) => [text, FIRST_CODE + index] as const),
  ['??', 0xd0],
]);

/** Followed by a length of one or two bytes, low byte first, and then the string's bytes. */
export const RAW_STRING8 = 0xd1;
export const RAW_STRING16 = 0xd2;
/** Zero, and signed integers of one or two bytes, low byte first. */
export const RAW_INT0 = 0xd3;
export const RAW_INT8 = 0xd4;
export const RAW_INT16 = 0xd5;
