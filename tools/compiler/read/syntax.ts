import type { NodePath } from '@babel/traverse';
import * as t from '@babel/types';
import { childrenOf } from '../children.ts';
import { isMember, isThisOrArguments, propertyName } from '../espruino/babel.ts';

export const contains = (outer: NodePath, inner: NodePath): boolean =>
  inner === outer || inner.isDescendant(outer);

/** The name that `path` reads from an object, as in `a.name` or `const { name } = a`. */
export function memberRead({ node, parent }: NodePath): string | undefined {
  const isPicked = t.isObjectProperty(node) && t.isObjectPattern(parent);
  return isPicked || isMember(node) ? propertyName(node) : undefined;
}

/** True if a function's body uses its `this` or `arguments`. */
export function usesCallDetails(node: t.Node): boolean {
  if (isThisOrArguments(node)) return true;
  if (t.isFunction(node) && !t.isArrowFunctionExpression(node)) return false;
  return childrenOf(node).some(usesCallDetails);
}
