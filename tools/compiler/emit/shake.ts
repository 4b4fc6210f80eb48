// Removes what only served to describe the machines, now that they are compiled.
import type { NodePath } from '@babel/traverse';
import type * as t from '@babel/types';
import { UserError } from '../../errors/user-error.ts';
import {
  declarationOf,
  isXstate,
  mentionsIn,
  xstateDependents,
  xstateName,
  type Statement,
} from '../read/statements.ts';
import { contains, endOf, parseProgram, startOf } from '../read/syntax.ts';
import { runsLater } from '../check/usage.ts';

const isGenerated = (statement: Statement): boolean =>
  Object.keys(statement.getOuterBindingIdentifiers()).every((name) => name.startsWith('$'));

const isXstateImport = ({ node }: Statement): boolean =>
  node.type === 'ImportDeclaration' && isXstate(node.source.value);

function refuse(name: string): never {
  throw new UserError(
    `XState's "${name}" is used while the program runs, but only createActor exists on the device. ` +
      'Use it in the definition of a machine, and keep each machine in a top-level constant.',
  );
}

/** A statement such as `states.idle = { entry: assign(…) }`, which has done its work. */
const onlyDescribes = (statement: Statement, until: number, usesXstate: Set<Statement>): boolean =>
  !statement.isDeclaration() && endOf(statement) <= until && usesXstate.has(statement);

/** `marker` is the name of a constant that stands where the build stopped running the program. */
export function shake(code: string, marker: string): string {
  const program: NodePath<t.Program> = parseProgram(code);
  const mentions = mentionsIn(program);
  const usesXstate = xstateDependents(program);
  const until = startOf(program.scope.getBinding(marker)!.path);
  const statements = program.get('body');
  const describing = statements.filter((statement) => onlyDescribes(statement, until, usesXstate));

  const isOptional = (statement: Statement): boolean =>
    isXstateImport(statement) ||
    describing.includes(statement) ||
    statement.isFunctionDeclaration() ||
    (statement.isVariableDeclaration() &&
      (isGenerated(statement) ||
        usesXstate.has(statement) ||
        statement.get('declarations').every((one) => !one.node.init || one.get('init').isPure())));

  const kept = new Set(statements.filter((statement) => !isOptional(statement)));
  for (const statement of kept) {
    for (const binding of mentions.get(statement)!) {
      const name = xstateName(binding);
      if (name) refuse(name);
      kept.add(declarationOf(binding));
      // Dropping a statement would lose what it did to an object that the device still uses.
      const init = binding.path.isVariableDeclarator() ? binding.path.get('init') : binding.path;
      if (binding.constant && (init.isFunction() || init.isLiteral())) continue;
      for (const use of [...binding.referencePaths, ...binding.constantViolations]) {
        const user = describing.find((other) => contains(other, use));
        if (user && !runsLater(use, program)) kept.add(user);
      }
    }
  }
  return statements
    .filter((statement) => kept.has(statement))
    .map((statement) => code.slice(startOf(statement), endOf(statement)))
    .join('\n');
}
