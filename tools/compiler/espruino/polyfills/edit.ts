import type { NodePath } from '@babel/core';
import type * as t from '@babel/types';

/**
 * Makes a node's replacement. All are chosen on the program as it was written, and then made from the
 * inside out, so it has to read the node's children when it is called.
 */
export type Edit = () => t.Node;

export function applyEdit(path: NodePath, edit: Edit): void {
  const { node } = path;
  const { leadingComments } = node;
  node.leadingComments = null;
  const made = edit();
  made.leadingComments = [...(leadingComments ?? []), ...(made.leadingComments ?? [])];
  made.loc ??= node.loc;
  (path.container as unknown as Record<string, t.Node>)[path.key!] = made;
}

/** A variable for an edit to hold a value in. Unless `unique`, Babel may make it a parameter. */
export function temporary({ scope }: NodePath): t.Identifier {
  const id = scope.generateUidIdentifier('held');
  (scope.getFunctionParent() ?? scope.getProgramParent()).push({ id: { ...id }, unique: true });
  return id;
}
