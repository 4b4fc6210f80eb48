// Espruino gets past a branch that is not taken by parsing it, unless it is in braces: then it only
// counts brackets, which is twice as quick. Minifiers drop braces, so this puts back those that pay.
import * as t from '@babel/types';
import { sizeOf } from '../babel.ts';
import type { Step } from '../tree.ts';

/** Sizes in syntax nodes. Braces round a statement cost a byte, and splitting a `return` four. */
const WORTH_BRACES = 10;
const WORTH_TWO_RETURNS = 30;

const isLongChoice = (node: t.Node | null | undefined): node is t.ConditionalExpression =>
  t.isConditionalExpression(node) &&
  sizeOf(node.consequent) + sizeOf(node.alternate) >= WORTH_TWO_RETURNS;

function branch(statement: t.Statement, worth: number): t.Statement {
  if (t.isBlockStatement(statement) || sizeOf(statement) < worth) return statement;
  return t.blockStatement([statement]);
}

/** An expression whose value is not used, as statements. */
function asStatements(node: t.Expression, worth: number): t.Statement[] {
  const run = t.expressionStatement;
  if (t.isSequenceExpression(node))
    return node.expressions.flatMap((it) => asStatements(it, worth));
  if (t.isLogicalExpression(node) && node.operator !== '??' && sizeOf(node.right) >= worth) {
    const test = node.operator === '&&' ? node.left : t.unaryExpression('!', node.left);
    return [t.ifStatement(test, run(node.right))];
  }
  if (isLongChoice(node))
    return [t.ifStatement(node.test, run(node.consequent), run(node.alternate))];
  return [run(node)];
}

function split(statement: t.Statement, worth: number): t.Statement[] {
  if (t.isExpressionStatement(statement)) return asStatements(statement.expression, worth);
  if (!t.isReturnStatement(statement) || !isLongChoice(statement.argument)) return [statement];
  const { test, consequent, alternate } = statement.argument;
  return [
    t.ifStatement(test, t.returnStatement(consequent)),
    ...split(t.returnStatement(alternate), worth),
  ];
}

function brace(root: t.Node, worth: number): void {
  t.traverseFast(root, (node) => {
    if (t.isArrowFunctionExpression(node) && isLongChoice(node.body)) {
      node.body = t.blockStatement([t.returnStatement(node.body)]);
    } else if (t.isBlockStatement(node)) {
      if (node.directives[0]?.value.value === 'hot') {
        node.directives.shift();
        brace(node, 0);
      }
      node.body = node.body.flatMap((it) => split(it, worth));
    } else if (t.isIfStatement(node)) {
      node.consequent = branch(node.consequent, worth);
      if (node.alternate) node.alternate = branch(node.alternate, worth);
    }
  });
}

/** In a function that starts with `'hot'`, every branch is worth it. */
export const braceBranches: Step = ({ node }) => brace(node, WORTH_BRACES);
