// What can be told about a value without running the program.
import type { NodePath } from '@babel/core';
import * as t from '@babel/types';
import { propertyName } from '../babel.ts';
import { TYPED_ARRAYS, type Kind } from '../built-ins.ts';
import type { Program } from './rule.ts';

/** Follows a variable that never changes to the expression that it holds. */
export function valueOf({ node, scope }: NodePath): t.Node {
  const binding = t.isIdentifier(node) ? scope.getBinding(node.name) : undefined;
  const declarator = binding?.constant ? binding.path.node : undefined;
  return (t.isVariableDeclarator(declarator) && declarator.init) || node;
}

function kindOfNode(node: t.Node): Kind | undefined {
  if (t.isArrayExpression(node)) return 'array';
  if (t.isStringLiteral(node)) return 'string';
  if (t.isBinaryExpression(node, { operator: '+' })) {
    return [node.left, node.right].map(kindOfNode).find((kind) => kind === 'string');
  }
  if (!t.isNewExpression(node) || !t.isIdentifier(node.callee)) return undefined;
  if (TYPED_ARRAYS.has(node.callee.name)) return 'typed array';
  return node.callee.name === 'Array' ? 'array' : undefined;
}

/** The kind of built-in value that an expression gives, where the code shows it. */
export function kindOf(
  path: NodePath,
  { properties }: Pick<Program, 'properties'>,
): Kind | undefined {
  const value = valueOf(path);
  const name = t.isMemberExpression(value) ? propertyName(value) : undefined;
  const kinds = new Set((name ? (properties.get(name) ?? []) : [value]).map(kindOfNode));
  return kinds.size === 1 ? [...kinds][0] : undefined;
}
