// A program as a tree, and as text.
import { KINDS } from './kinds.ts';

/** An expression, a statement (kind `z`) or a run of statements (kind `Z`). */
export interface Piece {
  kind: string;
  parts: (string | Piece)[];
  /** The variables that it declares. */
  declares?: string[];
  /** Set if it is only a variable. */
  variable?: string;
  /** Set if that variable is an argument: what the driver gives for it. */
  given?: string;
  isAssigned?: boolean;
  /** Its kind has to hold even without types, as it does for what a method is called on. */
  isExact?: boolean;
}

export interface Program {
  seed: number;
  isTyped: boolean;
  typedArray: string;
  body: Piece;
}

export const childrenOf = (piece: Piece): Piece[] =>
  piece.parts.filter((part) => typeof part !== 'string');

export const piecesOf = (piece: Piece): Piece[] => [piece, ...childrenOf(piece).flatMap(piecesOf)];

export const isExpression = ({ kind }: Piece): boolean => kind in KINDS;

const argumentsOf = ({ body }: Program): Piece[] => [
  ...new Map(piecesOf(body).flatMap((it) => (it.given ? [[it.variable, it]] : []))).values(),
];

type Wrap = (piece: Piece, text: string) => string;

function textOf(piece: Piece, wrap?: Wrap): string {
  const parts = piece.parts.map((it) => (typeof it === 'string' ? it : textOf(it, wrap)));
  if (!isExpression(piece)) return parts.join(piece.kind === 'Z' ? '\n' : '');
  const text = piece.variable ?? `(${parts.join('')})`;
  return wrap && !piece.isAssigned ? wrap(piece, text) : text;
}

/** The program as a function. With `wrap`, it is JavaScript, with each expression rewritten. */
export function functionOf(program: Program, wrap?: Wrap): string {
  const parameters = argumentsOf(program).map((it) => `${it.variable}«: ${KINDS[it.kind].type}»`);
  return `(${parameters.join(', ')}) => {\n${textOf(program.body, wrap)}\n}`
    .replace(/«(.*?)»/g, program.isTyped && !wrap ? '$1' : '')
    .replace(/\bTyped\b/g, program.typedArray);
}

export const givenTo = (program: Program): string =>
  `[${argumentsOf(program)
    .map((it) => it.given)
    .join(', ')}]`.replace(/\bTyped\b/g, program.typedArray);
