// What `test`, `sim` and `compile` say of actions that have no implementation.
import type { AnyStateMachine } from 'xstate';
import { unimplementedIn } from '../../tools/chart/unimplemented.ts';
import { printable, quote } from '../../tools/errors/printable.ts';
import { nearestWord } from './json/spelling.ts';

/** Names such as "startTimer" and "stopTimer" are less alike than this. */
const LIKENESS = 0.75;
const FIX = 'to `actions` in setup() or provide().';

export interface MissingAction {
  name: string;
  message: string;
  /** The machine implements an action of nearly that name. */
  isSlip: boolean;
}

const lettersOf = (word: string): string => [...word.toLowerCase()].sort().join('');

/** Two letters that have changed places are much of a short word. */
const meantBy = (name: string, known: string[]): string | undefined =>
  known.find((other) => lettersOf(other) === lettersOf(name)) ?? nearestWord(name, known, LIKENESS);

export const missingActionsIn = (machines: AnyStateMachine[]): MissingAction[] =>
  machines.flatMap(unimplementedIn).map(({ name, state, known }) => {
    const meant = meantBy(name, known);
    return {
      name,
      isSlip: !!meant,
      message:
        `The action ${quote(name)} in ${printable(state)} has no implementation, so it does nothing. ` +
        (meant ? `Did you mean ${quote(meant)}? If not, add it ${FIX}` : `Add it ${FIX}`),
    };
  });

/** A chart that is only a drawing has many, so those that are no slip share one message. */
export function warningsOf(actions: MissingAction[]): string[] {
  const others = actions.filter(({ isSlip }) => !isSlip);
  if (others.length < 2) return actions.map(({ message }) => message);
  const names = [...new Set(others.map(({ name }) => quote(name)))].join(', ');
  return [
    ...actions.filter(({ isSlip }) => isSlip).map(({ message }) => message),
    `These actions have no implementation, so they do nothing: ${names}. Add them ${FIX}`,
  ];
}
