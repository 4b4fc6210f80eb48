// Espruino frees the object in `f().a` before it has taken the value. If that is `undefined`, it then
// throws a ReferenceError. A variable keeps the object for long enough.
import type { NodePath } from '@babel/core';
import * as t from '@babel/types';
import { isCall, propertyName, writeTarget } from '../babel.ts';

function isTemporary(node: t.Node): boolean {
  if (t.isSequenceExpression(node)) return isTemporary(node.expressions.at(-1)!);
  if (t.isConditionalExpression(node)) return [node.consequent, node.alternate].some(isTemporary);
  if (t.isLogicalExpression(node)) return [node.left, node.right].some(isTemporary);
  return isCall(node) || t.isObjectExpression(node) || t.isArrayExpression(node);
}

const isDefined = (node: t.Node): boolean =>
  t.isLiteral(node) ||
  t.isFunction(node) ||
  t.isBinaryExpression(node) ||
  t.isObjectExpression(node) ||
  t.isArrayExpression(node);

/** `properties` has the values that the program gives each name. */
export function holdTemporary(
  path: NodePath<t.MemberExpression>,
  properties: Map<string, t.Node[]>,
): void {
  const { node, key, parent, scope } = path;
  if (key === 'callee' || key === 'object') return;
  let first = node;
  while (t.isMemberExpression(first.object)) first = first.object;
  const hold = (): void => {
    const held = scope.generateDeclaredUidIdentifier('held');
    first.object = t.assignmentExpression('=', held, first.object);
  };
  // Its `delete` stops reading at a call or `new`, unless that is in brackets.
  if (t.isUnaryExpression(parent, { operator: 'delete' }) && isCall(first.object)) return hold();
  const name = propertyName(node);
  if (writeTarget(parent) === node || name === 'length' || t.isNumericLiteral(node.property))
    return;
  if (!isTemporary(first.object)) return;
  // An array that is written out is indexed by numbers.
  if (t.isArrayExpression(node.object)) return;
  const own = t.isObjectExpression(node.object) ? node.object.properties : undefined;
  const values =
    own?.map((it) => (t.isObjectProperty(it) ? it.value : it)) ?? properties.get(name ?? '');
  if (!values?.every(isDefined)) hold();
}
