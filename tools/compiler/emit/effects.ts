// What a piece of code reads and changes.
import * as t from '@babel/types';
import { childrenOf } from '../children.ts';
import { contains } from '../espruino/tree.ts';

/** True if the code uses the compiler's variable `name`, which no user's can be called. */
export const mentions = (code: t.Node[], name: string): boolean =>
  code.some((root) => contains(root, (node) => t.isIdentifier(node, { name })));

/** The same at any time. */
export const CONSTANT = 0;
/** Changed by nothing but the actor's own actions. */
export const OWN = 1;
/** Reads what any code could change. */
export const SHARED = 2;
/** Runs code, which could also change what others read. */
export const ACTIVE = 3;

/** What an expression reads or changes, as one of the four levels above. */
export function effectsOf(node: t.Node | null, isConstant: (name: string) => boolean): number {
  const most = (least: number, ...parts: (t.Node | null)[]): number =>
    Math.max(least, ...parts.map((part) => effectsOf(part, isConstant)));
  if (!node || t.isFunction(node) || (t.isLiteral(node) && !t.isTemplateLiteral(node)))
    return CONSTANT;
  switch (node.type) {
    case 'Identifier':
      if (['$c', '$p'].includes(node.name)) return OWN;
      return node.name.startsWith('$') || isConstant(node.name) ? CONSTANT : SHARED;
    case 'MemberExpression':
    case 'OptionalMemberExpression': {
      const key = node.computed ? node.property : null;
      let root: t.Node = node;
      while (t.isMemberExpression(root)) root = root.object;
      // Children change only in transitions that hold their calls back anyway.
      if (t.isIdentifier(root, { name: '$a' })) return CONSTANT;
      const isOwn = t.isIdentifier(node.object) && ['$c', '$e', '$p'].includes(node.object.name);
      return most(isOwn ? OWN : SHARED, node.object, key);
    }
    case 'ObjectProperty':
      return most(CONSTANT, node.computed ? node.key : null, node.value);
    case 'SpreadElement':
      return most(SHARED, node.argument);
    case 'UnaryExpression':
      return node.operator === 'delete' ? ACTIVE : most(CONSTANT, node.argument);
    case 'ArrayExpression':
    case 'BinaryExpression':
    case 'ConditionalExpression':
    case 'LogicalExpression':
    case 'ObjectExpression':
    case 'SequenceExpression':
      return most(CONSTANT, ...childrenOf(node));
    default:
      return ACTIVE;
  }
}
