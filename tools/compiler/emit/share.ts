// Saves bytes by giving a run of statements that repeats a function of its own.
import * as t from '@babel/types';
import { childrenOf } from '../children.ts';
import { isMovable, js, keyOf, movable } from '../build.ts';
import { mentions } from './effects.ts';
import { remembered } from '../remembered.ts';

const LONGEST_RUN = 8;
const CALL_BYTES = 5;
/** A call adds an eighth to a short transition's time. Where there is room, it is priced for that. */
const ROOMY_CALL_BYTES = 48;
/** A function's own bytes, plus a price for its variables and for the time that each call takes. */
const FUNCTION_BYTES = 60;

/** What equal statements have in common, so that runs can be compared by identity. */
interface Piece {
  /** Roughly the size once minified; 0 for a statement that cannot move. */
  bytes: number;
  usesEvent: boolean;
}

const FIXED: Piece = { bytes: 0, usesEvent: false };

/** The operators, brackets and commas of the node itself. */
function signsOf(node: t.Node, parts: number): number {
  if ('operator' in node) return node.operator.length;
  if (t.isArrayExpression(node) || t.isObjectExpression(node)) return Math.max(parts + 1, 2);
  if (t.isCallExpression(node)) return Math.max(parts, 2);
  return t.isMemberExpression(node, { computed: true }) ? 2 : Math.max(parts - 1, 1);
}

/** A name or a number counts as two bytes. */
function bytesOf(node: t.Node): number {
  const parts = childrenOf(node);
  const brackets = node.extra?.parenthesized ? 2 : 0;
  if (t.isStringLiteral(node)) return JSON.stringify(node.value).length + brackets;
  const own = parts.length ? signsOf(node, parts.length) : 2;
  return parts.reduce((sum, part) => sum + bytesOf(part), own + brackets);
}

function createPieces(): (statement: t.Statement) => Piece {
  const byKey = new Map<string, Piece>();
  const known = new Map<t.Statement, Piece>();
  const pieceOf = (it: t.Statement): Piece =>
    remembered(byKey, keyOf(it), () => ({ bytes: bytesOf(it), usesEvent: mentions([it], '$e') }));
  return (it) => (isMovable(it) ? remembered(known, it, () => pieceOf(it)) : FIXED);
}

/** The lists of statements in a body, the inner ones first. */
function listsIn(body: t.Statement[]): t.Statement[][] {
  const within = (node: t.Node): t.Statement[][] =>
    t.isBlockStatement(node) ? listsIn(node.body) : childrenOf(node).flatMap(within);
  return [...body.filter((statement) => !isMovable(statement)).flatMap(within), body];
}

/** Runs that start alike share a branch, so counting all of them takes one pass. */
interface Branch {
  count: number;
  /** Where the last one that was counted ends: two that overlap are one. */
  end: number;
  next: Map<Piece, Branch>;
}

function mostSaving(all: Piece[], callBytes: number): Piece[] | undefined {
  const root: Branch = { count: 0, end: 0, next: new Map() };
  let best = { from: 0, to: 0, saving: 0 };
  for (let from = 0; from < all.length; from++) {
    let [branch, bytes, call] = [root, 0, callBytes];
    for (let to = from; to < from + LONGEST_RUN && all[to]?.bytes;) {
      const piece = all[to++];
      if (!branch.next.has(piece)) branch.next.set(piece, { count: 0, end: 0, next: new Map() });
      branch = branch.next.get(piece)!;
      bytes += piece.bytes;
      if (piece.usesEvent) call = callBytes + 2;
      if (from < branch.end) continue;
      branch.end = to;
      const saving = branch.count * bytes - ++branch.count * call - FUNCTION_BYTES;
      if (saving > best.saving) best = { from, to, saving };
    }
  }
  return best.saving ? all.slice(best.from, best.to) : undefined;
}

/** Changes the bodies in place. `declare` makes a function of a run, and gives a reference to it. */
export function shareRuns(
  bodies: t.Statement[][],
  hasRoom: boolean,
  declare: (run: t.Statement[]) => t.Expression,
): void {
  const callBytes = hasRoom ? ROOMY_CALL_BYTES : CALL_BYTES;
  const pieceOf = createPieces();
  const lists = bodies.flatMap(listsIn).filter((list) => list.some(isMovable));
  for (;;) {
    const run = mostSaving(
      lists.flatMap((list) => [...list.map(pieceOf), FIXED]),
      callBytes,
    );
    if (!run) return;
    const shared: t.Statement[] = [];
    const event = run.some(({ usesEvent }) => usesEvent) ? [js`$e`] : [];
    const call = movable(js`${declare(shared)}(${event})`);
    for (const list of lists) {
      for (let at = 0; at + run.length <= list.length; at++) {
        if (!run.every((piece, index) => pieceOf(list[at + index]) === piece)) continue;
        const moved = list.splice(at, run.length, call);
        if (!shared.length) shared.push(...moved);
      }
    }
    lists.push(shared);
  }
}
