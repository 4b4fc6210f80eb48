// Works around a bug in Unicorn 2.0 and 2.1. Told to stop inside an IT block, it finishes the block first.
// If its translation ends there too, it leaves the PC at the last instruction that it ran.

const LONGEST_BLOCK = 4;

const isWide = (halfword: number): boolean => halfword >= 0xe800;
const isIt = (halfword: number): boolean => halfword >> 8 === 0xbf && (halfword & 0xf) !== 0;

/** How many instructions an IT mask has left: its lowest set bit marks the end. */
const lengthOf = (mask: number): number => (mask ? Math.clz32(mask & -mask) - 27 : 0);

/** Wide first halves come in runs, so counting back over them tells where an instruction starts. */
function startsInstruction(code: Uint16Array, at: number): boolean {
  let from = at;
  while (isWide(code[from - 1])) from--;
  return (at - from) % 2 === 0;
}

const isDirectBranch = (code: Uint16Array, at: number): boolean =>
  code[at] >> 11 === 0b11100 || (code[at] >> 11 === 0b11110 && code[at + 1] >= 0x8000);

/**
 * Where to go on from, in halfwords, after a stop that left the PC at `at`. `code` must hold no data,
 * which could pass for an IT. `mask` is the low half of the IT state, which is 0 unless the
 * translation ended in the middle of the block.
 */
export function resumeAt(code: Uint16Array, at: number, mask: number): number {
  // A branch that was taken may as well be taken again.
  if (!mask && isDirectBranch(code, at)) return at;
  for (let it = at - 1; it >= at - 2 * LONGEST_BLOCK; it--) {
    if (!isIt(code[it]) || !startsInstruction(code, it)) continue;
    const starts = [it + 1];
    for (let left = lengthOf(code[it] & 0xf); left--;) {
      starts.unshift(starts[0] + (isWide(code[starts[0]]) ? 2 : 1));
    }
    return at < starts[0] ? starts[lengthOf(mask)] : at;
  }
  return at;
}
