// What an expression is sure to give, whatever the program is sent.
import type { NodePath } from '@babel/core';
import * as t from '@babel/types';
import { isGlobal, partOf, propertyName } from './babel.ts';
import { TYPED_ARRAYS } from './built-ins.ts';

export type ProvenKind = 'list' | 'number' | 'boolean' | 'string' | 'array' | 'typed array';

const BOOLEAN_OPERATORS = /^(!|delete|[=!]==?|[<>]=?|in|instanceof)$/;
const NUMERIC_CALLS = /^(Math\.\w+|Number|parseInt|parseFloat|getTime|analogRead|Date\.now)$/;
const ARRAY_CALLS = /^(Array(\.from|\.of)?|Object\.(keys|values|entries))$/;
/** Of lists and strings alike. */
const METHODS: [RegExp, ProvenKind | 'same'][] = [
  [/^(indexOf|lastIndexOf|findIndex|charCodeAt)$/, 'number'],
  [/^(includes|some|every|startsWith|endsWith)$/, 'boolean'],
  [/^(join|toFixed|toString|charAt)$/, 'string'],
  [/^(split|flat|flatMap)$/, 'array'],
  [/^(slice|concat|map|filter|sort|reverse|fill|subarray|trim|repeat|pad\w+|to\w+Case)$/, 'same'],
];

/** `Math.abs` or `parseInt`, if that is what `path` names. */
export function globalName(path: NodePath): string | undefined {
  if (isGlobal(path)) return path.node.name;
  const owner = (path as NodePath).isMemberExpression() && partOf(path, 'object');
  return owner && isGlobal(owner) && owner.node.name !== 'arguments'
    ? `${owner.node.name}.${propertyName(owner.parent)}`
    : undefined;
}

export function provenKind(path: NodePath, seen: t.Node[] = []): ProvenKind | undefined {
  const { node } = path;
  if (seen.includes(node)) return undefined;
  const of = (key: string): ProvenKind | undefined =>
    provenKind(partOf(path, key), [...seen, node]);
  const both = (a: string, b: string): ProvenKind | undefined => {
    const kind = of(a);
    return kind && kind === of(b) ? kind : undefined;
  };
  switch (node.type) {
    case 'NumericLiteral':
    case 'UpdateExpression':
      return 'number';
    case 'BooleanLiteral':
      return 'boolean';
    case 'StringLiteral':
      return 'string';
    case 'ArrayExpression':
      return 'array';
    case 'ConditionalExpression':
      return both('consequent', 'alternate');
    case 'LogicalExpression':
      return both('left', 'right');
    case 'UnaryExpression':
    case 'BinaryExpression': {
      if (BOOLEAN_OPERATORS.test(node.operator)) return 'boolean';
      if (node.operator === 'typeof') return 'string';
      if (node.operator === 'void') return undefined;
      if (node.operator !== '+' || t.isUnaryExpression(node)) return 'number';
      const sides = [of('left'), of('right')];
      if (sides.includes('string')) return 'string';
      return sides.every((it) => it === 'number' || it === 'boolean') ? 'number' : undefined;
    }
    case 'Identifier': {
      const binding = path.scope.getBinding(node.name);
      const declarator = binding?.constant ? binding.path : undefined;
      if (!declarator?.isVariableDeclarator() || !declarator.node.init) return undefined;
      return provenKind(declarator.get('init') as NodePath, [...seen, node]);
    }
    case 'MemberExpression':
      return propertyName(node) === 'length' && of('object') ? 'number' : undefined;
    case 'NewExpression':
    case 'CallExpression': {
      const name = globalName(partOf(path, 'callee')) ?? '';
      if (TYPED_ARRAYS.has(name)) return 'typed array';
      if (ARRAY_CALLS.test(name)) return 'array';
      if (t.isNewExpression(node)) return undefined;
      if (NUMERIC_CALLS.test(name)) return 'number';
      if (name === 'String') return 'string';
      const method = propertyName(node.callee) ?? '';
      const result = METHODS.find(([names]) => names.test(method))?.[1];
      const receiver = result && of('callee.object');
      // Whatever has these gives no text, but it may be an object of the program's own.
      if (!receiver) return /^(map|filter)$/.test(method) ? 'list' : undefined;
      return receiver === 'list' ? undefined : result === 'same' ? receiver : result;
    }
    default:
      return undefined;
  }
}
