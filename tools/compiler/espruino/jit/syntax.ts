// The syntax that the JIT of every release from 2v26 to 2v29 reads. On anything else it prints an
// error each time that the function is defined, and hands the function to the interpreter.
import * as t from '@babel/types';

const NODES = new Set<t.Node['type']>([
  'BlockStatement',
  'Directive',
  'DirectiveLiteral',
  'DoWhileStatement',
  'EmptyStatement',
  'ExpressionStatement',
  'ForStatement',
  'IfStatement',
  'ReturnStatement',
  'VariableDeclaration',
  'VariableDeclarator',
  'WhileStatement',

  'ArrayExpression',
  'AssignmentExpression',
  'BinaryExpression',
  'CallExpression',
  'ConditionalExpression',
  'LogicalExpression',
  'MemberExpression',
  'ObjectExpression',
  'ObjectProperty',
  'SequenceExpression',
  'ThisExpression',
  'UnaryExpression',
  'UpdateExpression',

  'BooleanLiteral',
  'Identifier',
  'NullLiteral',
  'NumericLiteral',
  'StringLiteral',
]);

/** `instanceof` and `void` are left out: the JIT takes them, and then gets them wrong. */
const OPERATORS = new Set(
  `+ - * / % & | ^ << >> >>> ! ~ ++ -- && || == != === !== < <= > >=
   = += -= *= /= %= &= |= ^= <<= >>= >>>=`.split(/\s+/),
);

const NAMES: Partial<Record<t.Node['type'], string>> = {
  ForInStatement: 'for…in',
  ForOfStatement: 'for…of',
  RegExpLiteral: 'a regular expression',
};

/** What to call `node`, if it is not on the list. */
export function unlistedSyntax(node: t.Node): string | undefined {
  if (t.isFunction(node)) return 'a function';
  if (!NODES.has(node.type)) {
    return (
      NAMES[node.type] ?? node.type.replace(/(Statement|Expression|Declaration)$/, '').toLowerCase()
    );
  }
  if ('operator' in node && !OPERATORS.has(node.operator)) return node.operator;
  if (t.isObjectProperty(node) && node.shorthand) return 'a shorthand property';
  // The JIT has no block scopes.
  return t.isVariableDeclaration(node) && node.kind !== 'var' ? node.kind : undefined;
}
