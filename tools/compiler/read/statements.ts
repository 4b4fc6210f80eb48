// The program as a graph: which top-level statements need which.
import type { Binding, NodePath } from '@babel/traverse';
import type * as t from '@babel/types';
import { STUDIO_MODULE } from '../../chart/studio/make.ts';
import { usesOf } from '../espruino/babel.ts';
import { withReached } from '../reached.ts';

export type Statement = NodePath<t.Statement>;

export const statementOf = (path: NodePath): Statement =>
  path.find((part) => !!part.parentPath?.isProgram()) as Statement;

export const declarationOf = (binding: Binding): Statement => statementOf(binding.path);

/** The statements that read or assign a top-level name. */
const usersOf = (binding: Binding): Statement[] => usesOf(binding).map(statementOf);

/** The top-level names that each statement mentions. */
export function mentionsIn(program: NodePath<t.Program>): Map<Statement, Binding[]> {
  const mentions = new Map(program.get('body').map((statement) => [statement, [] as Binding[]]));
  for (const binding of Object.values(program.scope.bindings)) {
    for (const user of usersOf(binding)) mentions.get(user)?.push(binding);
  }
  return mentions;
}

/** The name under which XState exports a binding; '*' for the whole module. */
export function xstateName(binding?: Binding): string | undefined {
  if (!binding) return undefined;
  const { node, parent } = binding.path;
  if (parent.type !== 'ImportDeclaration' || !isXstate(parent.source.value)) return undefined;
  return node.type === 'ImportSpecifier' ? (node.imported as t.Identifier).name : '*';
}

/** `fromStudio` makes a machine at build time, as XState's own functions do. */
export const isXstate = (specifier: string): boolean =>
  /^xstate(\/|$)/.test(specifier) || specifier === STUDIO_MODULE;

/** The statements that cannot run without one of `seeds`. */
export const dependentsOf = (program: NodePath<t.Program>, seeds: Statement[]): Set<Statement> =>
  withReached(seeds, (statement) =>
    Object.keys(statement.getOuterBindingIdentifiers())
      .flatMap((name) => program.scope.getBinding(name) ?? [])
      .flatMap(usersOf),
  );

/** The statements that cannot run without one of these exports of XState. */
export function xstateDependents(
  program: NodePath<t.Program>,
  counts: (name: string) => boolean,
): Set<Statement> {
  const imports = Object.values(program.scope.bindings).filter(xstateName);
  const counted = imports.filter((binding) => counts(xstateName(binding)!));
  return dependentsOf(program, counted.flatMap(usersOf));
}

/** The top-level names that `seeds` mention, and those that their declarations mention in turn. */
export function reachedFrom(mentions: Map<Statement, Binding[]>, seeds: Statement[]): Set<Binding> {
  const first = seeds.flatMap((statement) => mentions.get(statement)!);
  return withReached(first, (binding) => mentions.get(declarationOf(binding))!);
}
