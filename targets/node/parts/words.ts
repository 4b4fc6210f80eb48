// Reads and writes the words that follow a step's name.
import { printable, quote } from '../../../tools/errors/printable.ts';

const LONGEST_STEP_MS = 24 * 60 * 60 * 1000;

const DURATION = /^(?:(\d+) ?(?:ms)?|(\d*\.?\d{1,3}) ?s)$/;
const DECIMAL = /^(?:\d+\.?\d*|\.\d+)(?:e-\d+)?$/;
/** A name that holds a space, a quote or a # is written as a JSON string. */
const NAME = /^(?:("(?:[^"\\]|\\.)*")|([^\s"#{]+))\s*(.*)$/s;

/** A line is no step, or its step has failed. Whoever reads or plays it adds the line's number. */
export class Mistake extends Error {}

export function mistake(need: string, words: string[]): never {
  throw new Mistake(words.length ? `${need}, not ${quote(words.join(' '))}.` : `${need}.`);
}

export const withoutComment = (text: string): string => text.split('#', 1)[0].trim();

export const wordsOf = (text: string): string[] =>
  withoutComment(text).toLowerCase().match(/\S+/g) ?? [];

export const isFraction = (word: string): boolean => DECIMAL.test(word) && Number(word) <= 1;

/** The first word, which is empty for a blank line or a comment, and the rest. */
export const splitWord = (text: string): string[] =>
  /^([^\s#]*)\s*(.*)$/s.exec(text.trim())!.slice(1);

/** The reader of a step that takes no words. */
export const alone =
  <T>(action: T) =>
  (rest: string, name: string): T =>
    withoutComment(rest)
      ? mistake(`${name} stands alone, with the next step on a new line`, wordsOf(rest))
      : action;

export function readDuration(step: string, words: string[]): number {
  const [, whole, seconds] =
    DURATION.exec(words.join(' ')) ??
    mistake(`${step} needs a time in whole milliseconds, such as 500`, words);
  const ms = whole ? Number(whole) : Math.round(Number(seconds) * 1000);
  if (ms > LONGEST_STEP_MS) mistake(`${step} lasts at most ${LONGEST_STEP_MS} ms (a day)`, words);
  return ms;
}

export function readJson(need: string, text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return mistake(`${need}, with no comment after it`, text ? [text] : []);
  }
}

export function readName(need: string, text: string): [name: string, rest: string] {
  const [, quoted, bare, rest] = NAME.exec(text) ?? mistake(need, text ? [text] : []);
  return [bare ?? (readJson(need, quoted) as string), rest];
}

export function readLastName(need: string, text: string): string {
  const [name, rest] = readName(need, text);
  return withoutComment(rest) ? mistake(`${need}, in quotes if it holds a space`, [text]) : name;
}

export const writeJson = (value: unknown): string => printable(JSON.stringify(value) ?? 'not set');

export const writeName = (text: string): string =>
  /^[^\s"#{\p{C}]+$/u.test(text) ? text : writeJson(text);

export function unexpected(what: string, wanted: unknown, found: unknown, ms: number): never {
  throw new Mistake(
    `expected ${what} ${writeJson(wanted)}, but at ${ms} ms it is ${writeJson(found)}.`,
  );
}
