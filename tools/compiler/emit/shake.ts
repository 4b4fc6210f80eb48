// Removes what only served to describe the machines, now that they are compiled.
import type { Binding, NodePath } from '@babel/traverse';
import * as t from '@babel/types';
import { StateMachine } from 'xstate';
import type { Leftovers } from '../check/leftovers.ts';
import { usesOf } from '../espruino/babel.ts';
import { withScopes } from '../espruino/scopes.ts';
import { pathsIn } from '../espruino/tree.ts';
import { HELPERS, runtimeName } from '../read/exports.ts';
import { isReserved } from '../read/hygiene.ts';
import type { Loaded } from '../read/load.ts';
import { contentsOf } from '../read/state.ts';
import {
  declarationOf,
  isXstate,
  mentionsIn,
  statementOf,
  xstateDependents,
  xstateName,
  type Statement,
} from '../read/statements.ts';
import { id, statements as code } from '../build.ts';

export interface Shaken {
  body: t.Statement[];
  /** The top-level names that are left, and the globals that the code mentions. */
  names: Set<string>;
  /** The statements that are gone, as `loaded` has them. */
  dropped: NodePath[];
  leftovers: Leftovers;
}

const isXstateImport = ({ node }: Statement): boolean =>
  node.type === 'ImportDeclaration' && isXstate(node.source.value);

/** In keys and values. A smaller object is better left constant, for the minifier to take apart. */
const LARGE = 200;

const sizeOf = (value: unknown): number =>
  contentsOf(value, (part) => (part instanceof StateMachine ? [] : undefined)).length;

const mayRunLater = (use: NodePath): boolean =>
  !!use.find((it) => it.isFunction() || it.isClass() || it.isExportDeclaration());

/**
 * A description may have to be made on the device too, if a loop fills it or it holds params. That can
 * take more RAM than the chart, so a large object that only the start needs is let go after its last use.
 */
function withReleases(kept: Statement[], loaded: Loaded): t.Statement[] {
  const body = kept.map(({ node }) => [node]);
  for (const [{ identifier }, value] of loaded.values) {
    const binding = kept.at(0)?.scope.getProgramParent().getBinding(identifier.name);
    const declaration = binding?.path.parent;
    if (!binding || !t.isVariableDeclaration(declaration)) continue;
    const uses = usesOf(binding).filter((use) => kept.includes(statementOf(use)));
    if (!uses.length || uses.some(mayRunLater)) continue;
    if (sizeOf(value) < LARGE) continue;
    if (declaration.kind === 'const') declaration.kind = 'let';
    const last = Math.max(...uses.map((use) => kept.indexOf(statementOf(use))));
    body[last].push(...code`${id(identifier.name)} = undefined;`);
  }
  return body.flat();
}

/**
 * `body` has the generated declarations, and `own`: the statements of `loaded`, with their machines
 * replaced. The build ran the first `ranCount` of those.
 */
export function shake(
  body: t.Statement[],
  own: t.Statement[],
  ranCount: number,
  loaded: Loaded,
): Shaken {
  const program = withScopes(t.file(t.program(body, [], 'module')));
  const mentions = mentionsIn(program);
  const usesXstate = xstateDependents(program, (name) => !HELPERS.includes(name));
  const statements = program.get('body');
  const before = loaded.program.get('body');
  const originals = new Map(own.map((node, at) => [node, before[at]]));

  /** Such as `const count = assign(…)`, or `states.idle = { entry: count }`. */
  const onlyDescribes = (statement: Statement, original: Statement): boolean =>
    usesXstate.has(statement) &&
    (original.key as number) < ranCount &&
    !statement.isExportDeclaration() &&
    !loaded.skipped.has(original);
  const isOptional = (statement: Statement): boolean =>
    isXstateImport(statement) ||
    !originals.has(statement.node) ||
    statement.isFunctionDeclaration() ||
    onlyDescribes(statement, originals.get(statement.node)!) ||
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
  for (const { path, name } of uses) {
    (path.node as t.Identifier).name = runtimeName(name);
    if (t.isObjectProperty(path.parent)) path.parent.shorthand = false;
  }
  const left = statements.filter((statement) => kept.has(statement));
  const namesIn = (statement: Statement): string[] => [
    ...Object.keys(statement.getOuterBindingIdentifiers()),
    ...pathsIn(statement, isReserved).flatMap((it) =>
      it.isReferencedIdentifier() ? it.node.name : [],
    ),
  ];
  return {
    body: withReleases(left, loaded),
    names: new Set(left.flatMap(namesIn)),
    dropped: statements.flatMap((one) => (kept.has(one) ? [] : (originals.get(one.node) ?? []))),
    leftovers: { imports: uses, machines: machineUses },
  };
}
