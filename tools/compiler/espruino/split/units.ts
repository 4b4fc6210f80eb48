// Compresses a program in units, so that an edit to one machine leaves the others to the cache. A unit
// is a machine with all that only it uses, so terser still finds each function that has one caller.
import type { Binding } from '@babel/traverse';
import * as t from '@babel/types';
import { currentMapChain } from '../../locations/map-chain.ts';
import { declarationOf, mentionsIn, type Statement } from '../top-level.ts';
import { compress } from '../passes/minify.ts';
import { print, type Step, type Tree } from '../tree.ts';
import { isLogicOf } from './chunks.ts';
import { renumber } from './renumber.ts';

export interface Unit {
  statements: t.Statement[];
  /** Its top-level variables. */
  bindings: Binding[];
  /** Those that other units may come to mention, once they have had functions written out in them. */
  offered: Binding[];
}

function isLiteral(node?: t.Node | null): boolean {
  if (t.isUnaryExpression(node)) return isLiteral(node.argument);
  if (t.isArrayExpression(node)) return node.elements.every(isLiteral);
  if (t.isObjectExpression(node)) return node.properties.every(isLiteral);
  if (t.isObjectProperty(node)) return !node.computed && isLiteral(node.value);
  return t.isFunction(node) || (t.isLiteral(node) && !t.isTemplateLiteral(node));
}

const bindingsOf = (statement: Statement): Binding[] =>
  Object.keys(statement.getOuterBindingIdentifiers()).map(
    (name) => statement.parentPath.scope.bindings[name],
  );

/** Would it do the same at the very start of the program? */
const canMove = (statement: Statement): boolean =>
  (statement.isFunctionDeclaration() ||
    (t.isVariableDeclaration(statement.node) &&
      statement.node.declarations.every(({ init }) => isLiteral(init)))) &&
  bindingsOf(statement).every(({ constant }) => constant);

/** Terser would drop `const snake = $snakeLogic2` if it saw both. Nothing can hide a name with a `$`. */
export const dropMachineAliases =
  (machineIds: string[]): Step =>
  ({ path: { scope } }) => {
    for (const { path, kind, referencePaths } of Object.values(scope.bindings)) {
      const init = kind === 'const' && path.isVariableDeclarator() ? path.node.init : undefined;
      if (!t.isIdentifier(init) || !isLogicOf(machineIds, init.name)) continue;
      if (!referencePaths.every((use) => use.isIdentifier() && use.key !== 'local')) continue;
      for (const use of referencePaths) use.replaceWith(t.identifier(init.name));
      path.remove();
    }
  };

/** One for each of these machines, and last one for all else that is used. */
export function unitsOf({ path: program }: Tree, machineIds: string[]): Unit[] {
  const body = program.get('body');
  const mentions = mentionsIn(program);
  const isMachine = (statement: Statement): boolean =>
    canMove(statement) &&
    bindingsOf(statement).some(({ identifier }) => isLogicOf(machineIds, identifier.name));
  const machines = body.filter(isMachine);

  function reachedFrom(roots: Statement[]): Set<Statement> {
    const reached = new Set(roots);
    for (const statement of reached) {
      for (const next of mentions.get(statement)!.map(declarationOf))
        if (!machines.includes(next)) reached.add(next);
    }
    return reached;
  }

  const needs = machines.map((machine) => reachedFrom([machine]));
  const owners = (statement: Statement): number => needs.filter((it) => it.has(statement)).length;
  const others = body.filter((it) => !machines.includes(it));
  const shared = reachedFrom(others.filter((it) => !canMove(it) || owners(it) > 1));
  const variables = Object.values(program.scope.bindings);
  const unitFor = (own: Statement[], isOffered: (statement: Statement) => boolean): Unit => {
    const bindings = variables.filter((it) => own.includes(declarationOf(it)));
    const offered = bindings.filter((it) => isOffered(declarationOf(it)));
    return { statements: own.map(({ node }) => node), bindings, offered };
  };
  return [
    ...needs.map((need) =>
      unitFor(
        body.filter((it) => need.has(it) && !shared.has(it)),
        isMachine,
      ),
    ),
    unitFor(
      body.filter((it) => shared.has(it)),
      (it) => owners(it) > 0,
    ),
  ];
}

const nameOf = ({ identifier }: Binding): string => identifier.name;

/** Every variable that `code` mentions, and some other words. */
const wordsIn = (code: string): string[] => code.match(/(?<![.\p{IDC}$])[\p{IDC}$]+/gu) ?? [];

/** `units` are those of the tree that was read from `source`. */
export function compressUnits(source: string, units: Unit[]): string {
  const declared = units.flatMap(({ bindings }) => bindings.map(nameOf));
  const fixed = new Set([...declared, ...(source.match(/\b_[\p{IDC}$]*/gu) ?? [])]);
  const mentioned = new Set<string>();
  const taken = new Set<string>();
  const texts = units.map(({ statements, bindings, offered }, index) => {
    const isRest = index === units.length - 1;
    const own = bindings.map(nameOf);
    // Terser adds variables: `a_b` for `a.b`, and the locals of what the top level calls.
    const isMadeOfOwn = (name: string): boolean => own.some((it) => name.startsWith(`${it}_`));
    const used = offered.filter((it) => !isRest || mentioned.has(nameOf(it)));
    const outside = {
      reads: used.map(nameOf),
      writes: used.filter(({ constant }) => !constant).map(nameOf),
      declares: isRest ? [...taken] : [...declared, ...taken].filter(isMadeOfOwn),
      gives: isRest ? units.slice(0, -1).flatMap((it) => it.offered.map(nameOf)) : [],
    };
    const file = t.file(t.program(statements));
    renumber(file, fixed);
    const text = compress(print(source, file), outside);
    if (isRest) return text;
    const words = wordsIn(text);
    for (const word of words) mentioned.add(word);
    for (const name of [...own, ...words.filter(isMadeOfOwn)]) taken.add(name);
    return text;
  });
  const whole = texts.join('');
  currentMapChain()?.noteJoined(texts, whole);
  return whole;
}
