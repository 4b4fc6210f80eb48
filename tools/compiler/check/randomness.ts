// A definition that depends on Math.random() or the clock would have one result frozen into it.
import * as t from '@babel/types';
import { pathsIn } from '../espruino/tree.ts';
import type { Refusal } from '../locations/refusals.ts';
import type { Loaded, RandomShift } from '../read/load.ts';
import type { Statement } from '../read/statements.ts';
import { locationOf } from '../locations/place.ts';

const SHIFTS = [0.25, 0.5, 0.75];

const isNondeterministic = (node: t.Node): boolean =>
  t.matchesPattern(node, 'Math.random') || t.isIdentifier(node, { name: 'Date' });

/** `isSameWith` says whether the program compiles as it did, when it draws other numbers. */
export function checkRandomness(
  loaded: Loaded,
  isSameWith: (shiftOf: RandomShift) => boolean,
): Refusal[] {
  const matters = (statements: Statement[]): boolean =>
    SHIFTS.some((shift) => !isSameWith((asker) => (statements.includes(asker) ? shift : 0)));
  const askers = [...loaded.drewRandom];
  if (!askers.length || !matters(askers)) return [];
  const atFault = askers.length > 1 ? askers.filter((one) => matters([one])) : askers;
  // If none matters by itself, they do together.
  return (atFault.length ? atFault : askers).map((statement) => ({
    location: locationOf(
      (pathsIn(statement, isNondeterministic).find((it) => !it.getFunctionParent()) ?? statement)
        .node,
    ),
    problem:
      'The definition of a machine depends on Math.random() or the clock, and the build would freeze one result.',
    fix: 'Work the value out in a function, such as `context: () => ({ … })` or a named delay.',
  }));
}
