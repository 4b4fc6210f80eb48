// The questions about syntax trees that the passes and checks share.
import type { NodePath } from '@babel/core';
import type { Binding } from '@babel/traverse';
import * as t from '@babel/types';
import { ANY, ARRAY, NULLISH, type Kinds } from '../types/kinds.ts';

export type Test<T extends t.Node> = ((node: t.Node) => node is T) | ((node: t.Node) => boolean);

/** `path.get(key)`. Where the kind of node is not known, each call of that takes tsc seconds. */
export const partOf = (path: NodePath, key: string): NodePath =>
  (path as unknown as { get(key: string): NodePath }).get(key);

export const listOf = (path: NodePath, key: string): NodePath[] => partOf(path, key) as never;

export const isMember = (node: t.Node): node is t.MemberExpression | t.OptionalMemberExpression =>
  t.isMemberExpression(node) || t.isOptionalMemberExpression(node);

/** The property that a member expression or an object's member names, unless it is computed. */
export function propertyName(node: t.Node): string | undefined {
  const key = isMember(node) ? node.property : 'key' in node ? node.key : undefined;
  if (t.isStringLiteral(key)) return key.value;
  return t.isIdentifier(key) && !(node as t.Property & t.ObjectMember).computed
    ? key.name
    : undefined;
}

/** Is this a use of a name that the program does not declare? */
export function isGlobal(path: NodePath): path is NodePath<t.Identifier> {
  const { node, parent, parentPath, scope } = path;
  if (!t.isIdentifier(node)) return false;
  const isUse =
    t.isReferenced(node, parent, parentPath?.parent) ||
    (t.isAssignmentExpression(parent) && parent.left === node);
  return isUse && !scope.getBinding(node.name);
}

export const usesOf = (binding: Binding): NodePath[] => [
  ...binding.referencePaths,
  ...binding.constantViolations,
];

export const bindingOf = ({ node, scope }: NodePath): Binding | undefined =>
  t.isIdentifier(node) ? scope.getBinding(node.name) : undefined;

/** What a name always stands for. */
export function valueNamed(path: NodePath): NodePath | undefined {
  const binding = bindingOf(path);
  if (!binding?.constant) return undefined;
  const { node } = binding.path;
  if (!t.isVariableDeclarator(node)) return binding.path;
  return t.isIdentifier(node.id) && node.init ? partOf(binding.path, 'init') : undefined;
}

export function functionNamed(path: NodePath): NodePath<t.Function> | undefined {
  const value = valueNamed(path);
  return value?.isFunction() ? value : undefined;
}

/** The variable that a function is declared as. */
export function variableOf({ node, parent, parentPath }: NodePath): Binding | undefined {
  const id = t.isFunctionDeclaration(node) ? node.id : t.isVariableDeclarator(parent) && parent.id;
  return id && t.isIdentifier(id) ? parentPath!.scope.getBinding(id.name) : undefined;
}

/** Undefined if it is handed on, and so could be called from anywhere. */
export function callsOf(fn: NodePath): NodePath[] | undefined {
  const binding = fn.isFunctionExpression() && fn.node.id ? undefined : variableOf(fn);
  const isCall = (use: NodePath): boolean =>
    use.key === 'callee' &&
    !(use.parent as t.CallExpression).arguments.some((it) => t.isSpreadElement(it));
  if (!binding?.constant || !binding.referencePaths.every(isCall)) return undefined;
  return binding.referencePaths.map((use) => use.parentPath!);
}

/** The function whose `this` and `arguments` are seen from here. */
export const ownerOfThis = (path: NodePath): NodePath<t.Function> | null =>
  path.findParent((it) => it.isFunction() && !it.isArrowFunctionExpression()) as never;

export const isThisOrArguments = (node: t.Node): boolean =>
  t.isThisExpression(node) || t.isIdentifier(node, { name: 'arguments' });

export const hasDirective = (node: t.Node, directive: string): boolean =>
  t.isFunction(node) &&
  t.isBlockStatement(node.body) &&
  node.body.directives[0]?.value.value === directive;

export const isJitFunction = (node: t.Node): node is t.Function => hasDirective(node, 'jit');

export const isJit = (path: NodePath): boolean => isJitFunction(path.node);

/** Is this the name in `a.name` or `{ name: … }`? `parent` is as `t.traverse` gives it. */
export const isKey = (parent: t.TraversalAncestors[number] | undefined): boolean =>
  (parent?.key === 'property' || parent?.key === 'key') &&
  !(parent.node as t.MemberExpression).computed;

