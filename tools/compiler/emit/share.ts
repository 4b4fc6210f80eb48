// Saves bytes by giving a run of statements that repeats a function of its own.
import { withoutLocations } from '../locations/comments.ts';
import { withoutTypes } from '../types/operations.ts';
import { mentions } from './facts.ts';
import { isStatement, STATEMENT, statement, fillPlaceholders } from './placeholders.ts';

const LONGEST_RUN = 8;
const CALL_BYTES = 5;
/** A call adds an eighth to a short transition's time. Where there is room, it is priced for that. */
const ROOMY_CALL_BYTES = 48;
/** A function's own bytes, plus a price for its variables and for the time that each call takes. */
const FUNCTION_BYTES = 60;

/** A statement that may move, or the text between two of them. */
interface Piece {
  code: string;
  /** Roughly its size once minified; 0 for text that cannot move. */
  bytes: number;
  usesEvent: boolean;
}

/** Equal code gives the same piece, so that runs can be compared by identity. */
function createPieces(): (code: string) => Piece {
  const known = new Map<string, Piece>();
  return (code) => {
    if (!isStatement(code)) return { code, bytes: 0, usesEvent: false };
    const key = withoutLocations(code);
    if (!known.has(key)) {
      const minified = fillPlaceholders(withoutTypes(key), () => '_')
        .replace(/"(\\.|[^"\\])*"|[\w$]+/g, (token) =>
          token[0] === '"' ? '_'.repeat(token.length) : '__',
        )
        .replace(/\s/g, '');
      known.set(key, { code, bytes: minified.length, usesEvent: mentions(key, '$e') });
    }
    return known.get(key)!;
  };
}

/** Runs that start alike share a branch, so counting all of them takes one pass. */
interface Branch {
  count: number;
  /** Where the last one that was counted ends: two that overlap are one. */
  end: number;
  next: Map<Piece, Branch>;
}

function mostSaving(bodies: Piece[][], callBytes: number): Piece[] | undefined {
  const all = bodies.flat();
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

/** Returns the bodies, followed by that of each function for which it called `newFunction`. */
export function shareRuns(
  sources: string[],
  hasRoom: boolean,
  newFunction: () => string,
): string[] {
  const callBytes = hasRoom ? ROOMY_CALL_BYTES : CALL_BYTES;
  const pieceOf = createPieces();
  const boundary = pieceOf('');
  const bodies = sources.map((source) => [
    ...source.split(STATEMENT).filter(Boolean).map(pieceOf),
    boundary,
  ]);

  for (let run = mostSaving(bodies, callBytes); run; run = mostSaving(bodies, callBytes)) {
    const call = pieceOf(
      statement(`${newFunction()}(${run.some((piece) => piece.usesEvent) ? '$e' : ''})`),
    );
    for (const body of bodies) {
      for (let at = body.indexOf(run[0]); at >= 0; at = body.indexOf(run[0], at + 1)) {
        if (run.every((piece, index) => body[at + index] === piece))
          body.splice(at, run.length, call);
      }
    }
    bodies.push([...run, boundary]);
  }
  return bodies.map((body) => body.map(({ code }) => code).join(''));
}
