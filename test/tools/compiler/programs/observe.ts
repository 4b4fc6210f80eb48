// Runs a program on Node, as it is written, and turns it down if comparing it would not be fair.
import { createContext, runInContext } from 'node:vm';
import { callOf, DRIVER, ON_NODE, shownIn } from './driver.ts';
import { KINDS } from './kinds.ts';
import { functionOf, type Piece, type Program } from './program.ts';

const MOST_STEPS = 400;
const LONGEST = 80;
/** Digits that Espruino need not print alike, a character above 255, or the board's local time. */
const UNFAIR_TEXT = /\d{16}|\.\d{10}|\de[-+]\d|[^\0-\xff]|GMT[-+]/;

function isFair(value, depth = 0): boolean {
  if (typeof value === 'number') return !UNFAIR_TEXT.test(`${value}`);
  if (typeof value === 'string') return value.length <= LONGEST && !UNFAIR_TEXT.test(value);
  if (typeof value !== 'object' || !value) return true;
  if (depth > 4 || ((Array.isArray(value) || value.buffer) && value.length > LONGEST)) return false;
  // Espruino's typed arrays take no other keys, and it has two keys for the least integer.
  if ((-(2 ** 31)) in value) return false;
  if (value.buffer && Object.keys(value).length > value.length) return false;
  return Object.entries(value).every((it) => isFair(it[0]) && isFair(it[1], depth + 1));
}

/** Source text for a value, if the driver could make it. */
function sourceOf(value): string {
  if (typeof value === 'string') return JSON.stringify(value);
  if (Object(value) !== value) return `${value}`;
  if (ArrayBuffer.isView(value)) return `new Typed([${value}])`;
  if (Array.isArray(value))
    return `[${value.map(sourceOf).join(', ')}${value.length - 1 in value || !value.length ? '' : ','}]`;
  const fields = Object.entries(value).map(([key, it]) => `${sourceOf(key)}: ${sourceOf(it)}`);
  return `{ ${fields.join(', ')} }`;
}

// A context takes longer to make than a program does to run.
const context = createContext();
runInContext(
  `${ON_NODE}${DRIVER}
  function structuredClone(it) {
    if (Object(it) !== it) return it;
    const copy = Array.isArray(it) ? new Array(it.length) : {};
    for (const key of Object.keys(it)) copy[key] = structuredClone(it[key]);
    return copy;
  }`,
  context,
);

export interface Observed {
  shown: string[];
  /** The first value of each expression, as source text. */
  values: Map<Piece, string>;
}

/** Gives nothing if a type was a lie, or if a value or the work went beyond what has to agree. */
export function observe(program: Program): Observed | undefined {
  const pieces: Piece[] = [];
  const values = new Map<Piece, string>();
  const lines: string[] = [];
  let steps = 0;
  let isUnfair = false;
  context.print = (line) => lines.push(line);
  context.watch = (at, value) => {
    const piece = pieces[at];
    const { holds, values: canBeGiven } = KINDS[piece.kind];
    const isLie = (program.isTyped || piece.isExact) && holds && !holds(value);
    const isOnlyShown = piece.kind === 'V' && program.body.parts.some((it) => isShown(it, piece));
    isUnfair ||= ++steps > MOST_STEPS || isLie || !(isFair(value) || isOnlyShown);
    if (isUnfair) throw new Error('unfair');
    const isEmptyTyped = ArrayBuffer.isView(value) && !value.byteLength;
    if (canBeGiven && !isEmptyTyped && !values.has(piece)) values.set(piece, sourceOf(value));
    return value;
  };
  const code = functionOf(program, (piece, text) => `watch(${pieces.push(piece) - 1}, ${text})`);
  runInContext(`'use strict'; register(0, ${code}); ${callOf(program, 0)}`, context);
  const [shown] = shownIn(lines);
  return isUnfair || shown.length > 100 ? undefined : { shown, values };
}

const isShown = (statement, piece: Piece): boolean =>
  statement.parts[0] === 'show(' && statement.parts[1] === piece;
