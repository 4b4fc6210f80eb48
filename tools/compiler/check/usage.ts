// What a function does with the context or the event. The compiled context changes in place,
// which is safe only as long as nothing keeps hold of it.
import type { NodePath } from '@babel/traverse';
import type * as t from '@babel/types';
import { keyName } from '../read/syntax.ts';

/** Reads fields that cannot be told. */
const ANY_FIELD = '*any';
/** May be kept after the call. */
export const KEPT = '*kept';

const CALLS_BACK_AT_ONCE = /^(map|filter|some|every|find|findIndex|forEach|reduce|sort)$/;

/** True if `use` stands in a function, inside `owner`, that may run later. */
export function runsLater(use: NodePath, owner: NodePath): boolean {
  for (let fn = use.getFunctionParent(); fn && fn !== owner; fn = fn.getFunctionParent()) {
    if (fn.key === 'callee') continue;
    const callee = fn.parent.type === 'CallExpression' ? fn.parent.callee : undefined;
    const method = callee?.type === 'MemberExpression' && keyName(callee.property, callee.computed);
    if (!method || !CALLS_BACK_AT_ONCE.test(method)) return true;
  }
  return false;
}

const fieldsIn = (pattern: t.ObjectPattern): string[] =>
  pattern.properties.map(
    (part) => (part.type === 'ObjectProperty' && keyName(part.key, part.computed)) || ANY_FIELD,
  );

function topLevelFunction(callee: NodePath): NodePath<t.Function> | undefined {
  const binding = callee.isIdentifier() ? callee.scope.getBinding(callee.node.name) : undefined;
  if (!binding?.constant || binding.scope.parent) return undefined;
  const value = binding.path.isVariableDeclarator() ? binding.path.get('init') : binding.path;
  return value.isFunction() ? value : undefined;
}

function useAsArgument(
  use: NodePath,
  call: NodePath<t.CallExpression>,
  seen: Set<NodePath>,
): string[] {
  const fn = topLevelFunction(call.get('callee'));
  const param = fn?.node.params[use.key as number];
  if (param?.type === 'ObjectPattern') return fieldsIn(param);
  if (!fn || param?.type !== 'Identifier') return [KEPT];
  return fn.scope.getBinding(param.name)!.referencePaths.flatMap((next) => usageOf(next, fn, seen));
}

/** The fields that this use of an object reads, with ANY_FIELD and KEPT where they apply. */
export function usageOf(use: NodePath, owner: NodePath, seen = new Set<NodePath>()): string[] {
  if (seen.has(use)) return [];
  seen.add(use);
  if (runsLater(use, owner)) return [KEPT];
  const { parent, parentPath } = use;
  if (use.key === 'object' && 'property' in parent) {
    return [keyName(parent.property, (parent as t.MemberExpression).computed) ?? ANY_FIELD];
  }
  if (parent.type === 'VariableDeclarator' && parent.id.type === 'ObjectPattern')
    return fieldsIn(parent.id);
  if (parent.type === 'SpreadElement') return [ANY_FIELD];
  if (use.listKey === 'arguments' && parentPath?.isCallExpression()) {
    return useAsArgument(use, parentPath, seen);
  }
  return [KEPT];
}

export const mayRead = (usage: string[], field: string): boolean =>
  usage.includes(field) || usage.includes(ANY_FIELD) || usage.includes(KEPT);
