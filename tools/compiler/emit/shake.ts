// Removes what only served to describe the machines, now that they are compiled.
import type { Binding, NodePath } from '@babel/traverse';
import { StateMachine } from 'xstate';
import type { Leftovers } from '../check/leftovers.ts';
import { pathsIn } from '../espruino/tree.ts';
import { HELPERS, runtimeName } from '../read/exports.ts';
import { isReserved } from '../read/hygiene.ts';
import type { Loaded } from '../read/load.ts';
import {
  declarationOf,
  isXstate,
  mentionsIn,
  statementOf,
  xstateDependents,
  xstateName,
  type Statement,
} from '../read/statements.ts';
import { parseProgram, rewrite, startOf } from '../read/syntax.ts';

/** A constant that stands where the build stopped running the program. */
export const END_OF_MACHINES = '$endOfMachines';

export interface Shaken {
  code: string;
  /** The top-level names that are left, and the globals that the code mentions. */
  names: Set<string>;
  /** The statements that are gone, as `loaded` has them. */
  dropped: NodePath[];
  leftovers: Leftovers;
}

const isGenerated = (statement: Statement): boolean =>
  Object.keys(statement.getOuterBindingIdentifiers()).some((name) => name.startsWith('$'));

const isXstateImport = ({ node }: Statement): boolean =>
  node.type === 'ImportDeclaration' && isXstate(node.source.value);

/** `code` is the source of `loaded`, with its machines replaced and generated declarations added. */
export function shake(code: string, loaded: Loaded): Shaken {
  const program = parseProgram(code);
  const mentions = mentionsIn(program);
  const usesXstate = xstateDependents(program, (name) => !HELPERS.includes(name));
  const until = startOf(program.scope.getBinding(END_OF_MACHINES)!.path);
  const statements = program.get('body');
  const before = loaded.program.get('body');
  const originals = new Map(
    statements.filter((one) => !isGenerated(one)).map((one, at) => [one, before[at]]),
  );

  /** Such as `const count = assign(…)`, or `states.idle = { entry: count }`. */
  const onlyDescribes = (statement: Statement): boolean =>
    usesXstate.has(statement) &&
    startOf(statement) < until &&
    !statement.isExportDeclaration() &&
    !loaded.skipped.has(originals.get(statement)!);
  const isOptional = (statement: Statement): boolean =>
    isXstateImport(statement) ||
    isGenerated(statement) ||
    statement.isFunctionDeclaration() ||
    onlyDescribes(statement) ||
    (statement.isVariableDeclaration() &&
      statement.get('declarations').every((one) => !one.node.init || one.get('init').isPure()));

  const kept = new Set(statements.filter((statement) => !isOptional(statement)));
  const imports = new Set<Binding>();
  for (const statement of kept) {
    for (const binding of mentions.get(statement)!) {
      if (xstateName(binding)) imports.add(binding);
      else kept.add(declarationOf(binding));
    }
  }

  const uses = [...imports].flatMap((binding) =>
    binding.referencePaths
      .filter((path) => kept.has(statementOf(path)))
      .map((path) => ({ path, name: xstateName(binding)! })),
  );
  const machineUses = [...loaded.values]
    .filter(([, value]) => value instanceof StateMachine)
    .flatMap(([{ identifier }]) => program.scope.getBinding(identifier.name)?.referencePaths ?? [])
    .filter((path) => kept.has(statementOf(path)));
  const renamed = uses.map(({ path, name }) => ({ path, code: runtimeName(name) }));
  const left = statements.filter((statement) => kept.has(statement));
  const names = new Set(renamed.map((one) => one.code));
  for (const statement of left) {
    Object.keys(statement.getOuterBindingIdentifiers()).forEach((name) => names.add(name));
    for (const path of pathsIn(statement, isReserved)) {
      if (path.isReferencedIdentifier()) names.add(path.node.name);
    }
  }
  return {
    code: left.map((statement) => rewrite(code, statement, renamed)).join('\n'),
    names,
    dropped: [...originals].flatMap(([now, original]) => (kept.has(now) ? [] : original)),
    leftovers: { code, imports: uses, machines: machineUses },
  };
}
