import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { AnyEventObject } from 'xstate';

export interface Bug {
  name: string;
  /** A text that the original holds once, and what takes its place. */
  edit: [from: string, to: string];
  /** What a report must say, for this bug to count as found. */
  reason: RegExp;
  /**
   * Steps that show the bug: `statecade run` ends otherwise than on the original. `test` is never
   * given them. A bug that the chart itself shows has none.
   */
  witness?: string;
}

export interface Subject {
  /** Its file in originals/. */
  name: string;
  isGame?: boolean;
  /** What a user would write by hand for xstate/graph. `test` is given none of it. */
  graph: { events?: AnyEventObject[]; input?: unknown; dates?: string[]; analog?: number[] };
  bugs: Bug[];
}

/** With no bug, the original. */
export function sourceOf({ name }: Subject, bug?: Bug): string {
  const original = readFileSync(join('bench/bugs/originals', `${name}.ts`), 'utf8');
  if (!bug) return original;
  const [from, to] = bug.edit;
  const pieces = original.split(from);
  if (pieces.length !== 2)
    throw new Error(`${name}.ts must hold this once, for "${bug.name}": ${from}`);
  return pieces.join(to);
}
