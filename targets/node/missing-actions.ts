// What `test`, `sim` and `compile` say of actions that have no implementation.
import type { AnyStateMachine } from 'xstate';
import { GIVE_CODE, lacksOf, type Lack } from '../../tools/chart/studio/lacks.ts';
import { named } from '../../tools/chart/studio/mistakes.ts';
import { unimplementedIn, type Unimplemented } from '../../tools/chart/unimplemented.ts';
import { printable, quote } from '../../tools/errors/printable.ts';
import { nearestWord } from './json/spelling.ts';

/** Names such as "startTimer" and "stopTimer" are less alike than this. */
const LIKENESS = 0.75;

const fixFor = (kind: string): string => `to \`${kind}s\` in setup() or provide().`;

export interface MissingAction {
  kind: Lack['kind'];
  name: string;
  /** Empty if its machine is Studio's JSON with no code at all. */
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
  const drawn = machines.flatMap((machine) => lacksOf(machine) ?? []);
  return [
    ...all.filter(({ name }) => !drawn.some((lack) => lack.name === name)).map(describe),
    ...drawn.map(({ kind, name }) => ({ kind, name, message: '', isSlip: false })),
  ];
}

const WITHOUT_CODE: Record<Lack['kind'], string> = {
  action: 'These actions have no implementation, so they do nothing',
  guard: 'These guards have no implementation, so the machine stops at the first that it checks',
  delay: 'These delays have no implementation, so the machine stops at the first that it needs',
  actor: 'These actors have no implementation, so each waits until it is told to resolve or fail',
  value: 'These values are code, which JSON does not hold, so they are left out',
};

function warningsOfJson(lacks: MissingAction[]): string[] {
  const lines = Object.entries(WITHOUT_CODE).flatMap(([kind, effect]) => {
    const names = lacks.filter((lack) => lack.kind === kind).map(({ name }) => named(name));
    return names.length ? `${effect}: ${names.join(', ')}.` : [];
  });
  return lines.length ? [[...lines, GIVE_CODE].join('\n')] : [];
}

export const warningsOf = (all: MissingAction[]): string[] => [
  ...warningsOfCode(all.filter(({ message }) => message)),
  ...warningsOfJson(all.filter(({ message }) => !message)),
];

/** A chart that is only a drawing has many, so those that are no slip share one message. */
function warningsOfCode(actions: MissingAction[]): string[] {
  const others = actions.filter(({ kind, isSlip }) => kind === 'action' && !isSlip);
  if (others.length < 2) return actions.map(({ message }) => message);
  const names = [...new Set(others.map(({ name }) => quote(name)))].join(', ');
  return [
    ...actions.filter((each) => !others.includes(each)).map(({ message }) => message),
    `These actions have no implementation, so they do nothing: ${names}. Add them ${fixFor('action')}`,
  ];
}
