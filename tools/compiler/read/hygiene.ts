// Makes room for generated code: after this, no name of the program's can be taken for one of
// the compiler's, nor hide a global that the runtime needs.
import type { Scope } from '@babel/traverse';
import * as t from '@babel/types';
import { pathsIn, type Tree } from '../espruino/tree.ts';

const RUNTIME_GLOBALS = new Set([
  ...['Array', 'Date', 'Error', 'Object', 'Promise', 'Infinity', 'NaN'],
  ...['clearTimeout', 'console', 'poke16', 'setTimeout'],
]);

export const isReserved = (node: t.Node): node is t.Identifier =>
  t.isIdentifier(node) && node.name.startsWith('$');

export function makeNamesSafe({ path: program }: Tree): void {
  const clashes: [Scope, string][] = Object.keys(program.scope.bindings)
    .filter((name) => RUNTIME_GLOBALS.has(name) || name.startsWith('$'))
    .map((name) => [program.scope, name]);
  const properties = new Set<string>();
  for (const { node, key, scope } of pathsIn(program, isReserved)) {
    const owner = scope.getBinding(node.name)?.scope;
    if (owner) clashes.push([owner, node.name]);
    if (key === 'key' || key === 'property') properties.add(node.name);
  }
  if (!clashes.length && !properties.size) return;

  for (const [scope, name] of clashes) {
    if (scope.hasOwnBinding(name)) scope.rename(name, scope.generateUid(name));
  }
  // The runtime's properties are shortened, unless their name stands somewhere as a string.
  const kept = t.arrayExpression([...properties].map((name) => t.stringLiteral(name)));
  program.node.body.push(t.expressionStatement(kept));
}
