import type { NodePath } from '@babel/core';
import * as t from '@babel/types';
import type { Step } from '../tree.ts';

/** A longer string is smaller behind a name, unless it is used only once. */
const LONGEST_COPIED_STRING = 4;

function inline(declarator: NodePath<t.VariableDeclarator>): void {
  const { id, init } = declarator.node;
  if (!t.isIdentifier(id) || !init) return;
  const uses = declarator.scope.getBinding(id.name)!.referencePaths;
  const { confident, value } = declarator.get('init').evaluate() as Record<string, unknown>;
  const isSmall =
    typeof value === 'string'
      ? value.length <= LONGEST_COPIED_STRING || uses.length === 1
      : typeof value === 'number' || typeof value === 'boolean';
  if (!confident || !isSmall) return;
  for (const use of uses) if (use.key !== 'local') use.replaceWith(t.valueToNode(value));
}

/**
 * Writes module-level constants where they are used. A minifier does so only where the text
 * shrinks, but on Espruino every global also takes memory and slows the search for the others.
 */
export const inlineConstants: Step = ({ path }) => {
  for (const statement of path.get('body')) {
    if (!statement.isVariableDeclaration({ kind: 'const' })) continue;
    (statement as NodePath<t.VariableDeclaration>).get('declarations').forEach(inline);
  }
};
