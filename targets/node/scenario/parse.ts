// From text to steps. The parts of a project say which steps there are.
import { quote } from '../../../tools/errors/printable.ts';
import { UserError } from '../../../tools/errors/user-error.ts';
import { CONSOLE_PARTS, MACHINE_PARTS, usageOf } from '../parts/index.ts';
import type { Action, Part, Start } from '../parts/part.ts';
import { Mistake, splitWord } from '../parts/words.ts';
import { splitLines } from '../../../tools/text/split-lines.ts';

export interface Step extends Action {
  /** Its first word. */
  type: string;
  text: string;
  line?: number;
}

/** A line that is no step, or an `expect` that failed. */
export class ScenarioError extends UserError {
  constructor(problem: string, line: number | undefined) {
    super(line === undefined ? problem : `line ${line}: ${problem}`);
  }
}

/** Whether it says how the device starts, and so comes before it is powered on. */
export const isPreamble = (step: Step): boolean => !!step.prepare;

export const tooLate = ({ type, line }: Step): ScenarioError =>
  new ScenarioError(`${type} sets the device up, so move it above the steps that run it.`, line);

const readerFor = (parts: Part[], name: string): Part['steps'][string] | undefined =>
  parts.find(({ steps }) => Object.hasOwn(steps, name))?.steps[name];

function readAction(word: string, rest: string, parts: Part[]): Action {
  const [second, after] = splitWord(rest);
  const [name, longName] = [word.toLowerCase(), `${word} ${second}`.toLowerCase()];
  const action =
    readerFor(parts, longName)?.(after, longName) ?? readerFor(parts, name)?.(rest, name);
  if (action) return action;
  if (readerFor(MACHINE_PARTS, name)) {
    throw new Mistake(
      `${name} is a step for a machine of your own. Begin the file with "machine FILE", or give --machine, as standard input needs.`,
    );
  }
  const owner = readerFor(CONSOLE_PARTS, name) ? ' for a machine' : '';
  throw new Mistake(`${quote(word)} is not a step${owner}.`);
}

/** The step on one line, or undefined if the line is blank or a comment. */
export function parseLine(text: string, line?: number, parts = CONSOLE_PARTS): Step | undefined {
  // Some editors write an accent apart from its letter.
  const [word, rest] = splitWord(text.normalize());
  if (!word) return undefined;
  try {
    return { ...readAction(word, rest, parts), type: word.toLowerCase(), text: text.trim(), line };
  } catch (error) {
    if (!(error instanceof Mistake)) throw error;
    throw new ScenarioError(`${error.message}\nThe valid steps are:\n${usageOf(parts)}`, line);
  }
}

export function parseScenario(text: string, parts = CONSOLE_PARTS): Step[] {
  const steps = splitLines(text).flatMap((line, at) => parseLine(line, at + 1, parts) ?? []);
  const late = steps.find((step, at) => at && isPreamble(step) && !isPreamble(steps[at - 1]));
  if (late) throw tooLate(late);
  return steps;
}

/** What the steps of the preamble say. Any others are passed over. */
export function startOf(steps: Step[]): Start {
  const start: Start = {};
  for (const step of steps) step.prepare?.(start, step.line);
  return start;
}

/** The file that a scenario names on its first line, if it is for a machine of the user's own. */
export function machineNamedIn(lines: string[]): string | undefined {
  const at = lines.findIndex((line) => splitWord(line)[0]);
  if (at < 0 || splitWord(lines[at])[0].toLowerCase() !== 'machine') return undefined;
  return startOf([parseLine(lines[at], at + 1, MACHINE_PARTS)!]).file;
}
