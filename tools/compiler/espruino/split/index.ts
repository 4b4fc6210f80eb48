// Moves machines, and the code that only they need, into Storage files. A machine's function then
// only runs its file with `eval`, so all that the file declares is local to one actor, and is
// collected once that actor and its timers are gone. Function bodies stay in flash.
import { template } from '@babel/core';
import * as t from '@babel/types';
import type MagicString from 'magic-string';
import { executedNodes, sizeOf } from '../babel.ts';
import { joinDeclarations } from '../passes/declarations.ts';
import { type Step } from '../tree.ts';
import { bootOnlyIn } from './boot-only.ts';
import { chunksOf, findMachines, logicOf, machineIdOf, type Chunk } from './chunks.ts';
import { partsOf, type Part } from './declarations.ts';
import { headingFor, MODULE_PREFIX, READY, THROW_MISSING } from './files.ts';
import { PARAMETERS, READER, rename } from './rename.ts';

/** Espruino allows 28 characters, and a number may have to be added. */
const LONGEST_NAME = 26 - MODULE_PREFIX.length;
/** A call of this marks the start of a file, until the text is final. */
const FILE_START = '$startOfFile';

const call = (name: string, argument: t.Expression): t.Expression =>
  t.callExpression(t.identifier(name), [argument]);
const run = (file: string): t.Expression => call('eval', call(READER, t.stringLiteral(file)));
const startOf = (file: string): t.Statement =>
  t.expressionStatement(call(FILE_START, t.stringLiteral(file)));

const forget = (variables: t.Identifier[]): t.Statement =>
  t.expressionStatement(
    variables.reduce<t.Expression>(
      (value, { name }) => t.assignmentExpression('=', t.identifier(name), value),
      t.numericLiteral(0),
    ),
  );

const statementOf = ({ node }: Part): t.Statement =>
  t.isVariableDeclarator(node) ? t.variableDeclaration('var', [node]) : node;

/** A shared file is called after its largest part. No two names differ only in case. */
function nameFiles(chunks: Chunk[]): Map<Chunk, string> {
  const taken = new Set([READY]);
  const nameOf = ({ owners, parts }: Chunk): string => {
    const [main] =
      owners.length > 1 ? parts.toSorted((a, b) => sizeOf(b.node) - sizeOf(a.node)) : owners;
    const whole = machineIdOf(main) ?? main.binding!.identifier.name.replace(/\W|\d+$/g, '');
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
  return [t.expressionStatement(t.callExpression(t.arrowFunctionExpression([], body), []))];
}

/** Also shortens the names of all variables. */
export const splitOff =
  (machineIds: string[]): Step =>
  ({ node, path }) => {
    const parts = partsOf(path);
    const chunks = chunksOf(parts, findMachines(parts, machineIds));
    const names = nameFiles(chunks);
    const moved = new Set(chunks.flatMap((chunk) => chunk.parts));
    const spent = bootOnlyIn(path.scope)
      .filter((binding) => ![...moved].some((part) => part.binding === binding))
      .map(({ identifier }) => identifier);
    rename(path.scope, parts, chunks);

    const files = chunks.flatMap((chunk) => {
      const name = names.get(chunk)!;
      const statements = chunk.parts.map(statementOf);
      if (chunk.owners.length === 1) {
        const [machine] = chunk.owners;
        const shared = chunks.filter((it) => it !== chunk && it.owners.includes(machine));
        statements.unshift(...shared.map((it) => t.expressionStatement(run(names.get(it)!))));
        statements.push(...takeBody(machine, name));
      }
      return [startOf(name), ...statements];
    });
    node.body = joinDeclarations([
      template.statement.ast(`var ${READER} = (a) =>
        require("Storage").read(a = "${MODULE_PREFIX}" + a) || "${THROW_MISSING}" + a + "'";`),
      t.expressionStatement(run(READY)),
      ...parts.filter((part) => !moved.has(part)).map(statementOf),
      forget(spent),
      ...files,
      startOf(READY),
      t.expressionStatement(t.numericLiteral(1)),
    ]);
  };

/** If the statement is a call of `name`. */
function argumentOf(statement: t.Statement, name: string): t.Node | undefined {
  const node = t.isExpressionStatement(statement) ? statement.expression : undefined;
  return t.isCallExpression(node) && t.isIdentifier(node.callee, { name })
    ? node.arguments[0]
    : undefined;
}

const fileStartedBy = (statement: t.Statement): string | undefined =>
  (argumentOf(statement, FILE_START) as t.StringLiteral | undefined)?.value;

/** Puts each file on a line of its own. `program` is the tree of the original text. */
export function breakIntoLines(text: MagicString, program: t.Program): void {
  for (const statement of program.body) {
    const file = fileStartedBy(statement);
    if (file) text.update(statement.start!, statement.end!, headingFor(file));
  }
}

/**
 * Makes each module the body of a function, as it is when it runs, so that all can be checked as one
 * program. Gives the names that a module may have from elsewhere.
 */
export function nestModules(program: t.Program): string[] {
  const names = ['eval'];
  let { body } = program;
  for (const statement of program.body.splice(0)) {
    if (fileStartedBy(statement)) {
      const params = PARAMETERS.map((name) => t.identifier(name));
      const fn = t.arrowFunctionExpression(params, t.blockStatement((body = [])));
      program.body.push(t.expressionStatement(fn));
      continue;
    }
    // The other file only declares things, but the check would take it for a call that could use any.
    if (argumentOf(statement, 'eval')) continue;
    body.push(statement);
    if (t.isDeclaration(statement)) names.push(...Object.keys(t.getBindingIdentifiers(statement)));
  }
  return names;
}
