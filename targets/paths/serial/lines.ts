// The lines worth typing at one port. Each starts as nonsense, which is replaced with what the code
// compares it with.
import type { Relation } from '../../node/program/probes.ts';
import { isKeyOf, valuesFor, type Operation } from '../values/operands.ts';
import { textsMatching } from './pattern.ts';

/** No code is likely to name these, so an operand that holds one has come from the line. */
export const [WORD, NUMBER] = ['qzx', '73914'];

const MOST_LINES = 160;
const LONGEST_LINE = 80;
/** What a comparison wants may change for ever. */
const MOST_WANTED = { texts: 24, numbers: 6 };
/** A command, and a word after it. */
const DEEPEST = 2;
const IS_ENDING = /^[\r\n]+$/;
/** These may end a line, or divide it. */
const MAY_END = /^[;#>]$/;

export interface Line {
  body: string;
  ending: string;
  /** The part of it that is made up. */
  guess?: string;
  /** How many of its words the code has named. */
  depth: number;
  /** The code looks the guess up in a table, and so must expect a key that is not there. */
  isLookedUp?: boolean;
  /** The step that types it, once it has been offered. */
  step?: string;
}

export const textOf = ({ body, ending }: Line): string => body + ending;

export class Lines {
  /** By their text. */
  readonly all = new Map<string, Line>();
  readonly #separators = new Set([' ']);
  /** Those after which the code has taken a line for a whole, and the lines that it has run on. */
  readonly #endings = new Set<string>();
  readonly #tried = new Set<Line>();
  readonly #wanted = new Map<number, Set<unknown>>();
  /** Those that may take an argument. */
  readonly #commands: Line[] = [];

  constructor() {
    this.#endWith('\n');
  }

  /** A line whose ending the code does not know would only spoil the next. */
  get useful(): Line[] {
    const endings = this.#endings;
    return [...this.all.values()].filter(
      (line) =>
        !endings.size ||
        endings.has(line.ending) ||
        (line.body === WORD && !this.#tried.has(line)) ||
        !line.ending,
    );
  }

  /** Takes in what the code has compared since `line` was typed. */
  hear(line: Line, site: number, relation: Relation, left: unknown, right: unknown): void {
    this.#tried.add(line);
    const operation: Operation = { relation, operands: [left, right] };
    for (const side of [0, 1] as const) {
      const [own, other] = side ? [right, left] : [left, right];
      const wanted = (most: number): unknown[] => this.#few(site, most, valuesFor(operation, side));
      if (typeof other === 'number' && (typeof own === 'number' || own === line.guess))
        this.#hearNumber(line, Number(own), other, relation === '==', wanted);
      if (typeof own !== 'string' || !own) continue;
      const isKey = isKeyOf(operation, side);
      // Code that gathers a line, or takes letters for commands, looks at each character.
      const isLetter = own.toLowerCase() === WORD[0] && line.body === WORD;
      const piece = isLetter ? WORD : this.#pieceOf(line, own);
      if (own === line.ending.at(-1) && relation === '==') this.#hearEnding(other);
      if (!piece) continue;
      if (!isLetter && (isKey || relation === '==' || relation === 'pattern'))
        this.#endings.add(line.ending);
      if (other instanceof RegExp && relation === 'pattern') {
        for (const digits of ['1', NUMBER])
          for (const text of textsMatching(other, digits))
            this.#replace(line, piece, text, text.includes(NUMBER) ? NUMBER : undefined);
      } else if (relation === 'split') {
        const marks = other instanceof RegExp ? textsMatching(other, '1') : [other];
        for (const mark of marks) this.#hearMark(mark);
      } else if (relation === '==' || isKey || !side) {
        // A long text is searched in, and is no table of letters.
        if (isKey && typeof other === 'string' && !isLetter) continue;
        if (isKey && !isLetter && own.toLowerCase() === line.guess) line.isLookedUp = true;
        const isSearch = relation !== '==' && !isKey;
        for (const text of wanted(MOST_WANTED.texts)) {
          if (typeof text !== 'string' || (isSearch && text !== other)) continue;
          if (isSearch || isLetter) this.#hearMark(text);
          if (/[!-~]/.test(text) && !MAY_END.test(text)) this.#name(line, piece, text, isSearch);
        }
      }
    }
  }

  /** The part of the line that an operand is, if that holds the guess. Code may change its case. */
  #pieceOf(line: Line, own: string): string | undefined {
    if (!line.guess || !own.toLowerCase().includes(line.guess)) return undefined;
    const text = textOf(line);
    const at = text.toLowerCase().indexOf(own.toLowerCase());
    if (at >= 0) return text.slice(at, at + own.length);
    // Earlier lines, with an ending that the code does not know, may stand before it.
    return own.toLowerCase().endsWith(line.body.toLowerCase()) ? line.body : undefined;
  }

  #hearNumber(
    line: Line,
    own: number,
    other: number,
    isEquality: boolean,
    wanted: (most: number) => unknown[],
  ): void {
    const { guess, ending } = line;
    if (!guess) return;
    if (own === Number(guess)) {
      for (const value of wanted(MOST_WANTED.numbers) as number[])
        if (value >= 0 || other < 0) this.#replace(line, guess, `${value}`);
    } else if (own === ending.charCodeAt(0)) {
      this.#hearEnding(String.fromCharCode(other));
    } else if (guess === NUMBER && own === NUMBER.length && other !== own) {
      for (const length of (wanted(MOST_WANTED.numbers) as number[]).slice(0, 2)) {
        if (!Number.isInteger(length) || length < 2 || length > LONGEST_LINE) continue;
        const digits = NUMBER.repeat(length).slice(0, length);
        this.#replace(line, guess, digits, digits);
        // A length that the code demands is no guess.
        if (isEquality && length === other) this.#replace(line, guess, '1'.repeat(length));
      }
    }
  }

  #hearEnding(text: unknown): void {
    if (typeof text === 'string' && (IS_ENDING.test(text) || MAY_END.test(text)))
      this.#endWith(text);
  }

  #hearMark(mark: unknown): void {
    this.#hearEnding(mark);
    if (typeof mark !== 'string' || !/^[^\w\r\n]+$/.test(mark) || this.#separators.has(mark))
      return;
    this.#separators.add(mark);
    for (const command of this.#commands) this.#extend(command, mark);
  }

  #endWith(ending: string): void {
    const unknown = { body: WORD, ending, guess: WORD, depth: 0 };
    if (!this.#add(unknown)) return;
    this.#add({ body: '', ending, guess: '', depth: 0 });
    this.#add({ body: NUMBER, ending, guess: NUMBER, depth: 0 });
    this.#command(unknown);
  }

  #name(line: Line, piece: string, text: string, isPrefix: boolean): void {
    const named = this.#replace(line, piece, text);
    if (!named || !textOf(named).includes(text + named.ending) || named.depth > DEEPEST) return;
    if (isPrefix) this.#extend(named, '');
    if (!isPrefix || /\w$/.test(text)) this.#command(named);
  }

  #command(line: Line): void {
    this.#commands.push(line);
    for (const separator of this.#separators) this.#extend(line, separator);
  }

  #extend({ body, ending, guess, depth }: Line, separator: string): void {
    const add = (words: string[], made = guess): unknown =>
      this.#add({ body: [body, ...words].join(separator), ending, guess: made, depth });
    add(['1']);
    if (guess) return;
    add([NUMBER], NUMBER);
    if (depth < DEEPEST) add([WORD], WORD);
    if (depth < DEEPEST && separator) add(['1', NUMBER], NUMBER);
  }

  /** Gives the new line, unless it is known. */
  #replace(line: Line, piece: string, text: string, guess?: string): Line | undefined {
    const whole = textOf(line).replace(piece, () => text);
    // A pattern may pick out a part of the line, and leave its end alone.
    const ending = whole.endsWith(line.ending) ? line.ending : '';
    const body = whole.slice(0, whole.length - ending.length);
    const depth = line.depth + 1;
    if (!ending) this.#add({ body, ending: line.ending, guess, depth });
    return this.#add({ body, ending, guess, depth });
  }

  #add(line: Line): Line | undefined {
    const text = textOf(line);
    if (!text || text.length > LONGEST_LINE || this.all.has(text)) return undefined;
    if (this.all.size >= MOST_LINES) return undefined;
    this.all.set(text, line);
    return line;
  }

  #few(site: number, most: number, values: unknown[]): unknown[] {
    const kept = this.#wanted.get(site) ?? new Set();
    this.#wanted.set(site, kept);
    for (const value of values) if (kept.size < most) kept.add(value);
    return values.filter((value) => kept.has(value));
  }
}
