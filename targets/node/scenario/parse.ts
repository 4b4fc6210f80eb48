import { quote } from '../../../tools/errors/printable.ts';
import { inputEventNamed, isDirection, type DirectionName } from '../stick.ts';
import { splitLines } from '../split-lines.ts';
import { isPreamble, tooLate, VALID_STEPS, type Action, type Step } from './step.ts';
import {
  isFraction,
  lineReader,
  Mistake,
  mistake,
  readDuration,
  readSeed,
  withoutComment,
  wordsOf,
} from './words.ts';

const LONGEST_SAVED_VALUE = 255;

const QUOTED_TEXT = /^(?:["“„](.*?)["”“]|['‘](.*?)['’])\s*(?:#.*)?$/;
const SAVE_ENTRY =
  /^(\w{1,16})\s+("(?:[^"\\\p{Cc}]|\\["\\/bfnrt]|\\u[\da-fA-F]{4})*")\s*(?:#.*)?$/u;

function readDirection(words: string[]): DirectionName {
  const [word = ''] = words;
  if (isDirection(word)) return word;
  return mistake('push needs a direction first: up, down, left or right', words.slice(0, 1));
}

function readStick(words: string[]): Action {
  if (words.length !== 2 || !words.every(isFraction)) {
    mistake('stick needs two numbers from 0 to 1, such as 0.5 0', words);
  }
  return { type: 'stick', x: Number(words[0]), y: Number(words[1]) };
}

function readButton(words: string[]): Action {
  const position = words.join(' ');
  if (position !== 'down' && position !== 'up') mistake('button needs down or up', words);
  return { type: 'button', pressed: position === 'down' };
}

function readEvent(words: string[]): Action {
  const [name, ...rest] = words;
  const event = inputEventNamed(name, rest.length > 0);
  if (event && ['', 'repeat'].includes(rest.join(' '))) return { type: 'event', event };
  return mistake("event needs one of the joystick's, such as stick.up or button.press", words);
}

function readExpect(rest: string): Action {
  const quoted = QUOTED_TEXT.exec(rest);
  const text = quoted ? (quoted[1] ?? quoted[2]) : withoutComment(rest).replace(/\s+/g, ' ');
  if (!text) mistake('expect needs the text to look for, in quotes if it holds a #', []);
  return { type: 'expect', text, exact: quoted !== null };
}

function readSave(rest: string): Action {
  const [, key, json] =
    SAVE_ENTRY.exec(rest) ?? mistake('save needs a key and a JSON string, such as nm "BOB"', []);
  const value = JSON.parse(json) as string;
  if (value.length > LONGEST_SAVED_VALUE || /[\u0100-\uffff]/.test(value)) {
    mistake(`save holds at most ${LONGEST_SAVED_VALUE} characters, each up to \\u00ff`, []);
  }
  return { type: 'save', key, value };
}

function readAction(word: string, rest: string): Action {
  const name = word.toLowerCase();
  const words = wordsOf(rest.toLowerCase());
  const alone = (action: Action): Action =>
    words.length
      ? mistake(`${name} stands alone, with the next step on a new line`, words)
      : action;

  if (isDirection(name)) return alone({ type: 'tap', direction: name });
  switch (name) {
    case 'press':
    case 'hold':
    case 'power-cycle':
    case 'fault':
    case 'show':
      return alone({ type: name });
    case 'push':
      return {
        type: name,
        direction: readDirection(words),
        ms: readDuration(name, words.slice(1)),
      };
    case 'wait':
      return { type: name, ms: readDuration(name, words) };
    case 'stick':
      return readStick(words);
    case 'button':
      return readButton(words);
    case 'event':
      return readEvent(words);
    case 'expect':
      return readExpect(rest);
    case 'seed':
      return { type: name, seed: readSeed(words) };
    case 'save':
      return readSave(rest);
    case 'level':
      if (!rest.startsWith('{')) mistake("level needs a level file's JSON, on one line", words);
      return { type: name, json: rest };
    case 'machine':
    case 'input':
    case 'send':
    case 'pin':
      throw new Mistake(
        `${name} is a step for a machine of your own. Begin the file with "machine FILE", or give --machine.`,
      );
    default:
      throw new Mistake(`${quote(word)} is not a step.`);
  }
}

/** The step on one line, or undefined if the line is blank or a comment. */
export const parseLine: (text: string, line?: number) => Step | undefined = lineReader(
  readAction,
  VALID_STEPS,
);

export function parseScenario(text: string): Step[] {
  const steps = splitLines(text).flatMap((line, index) => parseLine(line, index + 1) ?? []);
  steps.forEach((step, index) => {
    if (index && isPreamble(step) && !isPreamble(steps[index - 1])) throw tooLate(step);
  });
  return steps;
}
