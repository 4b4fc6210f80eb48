// Counts Espruino's live variables in the emulated RAM, as its garbage collector would, at no cost
// to the program. The layout is that of the Pico's releases from 2v26 on.
import { UserError } from '../../../../tools/errors/user-error.ts';
import { PICO } from '../../../boards/pico.ts';
import { FirmwareBoard, type ChipOptions } from './board.ts';
import { ask } from './console.ts';
import { RAM_ADDRESS } from './image.ts';

const { variables: VARIABLES, variableBytes: VARIABLE_BYTES } = PICO;

// Where a variable's three links and its flags start, in bits.
const NEXT_SIBLING = 32;
const FIRST_CHILD = 58;
const LAST_CHILD = 75;
const FLAGS = 88;
const LINK_MASK = 0x1fff;
const TYPE_MASK = 0x3f;
const LOCKS = 0x3c00;

const FLAT_STRING = 37;
/** The root, arrays, objects and functions. */
const isContainer = (type: number): boolean => type === 1 || type === 3 || (type >= 5 && type <= 9);
/** Typed arrays, and names that do not hold their value themselves. */
const isPointer = (type: number): boolean =>
  type === 4 || type === 14 || type === 15 || (type >= 23 && type <= 27);
/** Strings and names, whose characters go on in their last child. */
const isText = (type: number): boolean => (type >= 18 && type <= 36) || (type >= 39 && type <= 48);

export function describeVariables(used: number): string {
  const [peak, all, left] = [used, VARIABLES, VARIABLES - used].map((n) => n.toLocaleString('en'));
  return `${peak} of ${all} variables, ${left} left`;
}

/** Where in RAM this image keeps its variables. */
export function findVariables({ image }: ChipOptions): number {
  const board = new FirmwareBoard({ image });
  try {
    board.powerOn();
    const [address, total, size] = ask<number[]>(
      board,
      '(m=>[E.getAddressOf(global),m.total,m.blocksize])(process.memory())',
    );
    if (total === VARIABLES && size === VARIABLE_BYTES) return address - RAM_ADDRESS;
    throw new UserError(`This image has ${total} variables of ${size} bytes. Use a released one.`);
  } finally {
    board.close();
  }
}

export function countVariables(ram: Uint8Array, start: number): number {
  const view = new DataView(ram.buffer, start - VARIABLE_BYTES);
  const bits = (variable: number, first: number): number =>
    view.getUint32(variable * VARIABLE_BYTES + (first >> 3), true) >>> (first & 7);
  const link = (variable: number, first: number): number => bits(variable, first) & LINK_MASK;
  const typeOf = (variable: number): number => bits(variable, FLAGS) & TYPE_MASK;
  const sizeOf = (variable: number): number => {
    if (typeOf(variable) !== FLAT_STRING) return 1;
    const blocks = Math.ceil(bits(variable, 0) / VARIABLE_BYTES);
    // While a flat string is made or freed, its bytes can look like a header of any length.
    return variable + blocks > VARIABLES ? 1 : 1 + blocks;
  };

  const seen = new Uint8Array(VARIABLES + 1);
  const found: number[] = [];
  const reach = (variable: number): void => {
    if (variable && seen[variable] === 0 && typeOf(variable)) found.push(variable);
    seen[variable] = 1;
  };
  for (let variable = 1; variable <= VARIABLES; variable += sizeOf(variable)) {
    if (bits(variable, FLAGS) & LOCKS) reach(variable);
  }

  let count = 0;
  for (const variable of found) {
    const type = typeOf(variable);
    count += sizeOf(variable);
    if (isText(type)) reach(link(variable, LAST_CHILD));
    if (isPointer(type)) reach(link(variable, FIRST_CHILD));
    if (!isContainer(type)) continue;
    // The interpreter may be halfway through changing this list, so do not trust it to end.
    let child = link(variable, FIRST_CHILD);
    for (let left = VARIABLES; left-- && child && child <= VARIABLES;) {
      reach(child);
      child = link(child, NEXT_SIBLING);
    }
  }
  return count;
}
