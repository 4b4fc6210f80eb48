// Loops and spreads. In a program that has a Map, a Set or an iterator, not everything that is
// iterated can be indexed. And Espruino's `for…of` loses its place in an array that is resized.
import { template, type NodePath } from '@babel/core';
import * as t from '@babel/types';
import { LIST, NULLISH, STRING } from '../../types/kinds.ts';
import { executedNodes, isDeclaredArray, partOf } from '../babel.ts';
import { isBare } from '../bare.ts';
import { isOnly } from '../infer.ts';
import type { Contents } from './contents.ts';
import { callLibrary, isLibrary } from './link.ts';
import type { Edit } from './edit.ts';

/** The regenerator takes apart each statement that waits or jumps, so none is left as it is. */
export const mayPause = (loop: NodePath<t.ForOfStatement>): boolean =>
  !!loop.getFunctionParent()?.node.async &&
  (loop.node.await ||
    executedNodes(loop.node).some((it) => t.isAwaitExpression(it) || t.isCompletionStatement(it)));

/** The loop's body, after a statement that gives its variable the item. */
function bodyWith({ left, body }: t.ForOfStatement, item: t.Expression): t.Statement {
  const first = t.isVariableDeclaration(left)
    ? t.variableDeclaration(left.kind, [t.variableDeclarator(left.declarations[0].id, item)])
    : t.expressionStatement(t.assignmentExpression('=', left, item));
  return t.blockStatement([first, body]);
}

/** The loop as one that asks an iterator for each item. */
export function withCursor(loop: NodePath<t.ForOfStatement>): t.Statement {
  const [cursor, step] = ['cursor', 'step'].map((name) => loop.scope.generateUid(name));
  const value = template.expression.ast(`${step}.value`);
  const body = bodyWith(loop.node, loop.node.await ? t.awaitExpression(value) : value);
  return template.statement.ast`
    for (var ${cursor} = ${callLibrary('iterate', [loop.node.right])}, ${step};
      !(${step} = ${cursor}.next()).done; ) ${body}`;
}

/** The loop as one that goes by index, for as long as the list is. */
function withIndex(loop: NodePath<t.ForOfStatement>): t.Statement {
  const [list, index] = ['list', 'index'].map((name) => loop.scope.generateUid(name));
  const body = bodyWith(loop.node, template.expression.ast(`${list}[${index}++]`));
  return template.statement.ast`
    for (var ${list} = ${loop.node.right}, ${index} = 0; ${index} < ${list}.length; ) ${body}`;
}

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
