// Gathers what the passes and the check refuse, so that a build can report all of it at once.
import type { NodePath } from '@babel/core';
import { generate } from '@babel/generator';
import * as t from '@babel/types';
import { UserError } from '../../errors/user-error.ts';
import { Lines } from '../locations/lines.ts';
import { Refused, type Refusal } from '../locations/refusals.ts';

/** A refusal whose location is known so far only in the text that one pass was given. */
export interface Finding {
  /** A sentence without its full stop, since the code follows it. */
  problem: string;
  fix: string;
  site?: Site;
}

interface Site {
  code: string;
  offset: number;
  excerpt: string;
}

export const refusalFor = ({ problem, fix }: Finding, excerpt?: string): Refusal => ({
  problem: excerpt ? `${problem}, in: ${excerpt}` : `${problem}.`,
  fix,
});

export class Unfit extends Refused {
  constructor(
    readonly findings: Finding[],
    failure?: unknown,
  ) {
    super(
      findings.map((finding) => refusalFor(finding, finding.site?.excerpt)),
      failure,
    );
  }
}

const EXCERPT_LENGTH = 120;

export function oneLine(code: string): string {
  const line = code.trim().replace(/\s+/g, ' ');
  return line.length > EXCERPT_LENGTH ? `${line.slice(0, EXCERPT_LENGTH)}…` : line;
}

/** One line of code for a message. A lone name says little, so it comes with what it stands in. */
export const excerptOf = (path: NodePath): string => {
  const node = path.isIdentifier() || path.key === 'callee' ? path.parent : path.node;
  return oneLine(generate(node, { comments: false }).code);
};

function siteOf(code: string, visited: NodePath): Site | undefined {
  // A node that the pass has just made stands nowhere in its input.
  const path = visited.find(({ node }) => typeof node?.start === 'number');
  if (!path) return undefined;
  const { node } = path;
  return {
    code,
    // In a chain of calls, each may have a line of its own.
    offset: (t.isMemberExpression(node) ? node.property.start : undefined) ?? node.start!,
    excerpt: excerptOf(visited.node ? visited : path),
  };
}

let findings: Finding[] | undefined;
let here: { code: string; path?: NodePath } | undefined;

/** Runs a tool on `code`. If it throws, `here` is left as it was then. */
export function workingOn<T>(code: string, work: () => T): T {
  const outer = here;
  here = { code };
  const result = work();
  here = outer;
  return result;
}

/** Says which node a refusal or a failure is about. */
export function nowAt(path: NodePath): void {
  if (here) here.path = path;
}

type Visit = (path: NodePath, state: unknown) => void;

/** Wraps each of a Babel visitor's methods, to know which node it is at. */
export const watchVisits = (_plugin: unknown, _phase: unknown, visit: Visit): Visit =>
  function (this: unknown, path, state) {
    nowAt(path);
    return visit.call(this, path, state);
  };

/** Refuses the node that is being visited, or `path`. The pass should go on, and find the rest. */
export function refuse(problem: string, fix: string, path = here?.path): void {
  const finding = { problem, fix, site: here && path && siteOf(here.code, path) };
  if (!findings) throw new Unfit([finding]);
  findings.push(finding);
}

export const hasRefused = (): boolean => !!findings?.length;

/** Where Babel's parser or terser's gave up. */
function siteOfSyntaxError(code: string, error: unknown): Site | undefined {
  const { pos } = Object(error) as { pos?: unknown };
  if (typeof pos !== 'number') return undefined;
  const { line } = new Lines(code).positionOf(pos);
  return { code, offset: pos, excerpt: oneLine(code.split('\n')[line - 1]) };
}

function findingFor(error: unknown): Finding {
  const site =
    here && (here.path ? siteOf(here.code, here.path) : siteOfSyntaxError(here.code, error));
  // Babel adds a file's name, which a bundle lacks, and a position in a text that nobody has seen.
  const [cause] = String((Object(error) as Partial<Error>).message ?? error)
    .replace(/^unknown( file)?: /, '')
    .split(/\.? \(\d+:\d+\)|\.?\n|\.$/);
  const fix = 'Write it in another way. If it is ordinary JavaScript, please report this.';
  if (!(error instanceof UserError)) {
    return { problem: `The build cannot handle this code (${cause})`, fix, site };
  }
  const [problem, ...advice] = cause.split('. ');
  return { problem, fix: advice.length ? `${advice.join('. ')}.` : fix, site };
}

/** Runs passes to their end, and then throws an Unfit if any of them refused something or failed. */
export function refusing<T>(work: () => T): T {
  const found: Finding[] = (findings = []);
  let cause: unknown;
  try {
    const result = work();
    if (!found.length) return result;
  } catch (error) {
    cause = error;
    // A failure after a refusal is most likely its consequence.
    if (error instanceof UserError || !found.length) found.push(findingFor(error));
  } finally {
    findings = here = undefined;
  }
  throw new Unfit(found, cause);
}
