// The operations whose operands have type facts. checker.ts finds the same ones in the TypeScript.
import * as t from '@babel/types';
import { firstPartOf } from '../children.ts';

export const isTypeScript = (id: string): boolean => /^[^\0]*\.[cm]?ts$/.test(id);

export type Operation<Node> = [operator: string, operands: readonly Node[], method?: Node];

/**
 * An operand is known by its operator, and by where the parts of its operation start in the user's
 * file. So in one that a tool has made up or rearranged it matches nothing, and has no type.
 */
export function operandKeys<Node>(
  node: Node,
  [operator, operands, method]: Operation<Node>,
  startOf: (part: Node) => string,
): [key: string, operand: Node][] {
  return operands.map((operand, index) => {
    // The bundler may simplify one argument, which says nothing about the others.
    const parts = operator === '()' ? [method ?? node, operand] : operands;
    const starts = [node, ...parts].map(startOf).join();
    return [`${operator} ${index}/${operands.length} ${starts}`, operand];
  });
}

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
  const part = firstPartOf(node);
  return part ? firstToken(part) : node;
}

/** By the name of their file, the operands and their keys. */
export function operandsIn(root: t.Node): Map<string, [key: string, operand: t.Node][]> {
  const operands = new Map<string, [string, t.Node][]>();
  t.traverseFast(root, (node) => {
    const [operation, file] = [operationOf(node), node.loc?.filename];
    if (!operation || !file) return;
    const startOf = (part: t.Node): string => {
      const { loc } = firstToken(part);
      return loc?.filename === file ? `${loc.start.line}:${loc.start.column}` : 'elsewhere';
    };
    if (!operands.has(file)) operands.set(file, []);
    operands.get(file)!.push(...operandKeys(node, operation, startOf));
  });
  return operands;
}
