// Espruino's `for…of` knows lists only, and cannot be paused.
import { template, type NodePath } from '@babel/core';
import * as t from '@babel/types';
import { executedNodes } from '../babel.ts';
import { callLibrary } from './link.ts';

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
export function withIndex(loop: NodePath<t.ForOfStatement>): t.Statement {
  const [list, index] = ['list', 'index'].map((name) => loop.scope.generateUid(name));
  const body = bodyWith(loop.node, template.expression.ast(`${list}[${index}++]`));
  return template.statement.ast`
    for (var ${list} = ${loop.node.right}, ${index} = 0; ${index} < ${list}.length; ) ${body}`;
}
