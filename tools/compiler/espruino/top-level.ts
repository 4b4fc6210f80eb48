// A program's top-level statements, and the variables that they mention.
import type { Binding, NodePath } from '@babel/traverse';
import type * as t from '@babel/types';
import { usesOf } from './babel.ts';

export type Statement = NodePath<t.Statement>;

export const statementOf = (path: NodePath): Statement =>
  path.find((part) => !!part.parentPath?.isProgram()) as Statement;

export const declarationOf = (binding: Binding): Statement => statementOf(binding.path);

/** The statements that read or assign a top-level name. */
export const usersOf = (binding: Binding): Statement[] => usesOf(binding).map(statementOf);

/** The top-level names that each statement mentions. */
export function mentionsIn(program: NodePath<t.Program>): Map<Statement, Binding[]> {
  const mentions = new Map(program.get('body').map((statement) => [statement, [] as Binding[]]));
  for (const binding of Object.values(program.scope.bindings)) {
    for (const user of usersOf(binding)) mentions.get(user)?.push(binding);
  }
  return mentions;
}
