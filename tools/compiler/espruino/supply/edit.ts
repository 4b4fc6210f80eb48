import type { NodePath } from '@babel/core';
import type * as t from '@babel/types';

/**
 * A node and how to make its replacement. All are chosen on the program as it was written, and then
 * made from the inside out, so `make` has to read the node's children when it is called.
 */
export type Edit = [path: NodePath, make: () => t.Node];

export function applyEdits(edits: Edit[]): void {
  const depths = new Map(edits.map(([path]) => [path, path.getAncestry().length]));
  for (const [path, make] of edits.sort(([a], [b]) => depths.get(b)! - depths.get(a)!)) {
    const { node, container, key } = path;
    const { leadingComments, trailingComments } = node;
    Object.assign(node, { leadingComments: null, trailingComments: null });
    const made = make();
    made.leadingComments = [...(leadingComments ?? []), ...(made.leadingComments ?? [])];
    made.trailingComments ??= trailingComments;
    (container as unknown as Record<string, t.Node>)[key!] = made;
  }
}
