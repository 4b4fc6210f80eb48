// Puts the markers into each file of a Rollup build.
import { relative, sep } from 'node:path';
import { parse } from '@babel/parser';
import * as t from '@babel/types';
import {
  LEAST_UPPER_BOUND,
  originalPositionFor,
  TraceMap,
  type SourceMapInput,
} from '@jridgewell/trace-mapping';
import MagicString from 'magic-string';
import type { Plugin } from 'rollup';
import { markerFor } from './markers.ts';

/** As messages and maps name a file: the same on every system, and not from the disk's root. */
export const nameOfFile = (id: string, root = process.cwd()): string =>
  relative(root, id).split(sep).join('/');

/** Gives the line of the user's own text that a position in the transformed code came from. */
export function linesOf(map: object): (position: t.SourceLocation['start']) => number | null {
  const traced = new TraceMap(map as SourceMapInput);
  return ({ line, column }) =>
    originalPositionFor(traced, { line, column }).line ??
    originalPositionFor(traced, { line, column, bias: LEAST_UPPER_BOUND }).line;
}

/** The nodes that a comment can stand before, in the order of the text. */
function markableIn(program: t.Program): t.Node[] {
  const nodes: t.Node[] = [];
  t.traverseFast(program, (node) => {
    if (t.isImportDeclaration(node)) return t.traverseFast.skip;
    if (t.isStatement(node) || t.isExpression(node) || t.isProperty(node) || t.isMethod(node))
      nodes.push(node);
    return undefined;
  });
  return nodes.sort((a, b) => a.start! - b.start!);
}

function parseOrSkip(code: string): t.Program | undefined {
  try {
    return parse(code, { sourceType: 'module', attachComment: false }).program;
  } catch {
    // Rollup parses it next, and says what is wrong.
    return undefined;
  }
}

/** Marks the first statement, property or expression of each line. Paths start from `root`. */
export const markPlaces = (root?: string): Plugin => ({
  name: 'statecade-places',
  transform: {
    // After any plugin that strips types.
    order: 'post',
    handler(code, id) {
      if (id.startsWith('\0') || this.getModuleInfo(id)?.meta.hasMarkers) return null;
      const program = parseOrSkip(code);
      if (!program) return null;
      const file = nameOfFile(id, root);
      const lineAt = linesOf(this.getCombinedSourcemap());
      const text = new MagicString(code);
      let last: number | undefined;
      for (const { start, loc } of markableIn(program)) {
        const line = lineAt(loc!.start) ?? last ?? loc!.start.line;
        if (line !== last) text.appendLeft(start!, markerFor(`${file}:${line}`));
        last = line;
      }
      // Lines stay where they were, which is all that the markers record.
      return { code: text.toString(), map: null, meta: { hasMarkers: true } };
    },
  },
});
