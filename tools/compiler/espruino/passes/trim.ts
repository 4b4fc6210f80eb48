// Espruino pays for every token that it runs, so this drops two kinds that a minifier leaves.
import * as t from '@babel/types';
import type { Step } from '../tree.ts';
import { walk } from '../../walk.ts';

const isPlainField = (node: t.Node): boolean =>
  t.isMemberExpression(node, { computed: false }) && t.isIdentifier(node.object);

/** `a.b = a.b + 1` looks `a.b` up twice. */
function updateInPlace(node: t.AssignmentExpression): void {
  const { operator, left, right } = node;
  if (operator !== '=' || !isPlainField(left) || !t.isBinaryExpression(right)) return;
  if (!/^[-+]$/.test(right.operator) || !t.isNumericLiteral(right.right)) return;
  if (t.isNodesEquivalent(left, right.left))
    Object.assign(node, { operator: `${right.operator}=`, right: right.right });
}

/** The last statement of a function, without a `return` that gives nothing. */
function withoutReturn(last: t.Statement): t.Statement {
  if (t.isBlockStatement(last)) last.body.push(...last.body.splice(-1).map(withoutReturn));
  if (t.isIfStatement(last)) {
    last.consequent = withoutReturn(last.consequent);
    last.alternate &&= withoutReturn(last.alternate);
  }
  if (!t.isReturnStatement(last) || !last.argument) return last;
  const steps = t.isSequenceExpression(last.argument) ? last.argument.expressions : [last.argument];
  const result = steps.at(-1);
  if (!t.isUnaryExpression(result, { operator: 'void' })) return last;
  const effects = [...steps.slice(0, -1), result.argument];
  return t.expressionStatement(effects.length > 1 ? t.sequenceExpression(effects) : effects[0]);
}

export const trim: Step = (tree) =>
  void walk(tree.node, (node) => {
    if (t.isAssignmentExpression(node)) updateInPlace(node);
    if (t.isFunction(node) && t.isBlockStatement(node.body)) withoutReturn(node.body);
  });
