import type { InputEvent } from '../../../drivers/events.ts';
import { UserError } from '../../../tools/errors/user-error.ts';
import type { DirectionName } from '../stick.ts';

export type Action =
  | { type: 'tap'; direction: DirectionName }
  | { type: 'press' | 'hold' | 'power-cycle' | 'fault' | 'show' }
  | { type: 'push'; direction: DirectionName; ms: number }
  | { type: 'wait'; ms: number }
  | { type: 'stick'; x: number; y: number }
  | { type: 'button'; pressed: boolean }
  /** Goes straight to the machines, past the joystick's timing. */
  | { type: 'event'; event: InputEvent }
  /** `exact` is true for quoted text, whose spaces count. */
  | { type: 'expect'; text: string; exact: boolean }
  | { type: 'seed'; seed: number }
  | { type: 'save'; key: string; value: string }
  | { type: 'level'; json: string };

/** An action, and the line that it came from if it came from text. */
export type Step = Action & { line?: number };

/** A step that describes the console, and so comes before it is powered on. */
export type PreambleStep = Step & { type: 'seed' | 'save' | 'level' };

export const isPreamble = (step: Step): step is PreambleStep =>
  step.type === 'seed' || step.type === 'save' || step.type === 'level';

export const VALID_STEPS = `The valid steps are:
  up, down, left, right, press, hold, push DIRECTION MS, wait MS,
  stick X Y, button down, button up, event NAME [repeat], power-cycle, fault,
  expect TEXT, show, and before any of those: seed N, save KEY "VALUE", level JSON`;

export const VALID_MACHINE_STEPS = `The valid steps for a machine are:
  send EVENT [JSON], pin NAME VALUE, wait MS, power-cycle, show,
  expect state NAME, expect context JSON, expect output JSON, expect pin NAME VALUE,
  and before any of those: machine FILE (first), seed N, input JSON`;

/** A line that is no step, or an `expect` that failed. */
export class ScenarioError extends UserError {
  constructor(problem: string, line: number | undefined) {
    super(line === undefined ? problem : `line ${line}: ${problem}`);
  }
}

export const tooLate = ({ type, line }: PreambleStep): ScenarioError =>
  new ScenarioError(`${type} sets the console up, so move it above the steps that play.`, line);
