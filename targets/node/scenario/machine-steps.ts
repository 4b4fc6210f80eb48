// The steps of a scenario for any machine, read and written. docs/scenarios.md describes them.
import type { AnyEventObject } from 'xstate';
import { printable, quote } from '../../../tools/errors/printable.ts';
import { splitLines } from '../split-lines.ts';
import { ScenarioError, VALID_MACHINE_STEPS } from './step.ts';
import {
  isFraction,
  lineReader,
  Mistake,
  mistake,
  readDuration,
  readSeed,
  splitWord,
  withoutComment,
  wordsOf,
} from './words.ts';

export type Expectation =
  | { of: 'state'; state: string }
  | { of: 'context' | 'output'; value: unknown }
  | { of: 'pin'; name: string; value: number };

export type MachineAction =
  | { type: 'machine'; file: string }
  | { type: 'seed'; seed: number }
  | { type: 'input'; input: unknown }
  | { type: 'send'; event: AnyEventObject }
  | { type: 'pin'; name: string; value: number }
  | { type: 'wait'; ms: number }
  | { type: 'power-cycle' | 'show' }
  | ({ type: 'expect' } & Expectation);

export type MachineStep = MachineAction & { line?: number };

/** A name that holds a space, a quote or a # is written as a JSON string. */
const NAME = /^(?:("(?:[^"\\]|\\.)*")|([^\s"#{]+))\s*(.*)$/s;

export const setsMachineUp = ({ type }: MachineStep): boolean =>
  type === 'machine' || type === 'seed' || type === 'input';

function readJson(need: string, text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return mistake(`${need}, with no comment after it`, text ? [text] : []);
  }
}

function readName(need: string, text: string): [name: string, rest: string] {
  const [, quoted, bare, rest] = NAME.exec(text) ?? mistake(need, text ? [text] : []);
  return [bare ?? (readJson(need, quoted) as string), rest];
}

function readLastName(need: string, text: string): string {
  const [name, rest] = readName(need, text);
  return withoutComment(rest) ? mistake(`${need}, in quotes if it holds a space`, [text]) : name;
}

function readEvent(text: string): AnyEventObject {
  const [type, rest] = readName("send needs an event's type", text);
  if (!withoutComment(rest)) return { type };
  const need = 'send takes the other fields as a JSON object, such as {"to": 21}';
  const fields = readJson(need, rest);
  if (typeof fields !== 'object' || !fields || Array.isArray(fields)) mistake(need, [rest]);
  return { ...fields, type };
}

function readPin(text: string): { name: string; value: number } {
  const words = wordsOf(text);
  if (words.length !== 2 || !isFraction(words[1]))
    mistake('pin needs a name and a level from 0 to 1, such as A5 0.5', words);
  return { name: words[0].toUpperCase(), value: Number(words[1]) };
}

function readExpectation(text: string): Expectation {
  const [word, rest] = splitWord(text);
  const of = word.toLowerCase();
  switch (of) {
    case 'state':
      return { of, state: readLastName('expect state needs a state, such as on.heating', rest) };
    case 'context':
    case 'output':
      return { of, value: readJson(`expect ${of} needs JSON, such as {"count": 2}`, rest) };
    case 'pin':
      return { of, ...readPin(rest) };
    default:
      return mistake('expect needs state, context, output or pin first', wordsOf(word));
  }
}

function readAction(word: string, rest: string): MachineAction {
  const type = word.toLowerCase();
  const words = wordsOf(rest.toLowerCase());
  switch (type) {
    case 'machine':
      return { type, file: readLastName("machine needs the path of the machine's file", rest) };
    case 'seed':
      return { type, seed: readSeed(words) };
    case 'input':
      return { type, input: readJson('input needs JSON, such as {"ms": 500}', rest) };
    case 'send':
      return { type, event: readEvent(rest) };
    case 'pin':
      return { type, ...readPin(rest) };
    case 'wait':
      return { type, ms: readDuration(type, words) };
    case 'expect':
      return { type, ...readExpectation(rest) };
    case 'power-cycle':
    case 'show':
      if (words.length) mistake(`${type} stands alone, with the next step on a new line`, words);
      return { type };
    default:
      throw new Mistake(`${quote(word)} is not a step for a machine.`);
  }
}

/** The step on one line, or undefined if the line is blank or a comment. */
export const parseMachineLine: (text: string, line?: number) => MachineStep | undefined =
  lineReader(readAction, VALID_MACHINE_STEPS);

export const tooLateForMachine = ({ type, line }: MachineStep): ScenarioError =>
  new ScenarioError(`${type} sets the machine up, so move it above the steps that run it.`, line);

export function parseMachineScenario(text: string): MachineStep[] {
  const steps = splitLines(text).flatMap((line, at) => parseMachineLine(line, at + 1) ?? []);
  const late = steps.find((step, at) => at && setsMachineUp(step) && !setsMachineUp(steps[at - 1]));
  if (late) throw tooLateForMachine(late);
  return steps;
}

/** Whether a scenario is for a machine of the user's own, and not for the console. */
export const namesMachine = (text: string): boolean =>
  /^machine$/i.test(splitWord(splitLines(text).find((line) => splitWord(line)[0]) ?? '')[0]);

const json = (value: unknown): string => printable(JSON.stringify(value));
const name = (text: string): string => (/^[^\s"#{\p{C}]+$/u.test(text) ? text : json(text));

export function writeMachineStep(step: MachineAction): string {
  switch (step.type) {
    case 'machine':
      return `machine ${name(step.file)}`;
    case 'seed':
      return `seed ${step.seed}`;
    case 'input':
      return `input ${json(step.input)}`;
    case 'send': {
      const { type, ...fields } = step.event;
      return `send ${name(type)}${Object.keys(fields).length ? ` ${json(fields)}` : ''}`;
    }
    case 'pin':
      return `pin ${step.name} ${step.value}`;
    case 'wait':
      return `wait ${step.ms}`;
    case 'expect':
      if (step.of === 'state') return `expect state ${name(step.state)}`;
      return `expect ${step.of} ${step.of === 'pin' ? `${step.name} ` : ''}${json(step.value)}`;
    default:
      return step.type;
  }
}
