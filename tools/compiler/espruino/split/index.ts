// Moves machines, and the code that only they need, into Storage files. A machine's function then
// only runs its file with `eval`, so all that the file declares is local to one actor, and is
// collected once that actor and its timers are gone. Function bodies stay in flash.
import { template } from '@babel/core';
import * as t from '@babel/types';
import { executedNodes, sizeOf } from '../babel.ts';
import { joinDeclarations } from '../passes/declarations.ts';
import type { Step } from '../tree.ts';
import { bootOnlyIn } from './boot-only.ts';
import { chunksOf, machinesAmong, logicOf, type Chunk } from './chunks.ts';
import { partsOf, type Part } from './declarations.ts';
import { MODULE_PREFIX, READY, THROW_MISSING } from './files.ts';
import { PARAMETERS, READER, rename } from './rename.ts';
import { id, js } from '../../build.ts';

/** Espruino allows 28 characters, and a number may have to be added. */
const LONGEST_NAME = 26 - MODULE_PREFIX.length;

const run = (file: string): t.Expression => js`eval(${id(READER)}(${file}))`;
const fileOf = (file: string, body: t.Statement[]): t.Statement => ({
  ...t.blockStatement(joinDeclarations(body)),
  extra: { file },
});

/** Each further file is a block at the end of the program. */
export const isFile = (node: t.Node): node is t.BlockStatement & { extra: { file: string } } =>
  !!node.extra?.file;

const forget = (variables: t.Identifier[]): t.Statement =>
  t.expressionStatement(variables.reduce((value, { name }) => js`${id(name)} = ${value}`, js`0`));

const statementOf = ({ node }: Part): t.Statement =>
  t.isVariableDeclarator(node) ? t.variableDeclaration('var', [node]) : node;

/** A shared file is called after its largest part. No two names differ only in case. */
function nameFiles(chunks: Chunk[]): Map<Chunk, string> {
  const taken = new Set([READY]);
  const nameOf = ({ owners, parts }: Chunk): string => {
    const [main] =
      owners.length > 1 ? parts.toSorted((a, b) => sizeOf(b.node) - sizeOf(a.node)) : owners;
    const whole =
      main.machineId?.replace(/\W/g, '') ?? main.binding!.identifier.name.replace(/\W|\d+$/g, '');
    const stem = whole.slice(0, LONGEST_NAME);
    let name = stem;
    for (let number = 2; taken.has(name.toLowerCase()); number++) name = stem + number;
    taken.add(name.toLowerCase());
    return name;
  };
  return new Map(chunks.toReversed().map((chunk) => [chunk, nameOf(chunk)]));
}

/** Leaves `machine` with a call that runs `file`, and gives the statements that it had. */
function takeBody(machine: Part, file: string): t.Statement[] {
  const logic = logicOf(machine);
  const { body } = logic;
  logic.body = run(file);
  if (!t.isBlockStatement(body)) return [t.expressionStatement(body)];
  if (!executedNodes(body).some((node) => t.isReturnStatement(node))) return body.body;
  return [t.expressionStatement(js`${t.arrowFunctionExpression([], body)}()`)];
}

/** Also shortens the names of all variables. */
export const splitOff =
  (machineIds: string[]): Step =>
  ({ node, path, roles }) => {
    const parts = partsOf(path, roles);
    const chunks = chunksOf(parts, machinesAmong(parts, machineIds));
    const names = nameFiles(chunks);
    const moved = new Set(chunks.flatMap((chunk) => chunk.parts));
    const spent = bootOnlyIn(path.scope)
      .filter((binding) => ![...moved].some((part) => part.binding === binding))
      .map(({ identifier }) => identifier);
    rename(path.scope, parts, chunks);

    const files = chunks.map((chunk) => {
      const name = names.get(chunk)!;
      const statements = chunk.parts.map(statementOf);
      if (chunk.owners.length === 1) {
        const [machine] = chunk.owners;
        const shared = chunks.filter((it) => it !== chunk && it.owners.includes(machine));
        statements.unshift(...shared.map((it) => t.expressionStatement(run(names.get(it)!))));
        statements.push(...takeBody(machine, name));
      }
      return fileOf(name, statements);
    });
    node.body = joinDeclarations([
      template.statement.ast(`var ${READER} = (a) =>
        require("Storage").read(a = "${MODULE_PREFIX}" + a) || "${THROW_MISSING}" + a + "'";`),
      t.expressionStatement(run(READY)),
      ...parts.filter((part) => !moved.has(part)).map(statementOf),
      forget(spent),
      ...files,
      fileOf(READY, [t.expressionStatement(t.numericLiteral(1))]),
    ]);
  };

/** The other file only declares things, but the check would take it for a call that could use any. */
const runsFile = (node: t.Node): boolean =>
  t.isExpressionStatement(node) &&
  t.isCallExpression(node.expression) &&
  t.isIdentifier(node.expression.callee, { name: 'eval' });

/**
 * The program with each file as the body of a function, as it is when it runs, so that all can be
 * checked as one. `names` are those that a file may have from elsewhere.
 */
export function asOneProgram({ body }: t.Program): { file: t.File; names: string[] } {
  const nest = (statements: t.Statement[]): t.Statement[] =>
    statements.flatMap((it) => {
      if (!isFile(it)) return runsFile(it) ? [] : it;
      return t.expressionStatement(js`(${PARAMETERS.map(id)}) => { ${nest(it.body)}; }`);
    });
  const names = body
    .flatMap((it) => (isFile(it) ? it.body : it))
    .flatMap((it) => (t.isDeclaration(it) ? Object.keys(t.getBindingIdentifiers(it)) : []));
  return { file: t.file(t.program(nest(body), [], 'module')), names: ['eval', ...names] };
}
