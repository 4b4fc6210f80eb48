// Espruino finds a name by walking the globals in order of definition, and looks among its
// built-ins only after that. So the order of the globals decides how quick every function is.
import { template, type NodePath } from '@babel/core';
import type { Binding } from '@babel/traverse';
import * as t from '@babel/types';
import { isGlobal, isJit, partOf, propertyName, usesOf } from '../babel.ts';
import { orderIn } from '../order.ts';
import { eachPath, type Step } from '../tree.ts';
import { FUNCTIONS, STATICS, TYPED_ARRAYS } from '../built-ins.ts';
import { joinDeclarations, removeIfBare } from './declarations.ts';

/** Their static members ignore `this`, so they can be called on their own. */
const NAMESPACES = new Set(['Array', 'Date', 'E', 'Math', 'Object', 'String']);

/** The source of a built-in that would work under another name, such as `Math.abs`. */
export function aliasable(path: NodePath): string | undefined {
  const { node } = path;
  if (t.isMemberExpression(node)) {
    const object = partOf(path, 'object');
    if (!isGlobal(object) || !NAMESPACES.has(object.node.name)) return undefined;
    const member = propertyName(node) ?? 'on';
    const isStatic = member !== 'on' && STATICS.get(object.node.name)!.has(member);
    return isStatic ? `${object.node.name}.${member}` : undefined;
  }
  if (!isGlobal(path)) return undefined;
  const { name } = path.node;
  return FUNCTIONS.has(name) || (TYPED_ARRAYS.has(name) && path.key === 'callee')
    ? name
    : undefined;
}

const isInJit = (path: NodePath): boolean => !!path.findParent(isJit);
const isInFunction = (path: NodePath): boolean => !!path.getFunctionParent();

/**
 * Gives a global to each built-in that functions use more than once: smaller, and found sooner.
 * Once is enough in a "jit" function, for which 2v29 would search all the globals at every call.
 */
export const aliasBuiltIns: Step = ({ path: program }) => {
  const uses = new Map<string, NodePath[]>();
  eachPath(program, t.isExpression, (path) => {
    const source = aliasable(path);
    if (source) uses.set(source, [...(uses.get(source) ?? []), path]);
  });
  for (const [source, paths] of uses) {
    if (!paths.some(isInJit) && (paths.length < 2 || !paths.some(isInFunction))) continue;
    const alias = program.scope.generateUid(source);
    for (const path of paths) path.replaceWith({ ...t.identifier(alias), loc: path.node.loc });
    program.node.body.unshift(template.statement.ast(`var ${alias} = ${source};`));
  }
};

/** Is its value the same wherever it is worked out? */
function isSelfContained(path: NodePath<t.Node | null | undefined>): boolean {
  if (path.isArrayExpression()) return path.get('elements').every(isSelfContained);
  if (path.isUnaryExpression()) return path.get('argument').isLiteral();
  const isBuiltIn = !!path.node && (isGlobal(path as NodePath) || !!aliasable(path as NodePath));
  return path.isFunction() || path.isLiteral() || isBuiltIn;
}

/** Takes the whole declarator out of its place if it can move, or else repeats just the name. */
function lift(binding: Binding): t.VariableDeclarator {
  const path = binding.path as NodePath<t.VariableDeclarator>;
  const { node } = path;
  const order = orderIn(binding.scope);
  const isUsedAbove = usesOf(binding).some(
    (it) => !isInFunction(it) && order.startOf(it.node) < order.startOf(node),
  );
  const canMove =
    binding.constant &&
    t.isProgram(path.parentPath.parent) &&
    !isUsedAbove &&
    isSelfContained(path.get('init'));
  if (canMove) path.remove();
  else removeIfBare(binding);
  return canMove ? node : t.variableDeclarator(t.identifier(binding.identifier.name));
}

const isAlias = ({ path }: Binding): boolean =>
  path.isVariableDeclarator() && !!path.node.init && !!aliasable(partOf(path, 'init'));

/**
 * Espruino finds a built-in method through the global of its class, which it adds on first use.
 * Naming the classes first keeps them at the head of the list.
 */
export const CLASSES_FIRST = 'String,Object,Array,Uint8Array,Graphics;';

export type Hot = Record<'machineIds' | 'functions', string[]>;

/** Defines first the aliases and what hot code mentions, then the most used. That also wins the shortest names. */
export const rankGlobals =
  (hot?: Hot): Step =>
  ({ node, roles, path: { scope } }) => {
    const isHotName = (name: string): boolean =>
      !!hot?.machineIds.includes(roles.get(name)?.machineId as string) ||
      !!hot?.functions.some((it) => name.startsWith(it));
    const isHot = (it: NodePath): boolean =>
      isJit(it) ||
      (it.isVariableDeclarator() && t.isIdentifier(it.node.id) && isHotName(it.node.id.name));
    const comesFirst = (it: Binding): boolean =>
      isAlias(it) || usesOf(it).some((use) => use.findParent(isHot));
    const ranked = Object.values(scope.bindings)
      .map((it) => ({ it, first: +comesFirst(it), uses: usesOf(it).filter(isInFunction).length }))
      .filter(({ it, uses }) => it.kind === 'var' && uses > 0)
      .sort((a, b) => b.first - a.first || b.uses - a.uses)
      .map(({ it }) => lift(it));
    if (ranked.length) node.body.unshift(t.variableDeclaration('var', ranked));
    node.body = joinDeclarations(node.body);
  };
