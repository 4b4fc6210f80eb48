// XState sets a timer only if a delay gives a number. Otherwise the event goes at once.
import * as t from '@babel/types';
import { executedNodes } from '../espruino/babel.ts';
import type { Loaded } from './load.ts';

/** `isTyped` is set in TypeScript, where XState's own types ask for a number. */
function isNumber(node: t.Node | null | undefined, isTyped: boolean): boolean {
  const are = (...parts: t.Node[]): boolean => parts.every((part) => isNumber(part, isTyped));
  if (!node || t.isIdentifier(node, { name: 'undefined' })) return false;
  if (t.isLiteral(node)) return t.isNumericLiteral(node);
  if (t.isConditionalExpression(node)) return are(node.consequent, node.alternate);
  if (t.isUnaryExpression(node)) return /^[-+~]$/.test(node.operator);
  if (t.isBinaryExpression(node)) {
    if (node.operator === '+') return are(node.left, node.right);
    return /^([-*/%&|^]|\*\*|<<|>>>?)$/.test(node.operator);
  }
  if (t.isLogicalExpression(node)) return are(node.left, node.right);
  return isTyped || (t.isCallExpression(node) && t.matchesPattern(node.callee, 'Math', true));
}

/** `delay` is a value, or the function that gives it. */
export function givesNumber({ origins }: Loaded, delay: unknown): boolean {
  const path = typeof delay === 'function' && origins.get(delay)?.path;
  if (!path) return typeof delay === 'number';
  const { body, async } = path.node;
  const isTyped = /\.m?ts$/.test(path.node.loc?.filename ?? '');
  if (async) return false;
  if (!t.isBlockStatement(body)) return isNumber(body, isTyped);
  return (
    (isTyped || t.isReturnStatement(body.body.at(-1))) &&
    executedNodes(body).every((it) => !t.isReturnStatement(it) || isNumber(it.argument, isTyped))
  );
}
