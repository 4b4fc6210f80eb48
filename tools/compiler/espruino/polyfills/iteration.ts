// Loops and spreads. In a program that has a Map, a Set or an iterator, not everything that is
// iterated can be indexed. And Espruino's `for…of` loses its place in an array that is resized.
import type { NodePath } from '@babel/core';
import * as t from '@babel/types';
import { LIST, NULLISH, STRING } from '../../types/kinds.ts';
import { isCall, partOf } from '../babel.ts';
import { contains, pathsIn } from '../tree.ts';
import { isBare } from '../bare.ts';
import { isOnly } from '../infer.ts';
import { countThrough, stepThrough } from './loops.ts';
import type { Contents } from './contents.ts';
import { callLibrary, fromLibrary, isLibrary, type Part } from './link.ts';

const MAKERS: Part[] = [
  'PolyfillMap',
  'PolyfillSet',
  'listKeys',
  'listValues',
  'listEntries',
  'matchAll',
];

const takesItems = (node: t.Node): boolean =>
  t.isForOfStatement(node) ||
  (isCall(node) && (isLibrary(node.callee, 'indexable') || isLibrary(node.callee, 'copy')));

/** Judges the program as it was written. What it gives makes the changes, once the library's parts are named. */
export function planIteration(program: NodePath<t.Program>, { resizing }: Contents): () => void {
  const unknown = new Set<t.Node>();
  const resized = new Set<t.Node>();
  const unchecked = new Set<t.Node>();
  for (const path of pathsIn(program, takesItems)) {
    const isLoop = path.isForOfStatement();
    const items = partOf(path, isLoop ? 'right' : 'arguments.0');
    if (!isOnly(items, LIST | STRING | NULLISH)) unknown.add(path.node);
    if (isBare(path)) continue;
    if (isLoop && resizing.mayRunResize(items, partOf(path, 'body'))) resized.add(path.node);
    if (!isOnly(items, LIST | STRING)) unchecked.add(path.node);
  }
  return () => {
    const hasIterators = contains(program.node, (node) =>
      MAKERS.some((part) => isLibrary(node, part)),
    );
    const isPlanned = (node: t.Node): boolean =>
      unknown.has(node) || resized.has(node) || unchecked.has(node);
    // From the inside out, so that no change moves a node that is still to come.
    for (const path of pathsIn(program, isPlanned).reverse()) {
      const node = path.node as t.ForOfStatement | t.CallExpression;
      const isStepped = hasIterators && unknown.has(node);
      if (t.isCallExpression(node)) {
        const isCopy = isLibrary(node.callee, 'copy');
        if (isStepped) node.callee = fromLibrary(isCopy ? 'listOf' : 'firstOf');
        else if (unchecked.has(node))
          node.callee = fromLibrary(isCopy ? 'copyIterable' : 'iterable');
      } else if (isStepped) stepThrough(path as NodePath<t.ForOfStatement>);
      else if (resized.has(node)) countThrough(path as NodePath<t.ForOfStatement>);
      else if (unchecked.has(node)) node.right = callLibrary('iterable', [node.right]);
    }
  };
}
