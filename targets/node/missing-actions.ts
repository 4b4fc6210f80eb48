// What `test`, `sim` and `compile` say of actions that have no implementation.
import type { AnyStateMachine } from 'xstate';
import { unimplementedIn, type Unimplemented } from '../../tools/chart/unimplemented.ts';
import { printable, quote } from '../../tools/errors/printable.ts';
import { nearestWord } from './json/spelling.ts';

/** Names such as "startTimer" and "stopTimer" are less alike than this. */
const LIKENESS = 0.75;

const fixFor = (kind: string): string => `to \`${kind}s\` in setup() or provide().`;

export interface MissingAction {
  kind: Unimplemented['kind'];
  name: string;
  message: string;
  /** The machine implements an action of nearly that name. */
  isSlip: boolean;
}

const lettersOf = (word: string): string => [...word.toLowerCase()].sort().join('');

/** Two letters that have changed places are much of a short word. */
const meantBy = (name: string, known: string[]): string | undefined =>
  known.find((other) => lettersOf(other) === lettersOf(name)) ?? nearestWord(name, known, LIKENESS);

function describe({ kind, name, state, known }: Unimplemented): MissingAction {
  const meant = meantBy(name, known);
  const effect = kind === 'guard' ? 'checking it throws' : 'it does nothing';
  return {
    kind,
    name,
    isSlip: !!meant,
    message:
      `The ${kind} ${quote(name)} in ${printable(state)} has no implementation, so ${effect}. ` +
      (meant ? `Did you mean ${quote(meant)}? If not, add it` : 'Add it') +
      ` ${fixFor(kind)}`,
  };
}

/** Those that the charts name, and then any of the `others` that is new. */
export function missingActionsIn(
  machines: AnyStateMachine[],
  others: Unimplemented[] = [],
): MissingAction[] {
  const all = machines.flatMap(unimplementedIn);
  for (const other of others)
    if (!all.some(({ kind, name }) => kind === other.kind && name === other.name)) all.push(other);
  return all.map(describe);
}

/** A chart that is only a drawing has many, so those that are no slip share one message. */
export function warningsOf(actions: MissingAction[]): string[] {
  const others = actions.filter(({ kind, isSlip }) => kind === 'action' && !isSlip);
  if (others.length < 2) return actions.map(({ message }) => message);
  const names = [...new Set(others.map(({ name }) => quote(name)))].join(', ');
  return [
    ...actions.filter((each) => !others.includes(each)).map(({ message }) => message),
    `These actions have no implementation, so they do nothing: ${names}. Add them ${fixFor('action')}`,
  ];
}
