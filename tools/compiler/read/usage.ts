// What a function does with the context or the event. The compiled context changes in place,
// which is safe only as long as nothing keeps hold of it.
import type { NodePath } from '@babel/traverse';
import type * as t from '@babel/types';
import { bindingOf, functionNamed, isWritten, propertyName } from '../espruino/babel.ts';
import { usesCallDetails } from './syntax.ts';

/** Reads fields that cannot be told. */
const ANY_FIELD = '*any';
/** May be kept after the call, or changed. */
export const KEPT = '*kept';

const CALLS_BACK_AT_ONCE = /^(map|filter|some|every|find|findIndex|forEach|reduce|sort)$/;

/** True if `use` stands in a function, inside `owner`, that may run later. */
export function runsLater(use: NodePath, owner: NodePath): boolean {
  for (let fn = use.getFunctionParent(); fn; fn = fn.getFunctionParent()) {
    if (fn.node.async || fn.node.generator) return true;
    if (fn === owner) break;
    if (fn.key === 'callee') continue;
    const callee = fn.parent.type === 'CallExpression' ? fn.parent.callee : undefined;
    const method = callee?.type === 'MemberExpression' && propertyName(callee);
    if (!method || !CALLS_BACK_AT_ONCE.test(method)) return true;
  }
  return false;
}

const fieldsIn = (pattern: t.ObjectPattern): string[] =>
  pattern.properties.map(
    (part) => (part.type === 'ObjectProperty' && propertyName(part)) || ANY_FIELD,
  );

function useAsArgument(use: NodePath, seen: Set<NodePath>): string[] {
  const call = use.parentPath as NodePath<t.CallExpression>;
  const callee = call.get('callee');
  const fn = !bindingOf(callee)?.scope.parent && functionNamed(callee);
  const isSpread = call.node.arguments.some(({ type }) => type === 'SpreadElement');
  if (!fn || isSpread || usesCallDetails(fn.node.body)) return [KEPT];
  const param = fn.get('params').at(use.key as number);
  return param ? usageOfPattern(param, fn, seen) : [KEPT];
}

/** What a function does with the object that one of its parameters receives. */
export function usageOfPattern(
  pattern: NodePath,
  owner: NodePath,
  seen = new Set<NodePath>(),
): string[] {
  if (pattern.isAssignmentPattern()) return usageOfPattern(pattern.get('left'), owner, seen);
  if (pattern.isObjectPattern()) return fieldsIn(pattern.node);
  if (!pattern.isIdentifier()) return [KEPT];
  const { referencePaths } = pattern.scope.getBinding(pattern.node.name)!;
  return referencePaths.flatMap((use) => usageOf(use, owner, seen));
}

/** The fields that this use of an object reads, with ANY_FIELD and KEPT where they apply. */
export function usageOf(use: NodePath, owner: NodePath, seen = new Set<NodePath>()): string[] {
  if (seen.has(use)) return [];
  seen.add(use);
  if (runsLater(use, owner)) return [KEPT];
  const { parent, parentPath } = use;
  if (use.key === 'object' && 'property' in parent) {
    // A method gets the whole object as `this`.
    if (parentPath!.key === 'callee' || isWritten(parentPath!)) return [KEPT];
    return [propertyName(parent) ?? ANY_FIELD];
  }
  if (parent.type === 'VariableDeclarator' && parent.id.type === 'ObjectPattern')
    return fieldsIn(parent.id);
  if (parentPath?.isSpreadElement() && parentPath.parentPath.isObjectExpression())
    return [ANY_FIELD];
  const isPassed = use.listKey === 'arguments' && parent.type === 'CallExpression';
  return isPassed ? useAsArgument(use, seen) : [KEPT];
}

export const mayRead = (usage: string[], field: string): boolean =>
  usage.includes(field) || usage.includes(ANY_FIELD) || usage.includes(KEPT);
