// Makes room for generated code: after this, no name of the program's can be taken for one of
// the compiler's, nor hide a global that the runtime needs.
import { generate } from '@babel/generator';
import type { NodePath, Scope } from '@babel/traverse';
import * as t from '@babel/types';
import { withScopes } from '../espruino/scopes.ts';
import { pathsIn } from '../espruino/tree.ts';
import { parseLocated } from '../locations/comments.ts';
import { parseProgram } from './syntax.ts';

const RUNTIME_GLOBALS = new Set([
  ...['Array', 'Date', 'Error', 'Object', 'Promise', 'Infinity', 'NaN'],
  ...['clearTimeout', 'console', 'poke16', 'setTimeout'],
]);

export interface Parsed {
  source: string;
  program: NodePath<t.Program>;
}

export const parsed = (source: string): Parsed => ({
  source,
  program: withScopes(parseLocated(source)),
});

export const isReserved = (node: t.Node): node is t.Identifier =>
  t.isIdentifier(node) && node.name.startsWith('$');

export function withSafeNames(source: string): Parsed {
  const program = parseProgram(source);
  const clashes: [Scope, string][] = Object.keys(program.scope.bindings)
    .filter((name) => RUNTIME_GLOBALS.has(name) || name.startsWith('$'))
    .map((name) => [program.scope, name]);
  const properties = new Set<string>();
  for (const { node, key, scope } of pathsIn(program, isReserved)) {
    const owner = scope.getBinding(node.name)?.scope;
    if (owner) clashes.push([owner, node.name]);
    if (key === 'key' || key === 'property') properties.add(node.name);
  }
  if (!clashes.length && !properties.size) return parsed(source);

  for (const [scope, name] of clashes) {
    if (scope.hasOwnBinding(name)) scope.rename(name, scope.generateUid(name));
  }
  // The runtime's properties are shortened, unless their name stands somewhere as a string.
  const kept = t.arrayExpression([...properties].map((name) => t.stringLiteral(name)));
  return parsed(`${generate(program.node).code}\n${generate(kept).code};`);
}
