// Reads the JavaScript call stack from the emulated RAM. Espruino runs code from its text, with a
// lexer on the C stack for each call. An image has no symbols, so a known program shows where they are.
import { UserError } from '../../../tools/errors/user-error.ts';
import { FirmwareBoard } from '../board/firmware/board.ts';
import { RAM_ADDRESS, RAM_BYTES, type FirmwareImage } from '../board/firmware/image.ts';
import { FLASH_ADDRESS } from '../board/firmware/peripherals/flash.ts';
import { writeStorage } from '../board/firmware/storage.ts';
import { signal } from '../board/firmware/trace.ts';
import { Variables } from '../board/firmware/variables.ts';
import { BOOT_FILE } from '../build/storage.ts';

/** Where a lexer has the starts of the token that comes next, and of the one that it last took. */
const [NEXT_TOKEN_AT, LAST_TOKEN_AT] = [4, 8];
const LEXER_BYTES = 160;
/** The link to the caller is the last field, after the code, an iterator and a name. */
const LINK_WITHIN_BYTES = 32;
const RUN_BITS = 0b1111;
const RUNNING = 1;

export interface LexerLayout {
  /** The address of the pointer to the innermost lexer. */
  current: number;
  /** Where a lexer has its code, and its caller's lexer. Firmware 2v26 does not keep that. */
  codeAt: number;
  callerAt?: number;
  /** The address of the flags that say whether code is run, or only read past. */
  flags: number;
}

/** Where a function starts, and the token that it has got to. */
export interface Call {
  start: number;
  at: number;
}

const isInRam = (address: number): boolean =>
  address >= RAM_ADDRESS && address <= RAM_ADDRESS + RAM_BYTES - 4;

const wordsOf =
  (ram: Uint8Array, view = new DataView(ram.buffer)) =>
  (address: number): number =>
    isInRam(address) ? view.getUint32(address - RAM_ADDRESS, true) : 0;

export class Lexers {
  readonly #word: (address: number) => number;

  constructor(
    ram: Uint8Array,
    private readonly variables: Variables,
    private readonly layout: LexerLayout,
  ) {
    this.#word = wordsOf(ram);
  }

  get isSkipping(): boolean {
    return (this.#word(this.layout.flags) & RUN_BITS) !== RUNNING;
  }

  /**
   * The calls of code in flash, innermost first. Undefined if the callers cannot be seen just now:
   * a lexer is linked to them once it has read a token, and that of `JSON.parse` never is.
   */
  calls(): Call[] | undefined {
    const { current, codeAt, callerAt } = this.layout;
    const word = this.#word;
    const calls: Call[] = [];
    for (let lexer = word(current), isFirst = true; lexer; isFirst = false) {
      const start = this.variables.addressOf(this.variables.at(word(lexer + codeAt)));
      const offset = word(lexer + LAST_TOKEN_AT) || word(lexer + NEXT_TOKEN_AT);
      const caller = callerAt ? word(lexer + callerAt) : 0;
      if (caller ? caller <= lexer || !isInRam(caller) : isFirst && !(start && offset)) return;
      if (start) calls.push({ start, at: start + offset });
      lexer = caller;
    }
    return calls;
  }
}

const INNER = `${signal(1)};`;
const OUTER = 'inner();';
const STRETCH = '0;'.repeat(100);
const PROBE =
  `function inner(){${INNER}}function outer(){${OUTER}}outer();` +
  `if(1){${STRETCH}}if(0){${STRETCH}}`.repeat(3);
const PROBE_INSTRUCTIONS = 3000;
const PATIENCE_MS = 5000;

const range = (from: number, to: number, step: number): number[] =>
  Array.from({ length: Math.ceil((to - from) / step) }, (_, index) => from + index * step);

/** While the probe, which is at `probeAt`, gives its signal. */
function findLinks(
  { ram, cpu }: FirmwareBoard,
  variables: Variables,
  probeAt: number,
): Omit<LexerLayout, 'flags'> | undefined {
  const word = wordsOf(ram);
  const fields = range(0, LEXER_BYTES, 4);
  const holds = (address: number, code: string): boolean =>
    variables.addressOf(variables.at(word(address))) === probeAt + PROBE.indexOf(code);
  for (const current of range(RAM_ADDRESS, cpu.stackPointer, 4)) {
    const lexer = word(current);
    if (word(lexer + LAST_TOKEN_AT) !== INNER.indexOf(')')) continue;
    const codeAt = fields.find((at) => holds(lexer + at, INNER));
    if (!codeAt) continue;
    const ownFields = range(codeAt, codeAt + LINK_WITHIN_BYTES, 4);
    const callerAt = ownFields.find((at) => holds(word(lexer + at) + codeAt, OUTER));
    return { current, codeAt, callerAt };
  }
  return undefined;
}

export function findLexers(image: FirmwareImage, variablesAt: number): LexerLayout {
  const board = new FirmwareBoard({ image });
  try {
    const variables = new Variables(board.ram, variablesAt);
    const word = wordsOf(board.ram);
    writeStorage(board.flash, [{ name: BOOT_FILE, bytes: Buffer.from(PROBE) }]);
    const probeAt = FLASH_ADDRESS + Buffer.from(board.flash.buffer).indexOf(PROBE);
    let links: ReturnType<typeof findLinks>;
    let candidates: number[] = [];
    board.on('trace', () => {
      links = findLinks(board, variables, probeAt);
      candidates = range(RAM_ADDRESS, board.cpu.stackPointer, 2);
    });
    board.sample(PROBE_INSTRUCTIONS, () => {
      const at = links && word(links.current) && word(word(links.current) + LAST_TOKEN_AT);
      if (!at || !/^[0;]{8}$/.test(PROBE.slice(at - 4, at + 4))) return;
      const expected = Number(PROBE[PROBE.lastIndexOf('if(', at) + 'if('.length]);
      candidates = candidates.filter((address) => (word(address) & RUN_BITS) === expected);
    });
    board.powerOn();
    board.run(PATIENCE_MS, () => board.isAsleep);
    if (links && candidates.length === 1) return { ...links, flags: candidates[0] };
    throw new UserError(
      'The profiler cannot follow the interpreter in this image. Use a released one.',
    );
  } finally {
    board.close();
  }
}
