// Has a program report its branches and comparisons. Expressions are only put through functions that
// give them back, so the operators, the order of evaluation and the lines all stay as they are.
import { parse } from '@babel/parser';
import * as t from '@babel/types';
import { decodedMap, TraceMap, type SourceMapSegment } from '@jridgewell/trace-mapping';
import {
  addCall,
  addComparison,
  addLeft,
  addLookUp,
  addSum,
  addTest,
  PROBES,
  type Relation,
} from './probes.ts';
import type { Program } from './program.ts';

const COMPARISONS = new Map<string, Relation>([
  ...['==', '===', '!=', '!=='].map((operator) => [operator, '=='] as const),
  ...(['<', '<=', '>', '>='] as const).map((operator) => [operator, operator] as const),
]);
const METHODS = new Map<string, Relation>([
  ...['includes', 'indexOf', 'lastIndexOf', 'has', 'get'].map((name) => [name, 'has'] as const),
  ...['startsWith', 'endsWith'].map((name) => [name, 'part'] as const),
  ...['test', 'exec', 'match'].map((name) => [name, 'pattern'] as const),
  ['split', 'split'],
  ['hasOwnProperty', 'key'],
]);

type Member = t.MemberExpression | t.OptionalMemberExpression;

const isMember = (node: t.Node): node is Member =>
  t.isMemberExpression(node) || t.isOptionalMemberExpression(node);

/** Brackets around the start of `a?.b.c` would end the chain there. */
const hasFreeObject = (node: Member): boolean =>
  !t.isSuper(node.object) && (t.isMemberExpression(node) || node.optional);

const isSum = (node: t.Node): boolean =>
  t.isUpdateExpression(node) ||
  (t.isAssignmentExpression(node) && (node.operator !== '=' || t.isBinaryExpression(node.right)));

/** Text to put in at a column. */
type Insertion = [column: number, text: string];

class Instrumenter {
  /** By line, from 0. Those at one column are in order. */
  readonly insertions: Insertion[][] = [];
  /** The file's own variables, among which are its tables. */
  readonly #globals: Set<string>;

  constructor(
    private readonly code: string,
    { program }: t.File,
  ) {
    const declarations = program.body.filter((node) => t.isVariableDeclaration(node));
    this.#globals = new Set(declarations.flatMap((it) => Object.keys(t.getBindingIdentifiers(it))));
  }

  /** Call it for a node before those within it. */
  visit(node: t.Node): void {
    if (t.isConditional(node) || t.isWhile(node) || t.isForStatement(node)) this.#test(node.test);
    else if (t.isLogicalExpression(node)) this.#test(node.left, node.operator === '??');
    else if (t.isFunction(node)) this.#begin(node.body, addCall());
    else if (t.isForXStatement(node) || t.isCatchClause(node)) this.#begin(node.body, addTest(''));
    else if (t.isBinaryExpression(node)) this.#binary(node);
    else if (isSum(node)) this.#wrap(node, addSum(this.#textOf(node)));
    else if (t.isSwitchStatement(node)) {
      const tests = node.cases.flatMap(({ test }) => test ?? []);
      this.#compare(node.discriminant, tests, '==');
    } else if (isMember(node)) {
      if (node.computed && !t.isLiteral(node.property) && hasFreeObject(node))
        this.#lookUp(node.object, node.property, 'key');
    } else if (t.isCallExpression(node) || t.isOptionalCallExpression(node)) this.#call(node);
  }

