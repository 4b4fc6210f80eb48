// What the console's scenarios and a machine's have in common.
import { quote } from '../../../tools/errors/printable.ts';
import { LARGEST_SEED } from '../seed.ts';
import { ScenarioError } from './step.ts';

export const LONGEST_STEP_MS = 24 * 60 * 60 * 1000;

const DURATION = /^(?:(\d+) ?(?:ms)?|(\d*\.?\d{1,3}) ?s)$/;
const DECIMAL = /^(?:\d+\.?\d*|\.\d+)(?:e-\d+)?$/;

/** What is wrong with a line. `lineReader` adds where it is and what would be right. */
export class Mistake extends Error {}

export function mistake(need: string, words: string[]): never {
  throw new Mistake(words.length ? `${need}, not ${quote(words.join(' '))}.` : `${need}.`);
}

export const withoutComment = (text: string): string => text.split('#', 1)[0].trim();

export const wordsOf = (text: string): string[] => withoutComment(text).match(/\S+/g) ?? [];

export const isFraction = (word: string): boolean => DECIMAL.test(word) && Number(word) <= 1;

/** The first word, which is empty for a blank line or a comment, and the rest. */
export const splitWord = (text: string): string[] =>
  /^([^\s#]*)\s*(.*)$/s.exec(text.trim())!.slice(1);

export function readDuration(step: string, words: string[]): number {
  const [, whole, seconds] =
    DURATION.exec(words.join(' ')) ??
    mistake(`${step} needs a time in whole milliseconds, such as 500`, words);
  const ms = whole ? Number(whole) : Math.round(Number(seconds) * 1000);
  if (ms > LONGEST_STEP_MS) mistake(`${step} lasts at most ${LONGEST_STEP_MS} ms (a day)`, words);
  return ms;
}

export function readSeed(words: string[]): number {
  const digits = words.join(' ');
  if (!/^\d+$/.test(digits) || Number(digits) > LARGEST_SEED) {
    mistake(`seed needs a whole number from 0 to ${LARGEST_SEED}`, words);
  }
  return Number(digits);
}

export const lineReader =
  <Action>(readAction: (word: string, rest: string) => Action, validSteps: string) =>
  (text: string, line?: number): (Action & { line?: number }) | undefined => {
    const [word, rest] = splitWord(text);
    if (!word) return undefined;
    try {
      return { ...readAction(word, rest), line };
    } catch (error) {
      if (!(error instanceof Mistake)) throw error;
      throw new ScenarioError(`${error.message}\n${validSteps}`, line);
    }
  };
