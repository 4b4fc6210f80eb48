// Loops and spreads. In a program that has a Map, a Set or an iterator, not everything that is
// iterated can be indexed. And Espruino's `for…of` loses its place in an array that is resized.
import type { NodePath } from '@babel/core';
import * as t from '@babel/types';
import { LIST, NULLISH, STRING } from '../../types/kinds.ts';
import { isCall, isDeclaredArray, partOf } from '../babel.ts';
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

const isCopy = (node: t.Node): boolean => isCall(node) && isLibrary(node.callee, 'copy');

const takesItems = (node: t.Node): boolean =>
  t.isForOfStatement(node) || isCopy(node) || (isCall(node) && isLibrary(node.callee, 'indexable'));

/** Judges the program as it was written. What it gives makes the changes, once the library's parts are named. */
export function planIteration(program: NodePath<t.Program>, { resizing }: Contents): () => void {
  const unknown = new Set<t.Node>();
  const resized = new Set<t.Node>();
  const unchecked = new Set<t.Node>();
  const sliced = new Set<t.Node>();
  for (const path of pathsIn(program, takesItems)) {
    const isLoop = path.isForOfStatement();
    const items = partOf(path, isLoop ? 'right' : 'arguments.0');
    if (!isOnly(items, LIST | STRING | NULLISH)) unknown.add(path.node);
    if (isBare(path)) continue;
    if (isCopy(path.node) && isDeclaredArray(items.node)) sliced.add(path.node);
    if (isLoop && resizing.mayRunResize(items, partOf(path, 'body'))) resized.add(path.node);
    if (!isOnly(items, LIST | STRING)) unchecked.add(path.node);
  }
  return () => {
    const hasIterators = contains(program.node, (node) =>
      MAKERS.some((part) => isLibrary(node, part)),
    );
    const isPlanned = (node: t.Node): boolean =>
      [unknown, resized, unchecked, sliced].some((it) => it.has(node));
    // From the inside out, so that no change moves a node that is still to come.
    for (const path of pathsIn(program, isPlanned).reverse()) {
      const node = path.node as t.ForOfStatement | t.CallExpression;
      const isStepped = hasIterators && unknown.has(node);
      if (t.isCallExpression(node)) {
        if (sliced.has(node))
          node.callee = t.memberExpression(
            node.arguments.pop() as t.Expression,
            t.identifier('slice'),
          );
        else if (isStepped) node.callee = fromLibrary(isCopy(node) ? 'listOf' : 'firstOf');
        else if (unchecked.has(node))
          node.callee = fromLibrary(isCopy(node) ? 'copyIterable' : 'iterable');
      } else if (isStepped) stepThrough(path as NodePath<t.ForOfStatement>);
      else if (resized.has(node)) countThrough(path as NodePath<t.ForOfStatement>);
      else if (unchecked.has(node)) node.right = callLibrary('iterable', [node.right]);
    }
  };
}
