// Gathers what the passes and the check refuse, so that a build can report all of it at once.
import type { NodePath } from '@babel/core';
import { generate } from '@babel/generator';
import * as t from '@babel/types';
import { UserError } from '../../errors/user-error.ts';
import { lineAt, type AnnotatedFiles } from '../locations/files.ts';
import { locationOf } from '../locations/place.ts';
import { Refused, type Refusal } from '../locations/refusals.ts';

/** `problem` is a sentence without its full stop, since the code follows it. */
export const refusalFor = (problem: string, fix: string, excerpt?: string): Refusal => ({
  problem: excerpt ? `${problem}, in: ${excerpt}` : `${problem}.`,
  fix,
});

const EXCERPT_LENGTH = 120;

function oneLine(code: string): string {
  const line = code.trim().replace(/\s+/g, ' ');
  return line.length > EXCERPT_LENGTH ? `${line.slice(0, EXCERPT_LENGTH)}…` : line;
}

/** One line of code for a message. A lone name says little, so it comes with what it stands in. */
export const excerptOf = (path: NodePath): string => {
  const node = path.isIdentifier() || path.key === 'callee' ? path.parent : path.node;
  return oneLine(generate(node, { comments: false }).code);
};

export class Faults {
  readonly refusals: Refusal[] = [];
  /** The node that a pass is working on, in case it fails. */
  at?: NodePath;

  constructor(readonly files: AnnotatedFiles = new Map()) {}

  add(problem: string, fix: string, at = this.at): void {
    // In a chain of calls, each may have a line of its own.
    const lineOf = ({ node }: NodePath): string | undefined =>
      (t.isMemberExpression(node) && locationOf(node.property)) || (node && locationOf(node));
    const located = at?.find((it) => !!lineOf(it));
    const location = located ? lineOf(located) : undefined;
    const line = location && lineAt(this.files, location);
    const shown = at?.find(({ node }) => !!node);
    const excerpt = line ? oneLine(line) : shown ? excerptOf(shown) : undefined;
    this.refusals.push({ location, ...refusalFor(problem, fix, excerpt) });
  }

  #addFailure(error: unknown): void {
    // Babel adds a file's name, which a bundle lacks, and a position in a text that nobody has seen.
    const [cause] = String((Object(error) as Partial<Error>).message ?? error)
      .replace(/^unknown( file)?: /, '')
      .split(/\.? \(\d+:\d+\)|\.?\n|\.$/);
    const fix = 'Write it in another way. If it is ordinary JavaScript, please report this.';
    if (!(error instanceof UserError))
      return this.add(`The build cannot handle this code (${cause})`, fix);
    const [problem, ...advice] = cause.split('. ');
    this.add(problem, advice.length ? `${advice.join('. ')}.` : fix);
  }

  /** Runs passes to their end, and then throws if any of them refused something or failed. */
  gather(work: () => void): void {
    let cause: unknown;
    try {
      work();
    } catch (error) {
      cause = error;
      // A failure after a refusal is most likely its consequence.
      if (error instanceof UserError || !this.refusals.length) this.#addFailure(error);
    }
    if (this.refusals.length) throw new Refused(this.refusals, cause);
  }
}

/** A path's hub is where Babel keeps what belongs to the whole of its tree. */
const faultsOf = ({ hub }: NodePath): Faults | undefined => (hub as { faults?: Faults }).faults;

/** Says which node a failure would be about. */
export function nowAt(path: NodePath): void {
  const faults = faultsOf(path);
  if (faults) faults.at = path;
}

type Visit = (path: NodePath, state: unknown) => void;

/** Wraps each of a Babel visitor's methods, to know which node it is at. */
export const watchVisits = (_plugin: unknown, _phase: unknown, visit: Visit): Visit =>
  function (this: unknown, path, state) {
    nowAt(path);
    return visit.call(this, path, state);
  };

/** The pass should go on, and find the rest. */
export const refuse = (problem: string, fix: string, path: NodePath): void =>
  faultsOf(path)!.add(problem, fix, path);
