// Asks a rule's condition, noting what it looks at and refusing one that could never be false.
import type { AnyMachineSnapshot, AnyStateNode, StateValue } from 'xstate';
import { printable, quote } from '../../tools/errors/printable.ts';
import { UserError } from '../../tools/errors/user-error.ts';
import type { BoardName } from '../boards/board.ts';
import { boardNamed } from '../boards/index.ts';
import { nameOf } from './espruino/pins.ts';
import type { Condition, Situation } from './rule-type.ts';

/** What a condition has looked at. */
export interface Looks {
  state?: boolean;
  parts?: boolean;
  pins: string[];
}

const mistake = (rule: string, text: string): UserError =>
  new UserError(`The rule ${printable(JSON.stringify(rule))} ${text}`);

/** As in XState, dots divide only the outermost text. */
function checkStates(rule: string, node: AnyStateNode, value: StateValue | undefined): void {
  const named = typeof value === 'string' ? { [value]: undefined } : (value ?? {});
  for (const [key, inner] of Object.entries(named)) {
    if (!Object.hasOwn(node.states, key)) {
      const known = Object.keys(node.states).slice(0, 12).map(printable).join(', ') || 'none';
      throw mistake(
        rule,
        `asks for the state ${quote(key)}, but ${printable(node.id)} has ${known}.`,
      );
    }
    checkStates(rule, node.states[key], inner);
  }
}

const valueOf = (text: string): StateValue =>
  text
    .split(/(?<!\\)\./)
    .map((key) => key.replace(/\\(.)/g, '$1'))
    .reduceRight<StateValue>((inner, key) => ({ [key]: inner }), {});

function withStatesChecked(rule: string, state: AnyMachineSnapshot): AnyMachineSnapshot {
  const matches = (value: StateValue): boolean => {
    if (state.matches(value)) return true;
    const { root } = (state.machine ?? {}) as { root?: AnyStateNode };
    if (root) checkStates(rule, root, typeof value === 'string' ? valueOf(value) : value);
    return false;
  };
  return new Proxy(state, {
    get: (_, key): unknown => (key === 'matches' ? matches : Reflect.get(state, key)),
  });
}

export function ask(
  rule: string,
  condition: Condition,
  situation: Situation & { board?: BoardName },
  looks: Looks = { pins: [] },
): boolean {
  const answer: unknown = condition({
    get state() {
      looks.state = true;
      return withStatesChecked(rule, situation.state as AnyMachineSnapshot);
    },
    get parts() {
      looks.parts = true;
      return situation.parts;
    },
    pin(pin) {
      const level = situation.pin(pin);
      looks.pins.push(nameOf(boardNamed(situation.board), pin));
      return level;
    },
  });
  if (typeof answer === 'function')
    throw mistake(rule, 'gives a function, which is always true. Call it.');
  if (typeof (answer as { then?: unknown } | undefined)?.then === 'function')
    throw mistake(rule, 'gives a promise, which is always true. Leave out `async`.');
  return !!answer;
}
