// Each line of a user's file carries a comment that names it, which stays with the code wherever
// the bundler and the compiler move it.
import { parse } from '@babel/parser';
import * as t from '@babel/types';
import { readAnswers } from '../types/operations.ts';
import { lastUpTo } from './lines.ts';

const COMMENT = /\/\*@ (?:([^\n*]+:\d+) )?\*\//g;

/** `location` is such as `lamp.ts:17`. */
export const locationComment = (location: string): string =>
  `/*@ ${location.replace(/[\n*]/g, '?')} */`;

/** Goes before code that comes from no file. */
export const NO_LOCATION = '/*@ */';

export const withoutLocations = (code: string): string => code.replace(COMMENT, '');

/** The file and line that the code at this offset came from, if it came from one. */
export function locationAt(code: string, offset: number): string | undefined {
  const start = code.lastIndexOf('/*@ ', offset);
  return start < 0 ? undefined : new RegExp(COMMENT.source, 'y').exec(code.slice(start))?.[1];
}

export function splitLocation(location: string): { file: string; line: number } {
  const colon = location.lastIndexOf(':');
  return { file: location.slice(0, colon), line: Number(location.slice(colon + 1)) };
}

/** Moves what the comments say on to the nodes. */
export function parseLocated(code: string): t.File {
  const file = parse(code, { sourceType: 'module' });
  const comments = file.comments!.filter(({ value }) => value.startsWith('@ '));
  const starts = comments.map(({ start }) => start!);
  t.traverseFast(file, (node) => {
    const location = comments[lastUpTo(starts, node.start!)]?.value.slice(2).trim();
    if (!location) return void (node.loc = null);
    const { file: filename, line } = splitLocation(location);
    const start = { line, column: 0, index: 0 };
    node.loc = { filename, start, end: start, identifierName: undefined };
  });
  readAnswers(file);
  return file;
}

interface LocationComment {
  start: number;
  end: number;
  location?: string;
}

/** Parses the module, since a string of the user's may look like such a comment. */
export function locationCommentsIn(code: string): LocationComment[] {
  if (!code.includes('/*@ ')) return [];
  const whole = new RegExp(`^${COMMENT.source}$`);
  const { comments } = parse(code, { sourceType: 'module', attachComment: false });
  return (comments ?? []).flatMap(({ start, end }) => {
    const match = whole.exec(code.slice(start, end));
    return match ? [{ start: start!, end: end!, location: match[1] }] : [];
  });
}
