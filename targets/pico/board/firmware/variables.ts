// Reads Espruino's variables in the emulated RAM, and counts them as its garbage collector would, at
// no cost to the program. The layout is that of the Pico's releases from 2v26 on.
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
const PARAMETER = 0x80;
const LOCKS = 0x3c00;

const OBJECT = 5;
const FLAT_STRING = 37;
const NATIVE_STRING = 38;
/** The types of an empty name with and without a value of its own, and of an empty rest of a text. */
const [INT_NAME, NAME, MORE_TEXT] = [18, 23, 39];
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

/** A variable is its number, from 1. */
export class Variables {
  readonly root = 1;
  readonly #view: DataView;

  constructor(
    ram: Uint8Array,
    private readonly start: number,
  ) {
    this.#view = new DataView(ram.buffer, start - VARIABLE_BYTES);
  }

  /** The variable that a pointer of the firmware's is to, or 0. */
  at(address: number): number {
    const variable = (address - RAM_ADDRESS - this.start) / VARIABLE_BYTES + 1;
    return Number.isInteger(variable) && variable > 0 && variable <= VARIABLES ? variable : 0;
  }

  isObject(variable: number): boolean {
    return this.#typeOf(variable) === OBJECT;
  }

  isParameter(name: number): boolean {
    return (this.#bits(name, FLAGS) & PARAMETER) !== 0;
  }

  /** Where a string that stays in flash starts, or 0. */
  addressOf(variable: number): number {
    return variable && this.#typeOf(variable) === NATIVE_STRING ? this.#bits(variable, 0) : 0;
  }

  /** The names in an object, an array, a function or a scope. */
  namesIn(variable: number): number[] {
    const names: number[] = [];
    if (!variable || !isContainer(this.#typeOf(variable))) return names;
    // The interpreter may be halfway through changing this list, so do not trust it to end.
    let name = this.#link(variable, FIRST_CHILD);
    for (; name && name <= VARIABLES && names.length < VARIABLES;) {
      names.push(name);
      name = this.#link(name, NEXT_SIBLING);
    }
    return names;
  }

  keyOf(name: number): string {
    if (!isText(this.#typeOf(name))) return String(this.#bits(name, 0) | 0);
    let key = '';
    for (let part = name; part; part = this.#link(part, LAST_CHILD)) {
      const type = this.#typeOf(part);
      const length = type - [MORE_TEXT, NAME, INT_NAME].find((first) => type >= first)!;
      for (let at = 0; at < length; at++)
        key += String.fromCharCode(this.#view.getUint8(part * VARIABLE_BYTES + at));
    }
    return key;
  }

  /** 0 if it is undefined, or small enough to be held in the name. */
  valueOf(name: number): number {
    return isPointer(this.#typeOf(name)) ? this.#link(name, FIRST_CHILD) : 0;
  }

  setOf(variables: number[]): Uint8Array {
    const set = new Uint8Array(VARIABLES + 1);
    for (const variable of variables) set[variable] = 1;
    return set;
  }

  /** All that can be reached from `roots` without passing any in `seen`, to which they are added. */
  reach(roots: number[], seen = this.setOf([])): number[] {
    const found: number[] = [];
    const add = (variable: number): void => {
      if (variable && seen[variable] === 0 && this.#typeOf(variable)) found.push(variable);
      seen[variable] = 1;
    };
    roots.forEach(add);
    for (const variable of found) {
      const type = this.#typeOf(variable);
      if (isText(type)) add(this.#link(variable, LAST_CHILD));
      if (isPointer(type)) add(this.#link(variable, FIRST_CHILD));
      if (isContainer(type)) this.namesIn(variable).forEach(add);
    }
    return found;
  }

  live(): number[] {
    const locked: number[] = [];
    for (let variable = 1; variable <= VARIABLES; variable += this.#sizeOf(variable)) {
      if (this.#bits(variable, FLAGS) & LOCKS) locked.push(variable);
    }
    return this.reach(locked);
  }

  /** With the blocks that hold the bytes of flat strings. */
  count(variables: number[]): number {
    return variables.reduce((sum, variable) => sum + this.#sizeOf(variable), 0);
  }

  #bits(variable: number, first: number): number {
    return this.#view.getUint32(variable * VARIABLE_BYTES + (first >> 3), true) >>> (first & 7);
  }

  #link(variable: number, first: number): number {
    return this.#bits(variable, first) & LINK_MASK;
  }

  #typeOf(variable: number): number {
    return this.#bits(variable, FLAGS) & TYPE_MASK;
  }

  #sizeOf(variable: number): number {
    if (this.#typeOf(variable) !== FLAT_STRING) return 1;
    const blocks = Math.ceil(this.#bits(variable, 0) / VARIABLE_BYTES);
    // While a flat string is made or freed, its bytes can look like a header of any length.
    return variable + blocks > VARIABLES ? 1 : 1 + blocks;
  }
}

export function countVariables(ram: Uint8Array, start: number): number {
  const variables = new Variables(ram, start);
  return variables.count(variables.live());
}
