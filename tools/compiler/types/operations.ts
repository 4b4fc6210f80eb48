// The operations whose operands have type facts. checker.ts finds the same ones in the TypeScript.
import * as t from '@babel/types';
import type { Position } from '../locations/lines.ts';

export const isTypeScript = (id: string): boolean => /^[^\0]*\.[cm]?ts$/.test(id);

/**
 * An operation is known by its operator, and by where it and each of its parts start in the user's
 * file. So one that a tool has made up or rearranged matches nothing, and gets its safe form.
 */
export const operationKey = (operator: string, starts: Position[]): string =>
  [operator, ...starts.map(({ line, column }) => `${line}:${column}`)].join(' ');

export type Operation<Node> = [operator: string, operands: readonly Node[], method?: Node];

function operationOf(node: t.Node): Operation<t.Node> | undefined {
  switch (node.type) {
    case 'AssignmentExpression':
    case 'BinaryExpression':
    case 'LogicalExpression':
      return node.operator === '=' ? undefined : [node.operator, [node.left, node.right]];
    case 'UnaryExpression':
    case 'UpdateExpression':
      return /^[-+~]/.test(node.operator) ? [node.operator, [node.argument]] : undefined;
    case 'MemberExpression':
    case 'OptionalMemberExpression':
      return node.computed ? ['[]', [node.object, node.property]] : undefined;
    case 'SpreadElement':
      return ['...', [node.argument]];
    case 'ArrayPattern':
      return ['[,]', [node]];
    case 'ForInStatement':
    case 'ForOfStatement':
      return ['for', [node.right]];
    case 'CallExpression':
    case 'OptionalCallExpression':
    case 'NewExpression': {
      const { callee, arguments: args } = node;
      if (t.isIdentifier(callee)) return ['()', [callee, ...args]];
      const isMethod = 'property' in callee && 'computed' in callee && !callee.computed;
      return isMethod ? ['()', [callee.object, ...args], callee.property] : undefined;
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

export interface Question {
  key: string;
  operands: readonly t.Node[];
}

/** By the name of their file, the operations whose parts all come from that file. */
export function questionsIn(root: t.Node): Map<string, Question[]> {
  const questions = new Map<string, Question[]>();
  t.traverseFast(root, (node) => {
    const [operator, operands = [], method = []] = operationOf(node) ?? [];
    if (!operator) return;
    const places = [node, ...operands].concat(method).map((part) => firstToken(part).loc);
    const file = places[0]?.filename;
    if (!file || places.some((place) => place?.filename !== file)) return;
    const starts = places.map((place) => place!.start);
    if (!questions.has(file)) questions.set(file, []);
    questions.get(file)!.push({ key: operationKey(operator, starts), operands });
  });
  return questions;
}
