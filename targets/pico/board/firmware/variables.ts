// Reads Espruino's variables in the emulated RAM, and counts them as its garbage collector would, at
// no cost to the program. The usual layout is that of the Pico's releases from 2v26 on.
import { UserError } from '../../../../tools/errors/user-error.ts';
import { PICO } from '../../../boards/pico.ts';
import { FirmwareBoard, type ChipOptions } from './board.ts';
import { ask } from './console.ts';
import { RAM_ADDRESS } from './image.ts';

/** How one build of Espruino keeps its variables. */
export interface Layout {
  variables: number;
  variableBytes: number;
  /** Where a variable's links to its first and last child, and its flags, start, in bits. */
  firstChild: number;
  lastChild: number;
  flags: number;
  linkMask: number;
  /** The types of an empty name that points to its value, and of an empty rest of a text. */
  name: number;
  moreText: number;
  flatString: number;
  /** The type of a string that stays in flash. */
  inFlash: number;
  /** The type of a string that marks another as UTF-8. */
  utf8String?: number;
}

const PICOS: Layout = {
  ...{ variables: PICO.variables, variableBytes: PICO.variableBytes },
  ...{ firstChild: 58, lastChild: 75, flags: 88, linkMask: 0x1fff },
  ...{ name: 23, moreText: 39, flatString: 37, inFlash: 38 },
};

const NEXT_SIBLING = 32;
const TYPE_MASK = 0x3f;
const PARAMETER = 0x80;
const LOCKS = 0x3c00;

const OBJECT = 5;
/** The type of an empty name with a value of its own. A name's type goes up with its length. */
const INT_NAME = 18;
const NAME_BYTES = 4;
/** The root, arrays, objects and functions. */
const isContainer = (type: number): boolean => type === 1 || type === 3 || (type >= 5 && type <= 9);

/** Where in RAM this image keeps its variables. */
export function findVariables({ image }: ChipOptions): number {
  const board = new FirmwareBoard({ image });
  try {
    board.powerOn();
    const [address, total, size] = ask<number[]>(
      board,
      '(m=>[E.getAddressOf(global),m.total,m.blocksize])(process.memory())',
    );
    if (total === PICO.variables && size === PICO.variableBytes) return address - RAM_ADDRESS;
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
    private readonly layout = PICOS,
  ) {
    this.#view = new DataView(ram.buffer, start - layout.variableBytes);
  }

  /** The variable that a pointer of the firmware's is to, or 0. */
  at(address: number): number {
    const variable = (address - RAM_ADDRESS - this.start) / this.layout.variableBytes + 1;
    return Number.isInteger(variable) && variable > 0 && variable <= this.layout.variables
      ? variable
      : 0;
  }

  isObject(variable: number): boolean {
    return this.#typeOf(variable) === OBJECT;
  }

  isParameter(name: number): boolean {
    return (this.#bits(name, this.layout.flags) & PARAMETER) !== 0;
  }

  /** Where a string that stays in flash starts, or 0. */
  addressOf(variable: number): number {
    return variable && this.#typeOf(variable) === this.layout.inFlash ? this.#bits(variable, 0) : 0;
  }

  /** The names in an object, an array, a function or a scope. */
  namesIn(variable: number): number[] {
    const names: number[] = [];
    if (!variable || !isContainer(this.#typeOf(variable))) return names;
    // The interpreter may be halfway through changing this list, so do not trust it to end.
    let name = this.#link(variable, this.layout.firstChild);
    for (; name && name <= this.layout.variables && names.length < this.layout.variables;) {
      names.push(name);
      name = this.#link(name, NEXT_SIBLING);
    }
    return names;
  }

  keyOf(name: number): string {
    if (!this.#isText(this.#typeOf(name))) return String(this.#bits(name, 0) | 0);
    let key = '';
    for (let part = name; part; part = this.#link(part, this.layout.lastChild)) {
      const type = this.#typeOf(part);
      const length =
        type - [this.layout.moreText, this.layout.name, INT_NAME].find((first) => type >= first)!;
      for (let at = 0; at < length; at++)
        key += String.fromCharCode(this.#view.getUint8(part * this.layout.variableBytes + at));
    }
    return key;
  }

  /** 0 if it is undefined, or small enough to be held in the name. */
  valueOf(name: number): number {
    return this.#isPointer(this.#typeOf(name)) ? this.#link(name, this.layout.firstChild) : 0;
  }

  setOf(variables: number[]): Uint8Array {
    const set = new Uint8Array(this.layout.variables + 1);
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
      if (this.#isText(type)) add(this.#link(variable, this.layout.lastChild));
      if (this.#isPointer(type)) add(this.#link(variable, this.layout.firstChild));
      if (isContainer(type)) this.namesIn(variable).forEach(add);
    }
    return found;
  }

  live(): number[] {
    const locked: number[] = [];
    for (let variable = 1; variable <= this.layout.variables; variable += this.#sizeOf(variable)) {
      if (this.#bits(variable, this.layout.flags) & LOCKS) locked.push(variable);
    }
    return this.reach(locked);
  }

  /** With the blocks that hold the bytes of flat strings. */
  count(variables: number[]): number {
    return variables.reduce((sum, variable) => sum + this.#sizeOf(variable), 0);
  }

  /** Typed arrays, and names that do not hold their value themselves. */
  #isPointer(type: number): boolean {
    const isName = type > INT_NAME + NAME_BYTES && type <= this.layout.name + NAME_BYTES;
    return type === 4 || type === 14 || type === 15 || isName;
  }

  /** Strings and names, whose characters go on in their last child. */
  #isText(type: number): boolean {
    const { flatString, moreText, utf8String, variableBytes } = this.layout;
    const isMore = type >= moreText && type < moreText + variableBytes - 3;
    return (type >= INT_NAME && type < flatString) || isMore || type === utf8String;
  }

  #bits(variable: number, first: number): number {
    return (
      this.#view.getUint32(variable * this.layout.variableBytes + (first >> 3), true) >>>
      (first & 7)
    );
  }

  #link(variable: number, first: number): number {
    return this.#bits(variable, first) & this.layout.linkMask;
  }

  #typeOf(variable: number): number {
    return this.#bits(variable, this.layout.flags) & TYPE_MASK;
  }

  #sizeOf(variable: number): number {
    if (this.#typeOf(variable) !== this.layout.flatString) return 1;
    const blocks = Math.ceil(this.#bits(variable, 0) / this.layout.variableBytes);
    // While a flat string is made or freed, its bytes can look like a header of any length.
    return variable + blocks > this.layout.variables ? 1 : 1 + blocks;
  }
}

export function countVariables(ram: Uint8Array, start: number): number {
  const variables = new Variables(ram, start);
  return variables.count(variables.live());
}
