// What to say of a name that belongs to another board.
import { anyOf, ownNamesOf, type Board } from './board.ts';
import { BOARDS } from './index.ts';

/** Undefined if no board has it. */
export function adviceFor(has: (board: Board) => boolean): string | undefined {
  const keys = Object.values(BOARDS).flatMap((board) => (has(board) ? board.key : []));
  return keys.length ? `For a board that has it, give --for ${anyOf(keys)}.` : undefined;
}

const found = new WeakMap<Board, Record<string, [problem: string, fix: string]>>();

/** The globals that only other boards have. */
export function absentFrom(board: Board): Record<string, [problem: string, fix: string]> {
  if (!found.has(board)) {
    const namesOf = new Map(Object.values(BOARDS).map((it) => [it, new Set(ownNamesOf(it))]));
    const all = new Set([...namesOf.values()].flatMap((names) => [...names]));
    const absent = [...all].filter((name) => !namesOf.get(board)!.has(name));
    const wordsFor = (name: string): [string, string] => [
      `The ${board.name} has no ${name}`,
      adviceFor((other) => namesOf.get(other)!.has(name))!,
    ];
    found.set(board, Object.fromEntries(absent.map((name) => [name, wordsFor(name)])));
  }
  return found.get(board)!;
}

export const isAbsent = (board: Board, name: string): boolean =>
  Object.hasOwn(absentFrom(board), name);

/** Rewords what JavaScript throws at such a name. */
export function explainAbsence(error: unknown, board: Board): void {
  if (!(error instanceof Error)) return;
  const [, name = ''] = /^([\w.]+) is not (?:defined|a function)$/.exec(error.message) ?? [];
  if (isAbsent(board, name)) error.message = absentFrom(board)[name].join('. ');
}
