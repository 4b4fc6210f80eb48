// Makes room for generated code: after this, no name of the program's can be taken for one of
// the compiler's, nor hide a global that the runtime needs.
import type { Scope } from '@babel/traverse';
import * as t from '@babel/types';
import { isKey } from '../espruino/babel.ts';
import { pathsIn, type Tree } from '../espruino/tree.ts';

const RUNTIME_GLOBALS = new Set([
  ...['Array', 'Date', 'Error', 'Object', 'Promise', 'Infinity', 'NaN'],
  ...['clearTimeout', 'console', 'poke16', 'setTimeout'],
]);

export const isReserved = (node: t.Node): node is t.Identifier =>
  t.isIdentifier(node) && node.name.startsWith('$');

/** Names that the program may use as keys, so that they are not the runtime's alone. */
export const ownKeysIn = (program: t.Program): Set<string> => {
  const keys = new Set<string>();
  t.traverse(program, (node, ancestors) => {
    if (isReserved(node) && isKey(ancestors.at(-1))) keys.add(node.name);
    if (t.isStringLiteral(node)) keys.add(node.value);
  });
  return keys;
};

export function makeNamesSafe({ path: program }: Tree): void {
  const clashes: [Scope, string][] = Object.keys(program.scope.bindings)
    .filter((name) => RUNTIME_GLOBALS.has(name) || name.startsWith('$'))
    .map((name) => [program.scope, name]);
  for (const { node, scope } of pathsIn(program, isReserved)) {
    const owner = scope.getBinding(node.name)?.scope;
    if (owner) clashes.push([owner, node.name]);
  }
  for (const [scope, name] of clashes) {
    if (scope.hasOwnBinding(name)) scope.rename(name, scope.generateUid(name));
  }
}
