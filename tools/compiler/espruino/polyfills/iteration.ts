// Loops and spreads. In a program that has a Map, a Set or an iterator, not everything that is
// iterated can be indexed. And Espruino's `for…of` loses its place in an array that is resized.
import { template, type NodePath } from '@babel/core';
import type * as t from '@babel/types';
import { LIST, NULLISH, STRING } from '../../types/kinds.ts';
import { isDeclaredArray, partOf } from '../babel.ts';
import { isBare } from '../bare.ts';
import { isOnly } from '../infer.ts';
import { withCursor, withIndex } from './loops.ts';
import type { Contents } from './contents.ts';
import { callLibrary, isLibrary } from './link.ts';
import type { Edit } from './edit.ts';

const mayBeIterator = (items: NodePath, { hasIterators }: Contents): boolean =>
  hasIterators && !isOnly(items, LIST | STRING | NULLISH);

function polyfillLoop(loop: NodePath<t.ForOfStatement>, contents: Contents): Edit | undefined {
  const { node } = loop;
  const items = loop.get('right');
  if (mayBeIterator(items, contents)) return () => withCursor(loop);
  if (isBare(loop)) return undefined;
  if (contents.resizing.mayRunResize(items, loop.get('body'))) return () => withIndex(loop);
  if (isOnly(items, LIST | STRING)) return undefined;
  return () => Object.assign(node, { right: callLibrary('iterable', [node.right]) });
}

export function polyfillIteration(path: NodePath, contents: Contents): Edit | undefined {
  if (path.isForOfStatement()) return polyfillLoop(path, contents);
  if (!path.isCallExpression()) return undefined;
  const { node } = path;
  const isCopy = isLibrary(node.callee, 'copy');
  if (!isCopy && !isLibrary(node.callee, 'indexable')) return undefined;
  const items = partOf(path, 'arguments.0');
  if (isCopy && isDeclaredArray(items.node) && !isBare(path))
    return () => template.expression.ast`${node.arguments[0]}.slice()`;
  if (mayBeIterator(items, contents))
    return () => callLibrary(isCopy ? 'listOf' : 'firstOf', node.arguments);
  if (isBare(path) || isOnly(items, LIST | STRING)) return undefined;
  return () => callLibrary(isCopy ? 'copyIterable' : 'iterable', node.arguments);
}
