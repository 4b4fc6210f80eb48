// Types reach the passes as comments, which stay with the code wherever the bundler and the chart
// compiler move it. Each lies directly within the operation whose operands it describes. It first holds a
// question, and then, once all the files are known, the checker's answer. If it is lost, the operation gets its safe form.
import * as t from '@babel/types';
import type MagicString from 'magic-string';
import { digestOf } from '../cache/store.ts';
import type { Kinds } from './kinds.ts';

export const QUESTION = /\/\*:\?(\w+) (\w+@\d+:\d+)\*\//g;
const ANSWER = /^:([\d,]+)$/;
/** Goes before a declaration that was written for Espruino, and needs no safe forms. */
export const BARE = '/*:bare*/';

export const isTypeScript = (id: string): boolean => /^[^\0]*\.[cm]?ts$/.test(id);

export const fileKey = (id: string): string => digestOf(id).slice(0, 10);

export const answerFor = (kinds?: Kinds[]): string => (kinds ? `/*:${kinds.join()}*/` : '');

export const withoutTypes = (code: string): string => code.replace(/\/\*:([\d,]+|bare)\*\//g, '');

/** An operation is known by its shape, and by where its last operand or its method's name starts. */
export type Shape = 'binary' | 'unary' | 'index' | 'call' | 'spread' | 'loop';

export const operationKey = (shape: Shape, line: number, column: number): string =>
  `${shape}@${line}:${column}`;

interface Operation {
  shape: Shape;
  operands: t.Node[];
  anchor: t.Node;
  /** Where its comment goes. */
  offset: number;
}

export function operationOf(node: t.Node): Operation | undefined {
  const infix = (shape: Shape, first: t.Node, last: t.Node): Operation => ({
    shape,
    operands: [first, last],
    anchor: last,
    offset: first.end!,
  });
  const single = (shape: Shape, operand: t.Node): Operation => ({
    shape,
    operands: [operand],
    anchor: operand,
    offset: operand.start! > node.start! ? operand.start! : operand.end!,
  });
  switch (node.type) {
    case 'AssignmentExpression':
      return node.operator === '=' ? undefined : infix('binary', node.left, node.right);
    case 'BinaryExpression':
    case 'LogicalExpression':
      return infix('binary', node.left, node.right);
    case 'UnaryExpression':
      return '+-~'.includes(node.operator) ? single('unary', node.argument) : undefined;
    case 'UpdateExpression':
      return single('unary', node.argument);
    case 'MemberExpression':
    case 'OptionalMemberExpression':
      return node.computed ? infix('index', node.object, node.property) : undefined;
    case 'SpreadElement':
      return single('spread', node.argument);
    case 'ForInStatement':
    case 'ForOfStatement':
      return single('loop', node.right);
    case 'CallExpression':
    case 'OptionalCallExpression':
    case 'NewExpression': {
      const { callee } = node;
      const isMethod = 'property' in callee && 'computed' in callee && !callee.computed;
      if ((!isMethod && !t.isIdentifier(callee)) || callee.end === node.end) return undefined;
      const operands = [isMethod ? callee.object : callee, ...node.arguments];
      const anchor = isMethod ? callee.property : callee;
      return { shape: 'call', operands, anchor, offset: callee.end! };
    }
    default:
      return undefined;
  }
}

/** Brackets come and go as types are stripped, so the first token within them counts. */
function firstToken(node: t.Node): t.Node {
  const isPostfix = t.isUpdateExpression(node, { prefix: false });
  const leads =
    t.isBinary(node) ||
    /^(Assignment|Conditional|Sequence|(Optional)?(Member|Call))Expression$/.test(node.type);
  if (!isPostfix && !leads) return node;
  const [key] = t.VISITOR_KEYS[node.type];
  return firstToken([node[key as never] as t.Node | t.Node[]].flat()[0]);
}

/** Gives the line, from 1, and the column that a node had in the TypeScript. */
type Origin = (node: t.Node) => { line: number; column: number } | undefined;

export function addQuestions(text: MagicString, program: t.Node, id: string, origin: Origin): void {
  const file = fileKey(id);
  t.traverseFast(program, (node) => {
    const operation = operationOf(node);
    const at = operation && origin(firstToken(operation.anchor));
    if (!at) return;
    const key = operationKey(operation.shape, at.line, at.column);
    text.appendLeft(operation.offset, `/*:?${file} ${key}*/`);
  });
}

/** The innermost node around an offset. */
function nodeAround(node: t.Node, offset: number): t.Node {
  const parts = t.VISITOR_KEYS[node.type].flatMap((key) => node[key as never] as t.Node | null);
  const inner = parts.find((it) => it && it.start! <= offset && offset < it.end!);
  return inner ? nodeAround(inner, offset) : node;
}

/** Moves what the comments say on to the nodes, as `extra.kinds` and `extra.isBare`. */
export function readAnswers({ comments, program }: t.File): void {
  const ours = new Set(comments?.filter(({ value }) => value === ':bare' || ANSWER.test(value)));
  if (!ours.size) return;
  for (const { value, start } of ours) {
    const kinds = ANSWER.exec(value)?.[1].split(',').map(Number);
    if (!kinds) {
      const statement = program.body.find((it) => it.start! > start!)!;
      statement.extra = { ...statement.extra, isBare: true };
      continue;
    }
    const operands = operationOf(nodeAround(program, start!))?.operands;
    if (operands?.length !== kinds.length) continue;
    for (const [index, operand] of operands.entries())
      operand.extra = { ...operand.extra, kinds: kinds[index] };
  }
  t.traverseFast(program, (node) => {
    for (const key of t.COMMENT_KEYS) node[key] &&= node[key].filter((it) => !ours.has(it));
  });
}