  #binary({ operator, left, right }: t.BinaryExpression): void {
    if (COMPARISONS.has(operator)) this.#compare(left, [right], COMPARISONS.get(operator)!);
    else if (operator === 'in' && !t.isPrivateName(left)) this.#keyThenTable(left, right);
  }

  #call({ callee, arguments: [first, second] }: t.CallExpression | t.OptionalCallExpression): void {
    if (!isMember(callee) || callee.computed || !t.isExpression(first)) return;
    const { name } = callee.property as t.Identifier;
    const isClamp =
      t.isIdentifier(callee.object, { name: 'Math' }) && ['min', 'max'].includes(name);
    if (isClamp && t.isExpression(second)) this.#compare(first, [second], '<');
    else if (name === 'isArray' && hasFreeObject(callee)) this.#lookUp(callee.object, first, name);
    else if (name === 'hasOwn' && t.isExpression(second)) this.#lookUp(first, second, 'key');
    else if (METHODS.has(name) && hasFreeObject(callee))
      this.#lookUp(callee.object, first, METHODS.get(name)!);
  }

  #test(node: t.Node | null | undefined, isNullish = false): void {
    // A comparison counts its own outcomes.
    if (!node || (t.isBinaryExpression(node) && COMPARISONS.get(node.operator) === '==')) return;
    this.#wrap(node, addTest(this.#textOf(node), isNullish));
  }

  #begin(body: t.Node, site: number): void {
    const { start, end } = body.loc!;
    if (t.isBlockStatement(body))
      this.#lineAt(start.line).push([start.column + 1, `${PROBES}[${site}]();`]);
    if (!t.isExpression(body)) return;
    this.#lineAt(start.line).push([start.column, `(${PROBES}[${site}](),`]);
    this.#lineAt(end.line).unshift([end.column, ')']);
    this.#test(body);
  }

  #compare(left: t.Node, rights: t.Node[], relation: Relation): void {
    const operand = addLeft(this.#textOf(left));
    this.#wrap(left, operand.site);
    for (const right of rights)
      this.#wrap(right, addComparison(this.#textOf(right), operand, relation));
  }

  #lookUp(table: t.Node, key: t.Node, relation: Relation): void {
    const operand = addLeft(this.#textOf(table));
    const isTable = t.isIdentifier(table) && this.#globals.has(table.name);
    this.#wrap(table, operand.site);
    this.#wrap(key, addLookUp(this.#textOf(key), operand, relation, isTable));
  }

  #keyThenTable(key: t.Node, table: t.Node): void {
    const operand = addLeft(this.#textOf(key));
    this.#wrap(key, operand.site);
    this.#wrap(table, addLookUp(this.#textOf(table), operand, 'in'));
  }

  /** The outer brackets are for `new table[key]()`. */
  #wrap(node: t.Node, site: number): void {
    const { start, end } = node.loc!;
    const [open, close] = t.isSequenceExpression(node) ? ['((', '))'] : ['(', ')'];
    this.#lineAt(start.line).push([start.column, `(${PROBES}[${site}]${open}`]);
    this.#lineAt(end.line).unshift([end.column, `${close})`]);
  }

  #lineAt(line: number): Insertion[] {
    return (this.insertions[line - 1] ??= []);
  }

  #textOf({ start, end }: t.Node): string {
    return this.code.slice(start!, end!);
  }
}

function lineWith(line: string, insertions: Insertion[] = []): string {
  const parts = insertions.map(
    ([column, text], at) => text + line.slice(column, insertions[at + 1]?.[0]),
  );
  return line.slice(0, insertions[0]?.[0]) + parts.join('');
}

/** What is put before a token belongs to that token. */
function shifted([column, ...rest]: SourceMapSegment, insertions: Insertion[] = []): number[] {
  const before = insertions.filter(([at]) => at < column);
  return [before.reduce((sum, [, text]) => sum + text.length, column), ...rest];
}

/** The same program, which tells `probes` what it does. */
export function instrument(program: Program): Program {
  const { code } = program;
  const file = parse(code, { attachComment: false });
  const map = decodedMap(new TraceMap(program.map));
  const instrumenter = new Instrumenter(code, file);
  t.traverseFast(file, (node) => {
    // The bundler's helpers come from no file.
    if (map.mappings[node.loc!.start.line - 1]?.length) instrumenter.visit(node);
  });
  const insertions = instrumenter.insertions.map((line) => line.sort(([a], [b]) => a - b));
  const mappings = map.mappings.map((segments, line) =>
    segments.map((segment) => shifted(segment, insertions[line])),
  );
  return {
    ...program,
    code: code
      .split(/(?<=[\n\u2028\u2029])/)
      .map((line, at) => lineWith(line, insertions[at]))
      .join(''),
    map: JSON.stringify({ ...map, mappings }),
  };
}

/** The names of the fields that a program reads or unpacks, of whatever object. */
export function namesReadIn({ code }: Program): string[] {
  const names = new Set<string>();
  t.traverseFast(parse(code, { attachComment: false }), (node) => {
    const fields = t.isObjectPattern(node) ? node.properties.filter((it) => 'key' in it) : [];
    const keys = isMember(node) ? [node.property] : fields.map(({ key }) => key);
    for (const key of keys) if (t.isIdentifier(key)) names.add(key.name);
  });
  return [...names];
}
