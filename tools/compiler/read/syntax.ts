import type { NodePath } from '@babel/traverse';
import * as t from '@babel/types';
import { childrenOf } from '../children.ts';
import { isMember, propertyName } from '../espruino/babel.ts';
import { withScopes } from '../espruino/scopes.ts';
import { locationComment, NO_LOCATION, locationAt } from '../locations/comments.ts';
import { parseModule } from '../espruino/tree.ts';

/** Parses a module, with its scopes resolved. */
export const parseProgram = (code: string): NodePath<t.Program> => withScopes(parseModule(code));

export const startOf = (path: NodePath): number => path.node.start!;
export const endOf = (path: NodePath): number => path.node.end!;

export const contains = (outer: NodePath, inner: NodePath): boolean =>
  startOf(outer) <= startOf(inner) && endOf(inner) <= endOf(outer);

/** The name that `path` reads from an object, as in `a.name` or `const { name } = a`. */
export function memberRead({ node, parent }: NodePath): string | undefined {
  const isPicked = t.isObjectProperty(node) && t.isObjectPattern(parent);
  return isPicked || isMember(node) ? propertyName(node) : undefined;
}

/** True if a function's body uses its `this` or `arguments`. */
export function usesCallDetails(node: t.Node): boolean {
  if (t.isThisExpression(node) || t.isIdentifier(node, { name: 'arguments' })) return true;
  if (t.isFunction(node) && !t.isArrowFunctionExpression(node)) return false;
  return childrenOf(node).some(usesCallDetails);
}

export interface Replacement {
  path: NodePath;
  code: string;
}

/** The source of `path`, after a comment with its location, with the given parts of it replaced. */
export function rewrite(source: string, path: NodePath, replacements: Replacement[]): string {
  const location = locationAt(source, startOf(path));
  let code = location ? locationComment(location) : '';
  let at = startOf(path);
  const inside = replacements.filter((replacement) => contains(path, replacement.path));
  for (const replacement of inside.sort((a, b) => startOf(a.path) - startOf(b.path))) {
    const { parent } = replacement.path;
    const shorthand =
      parent.type === 'ObjectProperty' && parent.shorthand && replacement.path !== path;
    code += source.slice(at, shorthand ? endOf(replacement.path) : startOf(replacement.path));
    code += (shorthand ? ': ' : '') + replacement.code;
    at = endOf(replacement.path);
  }
  return code + source.slice(at, endOf(path)) + (location ? NO_LOCATION : '');
}
