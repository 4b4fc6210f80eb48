import type { NodePath } from '@babel/core';
import * as t from '@babel/types';

/**
 * A node and how to make its replacement. All are chosen on the program as it was written, and then
 * made from the inside out, so `make` has to read the node's children when it is called.
 */
export type Edit = [path: NodePath, make: () => t.Node];

export function applyEdits(edits: Edit[]): void {
  const depths = new Map(edits.map(([path]) => [path, path.getAncestry().length]));
  for (const [path, make] of edits.sort(([a], [b]) => depths.get(b)! - depths.get(a)!)) {
    const { node, container, key } = path;
    const { leadingComments } = node;
    node.leadingComments = null;
    const made = make();
    made.leadingComments = [...(leadingComments ?? []), ...(made.leadingComments ?? [])];
    made.loc ??= node.loc;
    (container as unknown as Record<string, t.Node>)[key!] = made;
  }
}

/** Variables for edits to hold values in. They are declared last, as that moves statements. */
export class Temporaries {
  readonly #names = new Map<t.Function | t.Program, string[]>();

  declare({ scope }: NodePath): t.Identifier {
    const owner = (scope.getFunctionParent() ?? scope.getProgramParent()).block as t.Program;
    const name = scope.generateUid('held');
    this.#names.set(owner, [...(this.#names.get(owner) ?? []), name]);
    return t.identifier(name);
  }

  finish(): void {
    for (const [owner, names] of this.#names) {
      const variables = names.map((name) => t.variableDeclarator(t.identifier(name)));
      if (t.isFunction(owner) && !t.isBlockStatement(owner.body))
        owner.body = t.blockStatement([t.returnStatement(owner.body)]);
      const { body } = t.isProgram(owner) ? owner : (owner.body as t.BlockStatement);
      body.unshift(t.variableDeclaration('var', variables));
    }
  }
}
