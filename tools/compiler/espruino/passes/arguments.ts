// Espruino's `arguments` differs from JavaScript's in what it holds, and in whose it is.
import { type NodePath } from '@babel/core';
import * as t from '@babel/types';
import { isKey, ownerOfThis } from '../babel.ts';
import type { Step, Tree } from '../tree.ts';
import { statements } from '../../build.ts';

const usesIn = (tree: Tree): NodePath[] =>
  tree
    .find((node) => t.isIdentifier(node, { name: 'arguments' }))
    .filter(({ parent, key }) => !isKey({ node: parent, key: String(key) }));

/** It has an entry for each parameter, given or not. So a function that looks at it gets none. */
export const countArguments: Step = (tree) => {
  for (const fn of new Set(usesIn(tree).map((use) => ownerOfThis(use)?.node))) {
    if (!fn?.params.length || t.isObjectMethod(fn, { kind: 'set' })) continue;
    const first = statements`var [${fn.params.splice(0)}] = arguments;`;
    (fn.body as t.BlockStatement).body.unshift(...first);
  }
};

/**
 * Its first use makes it a variable of the innermost function, even an arrow, and the functions within
 * that one then find the same. Read from the global object, it is made anew. This follows compression,
 * which moves functions into one another.
 */
export const ownArguments: Step = (tree) => {
  const uses = usesIn(tree);
  const owners = new Set<unknown>(uses.map(ownerOfThis));
  const isAtRisk = (use: NodePath): boolean =>
    use.getFunctionParent() !== ownerOfThis(use) ||
    !!ownerOfThis(use)?.findParent((it) => owners.has(it));
  for (const fn of new Set(uses.filter(isAtRisk).map(ownerOfThis)))
    (fn?.node.body as t.BlockStatement)?.body.unshift(...statements`globalThis.arguments;`);
};
