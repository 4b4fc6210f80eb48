// Where Espruino needs brackets that JavaScript does not. It tells a division from a regular
// expression by the token before the slash alone.
import * as t from '@babel/types';
import { firstPartOf } from '../children.ts';
import { TOKEN_CODES } from './token-codes.ts';
import { isMember } from './babel.ts';

/** An operand of a lower rank than its operation is in brackets already. */
function rankOf(node: t.Node): number {
  if (t.isSequenceExpression(node)) return 0;
  if (t.isAssignmentExpression(node) || t.isArrowFunctionExpression(node)) return 1;
  if (t.isConditionalExpression(node)) return 2;
  if (t.isBinary(node)) return 3;
  return t.isUnaryExpression(node) || t.isUpdateExpression(node) ? 4 : 5;
}

function lastPartOf(node: t.Node): t.Node | undefined {
  if (t.isBinary(node)) return node.right;
  if (t.isUnaryExpression(node) || t.isUpdateExpression(node, { prefix: true }))
    return node.argument;
  if (isMember(node)) return node.computed ? undefined : node.property;
  return t.isNewExpression(node) && !node.arguments.length ? node.callee : undefined;
}

/** The innermost node at one end of `node`, short of any brackets. */
function endOf(node: t.Node, partOf: typeof firstPartOf): t.Node {
  const part = partOf(node);
  return part && rankOf(part) >= rankOf(node) ? endOf(part, partOf) : node;
}

export function literalAtStartOf(node: t.Node): t.Node | undefined {
  const first = endOf(node, firstPartOf);
  return t.isStringLiteral(first) || t.isRegExpLiteral(first) ? first : undefined;
}

function regexAtStartOf(node: t.Node): t.Node | undefined {
  const first = literalAtStartOf(node);
  return t.isRegExpLiteral(first) ? first : undefined;
}

/** Does it end in `++`, `--`, a brace or a keyword that is no value to the lexer? */
function endsLikeOperator(node: t.Node): boolean {
  const last = endOf(node, lastPartOf);
  if (t.isIdentifier(last))
    return TOKEN_CODES.has(last.name) && !/^(true|false|null|undefined)$/.test(last.name);
  return (
    t.isUpdateExpression(last, { prefix: false }) ||
    /^(This|Object|Function|Class)Expression$/.test(last.type)
  );
}

/** The part of `node` that Espruino would misread without brackets. */
export function misreadPart(node: t.Node): t.Node | undefined {
  if (t.isBinaryExpression(node)) {
    if (node.operator === '/' && endsLikeOperator(node.left)) return node.left;
    if (node.operator === '^' || node.operator === '|') return regexAtStartOf(node.right);
  }
  if (t.isUnaryExpression(node, { operator: '~' })) return regexAtStartOf(node.argument);
  // It may follow the bracket of an `if` or a loop.
  if (t.isExpressionStatement(node)) return regexAtStartOf(node.expression);
  if (t.isMemberExpression(node) && t.isSequenceExpression(node.property)) return node.property;
  if (t.isSwitchCase(node) && t.isSequenceExpression(node.test)) return node.test;
  return undefined;
}