/** `root` and the nodes below it that pass `test`. */
export function nodesIn<T extends t.Node = t.Node>(root: t.Node, test: Test<T>): T[] {
  const found: T[] = [];
  t.traverseFast(root, (node) => void (test(node) && found.push(node as T)));
  return found;
}

/** The nodes that run when `root` does, which leaves out the bodies of functions. */
export function executedNodes(root: t.Node): t.Node[] {
  const nodes: t.Node[] = [];
  t.traverseFast(root, (node) => {
    nodes.push(node);
    return t.isFunction(node) ? t.traverseFast.skip : undefined;
  });
  return nodes;
}

/** In syntax nodes. */
export const sizeOf = (root: t.Node): number => nodesIn(root, () => true).length;

/** By its type, which unlike `kindsOf` tells an array from `arguments`. */
export const isDeclaredArray = ({ extra }: t.Node): boolean =>
  !(((extra?.kinds as Kinds | undefined) ?? ANY) & ~(ARRAY | NULLISH));

export const isCall = (node: t.Node): node is t.CallExpression | t.NewExpression =>
  t.isCallExpression(node) || t.isNewExpression(node);

/** What an assignment, `++` or `--` writes to. */
export function writeTarget(node: t.Node): t.Node | undefined {
  if (t.isAssignmentExpression(node)) return node.left;
  return t.isUpdateExpression(node) ? node.argument : undefined;
}

export const mayAct = (node: t.Node): boolean => isCall(node) || !!writeTarget(node);

/** Is it a `writeTarget`, or else deleted, or set by a pattern or a loop? */
export function isWritten({ node, key, parent, parentPath }: NodePath): boolean {
  if (key === 'left') return !t.isBinary(parent);
  if (key === 'value') return parentPath!.parentPath!.isObjectPattern();
  return (
    writeTarget(parent) === node ||
    t.isArrayPattern(parent) ||
    t.isRestElement(parent) ||
    t.isUnaryExpression(parent, { operator: 'delete' })
  );
}

export const writesTo = (root: t.Node, target: t.Node): boolean =>
  executedNodes(root).some((node) => t.isNodesEquivalent(target, writeTarget(node) ?? {}));

export const isAccessor = (node: t.Node): boolean => t.isMethod(node) && /^[gs]et$/.test(node.kind);

/** Is it `defineProperty` or `defineProperties`? */
export const isDefiner = (node: t.Node): boolean => /^definePropert/.test(propertyName(node) ?? '');

/** For each property name, the values that the program gives it. */
export function ownProperties(program: t.Node): Map<string, t.Node[]> {
  const values = new Map<string, t.Node[]>();
  const add = (name: string | undefined, value: t.Node): void => {
    if (name !== undefined) values.set(name, [...(values.get(name) ?? []), value]);
  };
  t.traverseFast(program, (node) => {
    if (t.isProperty(node) || t.isMethod(node)) {
      add(propertyName(node), t.isProperty(node) ? (node.value ?? node) : node);
    } else if (t.isAssignmentExpression(node)) {
      add(propertyName(node.left), node.right);
    }
  });
  return values;
}

/** `Math.abs` or `parseInt`, if that is what `path` names. */
export function globalName(path: NodePath): string | undefined {
  if (isGlobal(path)) return path.node.name;
  const owner = (path as NodePath).isMemberExpression() && partOf(path, 'object');
  return owner && isGlobal(owner) && owner.node.name !== 'arguments'
    ? `${owner.node.name}.${propertyName(owner.parent)}`
    : undefined;
}

/** The `globalName` of what `path` calls, or else ''. */
export const globalCalledBy = (path: NodePath): string =>
  (isCall(path.node) && globalName(partOf(path, 'callee'))) || '';

/** Undefined for code that is not decided without running it. */
export type Truth = (node: t.Node) => boolean | undefined;

/** Follows `!`, `&&` and `||` down to the parts that `known` decides. */
export function truthOf(node: t.Node, known: Truth): boolean | undefined {
  if (t.isUnaryExpression(node, { operator: '!' })) {
    const inner = truthOf(node.argument, known);
    return inner === undefined ? inner : !inner;
  }
  if (!t.isLogicalExpression(node) || node.operator === '??') return known(node);
  const left = truthOf(node.left, known);
  return left === (node.operator === '&&') ? truthOf(node.right, known) : left;
}
