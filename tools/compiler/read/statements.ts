// The program as a graph: which top-level statements need which.
import type { Binding, NodePath } from '@babel/traverse';
import type * as t from '@babel/types';
import { STUDIO_MODULE } from '../../chart/studio/make.ts';
import { declarationOf, usersOf, type Statement } from '../espruino/top-level.ts';

export * from '../espruino/top-level.ts';

/** The name under which XState exports a binding; '*' for the whole module. */
export function xstateName(binding: Binding): string | undefined {
  const { node, parent } = binding.path;
  if (parent.type !== 'ImportDeclaration' || !isXstate(parent.source.value)) return undefined;
  return node.type === 'ImportSpecifier' ? (node.imported as t.Identifier).name : '*';
}

/** `fromStudio` makes a machine at build time, as XState's own functions do. */
export const isXstate = (specifier: string): boolean =>
  /^xstate(\/|$)/.test(specifier) || specifier === STUDIO_MODULE;

/** The statements that cannot run without one of `seeds`. */
export function dependentsOf(program: NodePath<t.Program>, seeds: Statement[]): Set<Statement> {
  const found = new Set(seeds);
  for (const statement of found) {
    for (const name of Object.keys(statement.getOuterBindingIdentifiers())) {
      const binding = program.scope.getBinding(name);
      if (binding) usersOf(binding).forEach((user) => found.add(user));
    }
  }
  return found;
}

/** The statements that cannot run without one of these exports of XState. */
export function xstateDependents(
  program: NodePath<t.Program>,
  counts: (name: string) => boolean,
): Set<Statement> {
  const imports = Object.values(program.scope.bindings).filter((binding) => {
    const name = xstateName(binding);
    return !!name && counts(name);
  });
  return dependentsOf(program, imports.flatMap(usersOf));
}

/** The top-level names that `seeds` mention, and those that their declarations mention in turn. */
export function reachedFrom(mentions: Map<Statement, Binding[]>, seeds: Statement[]): Set<Binding> {
  const found = new Set(seeds.flatMap((statement) => mentions.get(statement)!));
  for (const binding of found)
    mentions.get(declarationOf(binding))!.forEach((next) => found.add(next));
  return found;
}
