// Espruino creates a variable when its declaration runs. Until then a read throws, and a write
// makes a global.
import type { NodePath } from '@babel/core';
import type { Binding } from '@babel/traverse';
import * as t from '@babel/types';
import { orderIn } from '../order.ts';
import { eachPath, type Step } from '../tree.ts';
import { executedNodes, isCall, usesOf } from '../babel.ts';

/** The part of the program that can be reached only through this declaration. */
function reach(declaration: NodePath): t.Node {
  const { parentPath, key } = declaration;
  if (key === 'init') return reach(parentPath!);
  if (key === 'left') return declaration.parent;
  return declaration.inList ? declaration.parent : declaration.node;
}

export const reachOf = ({ path }: Binding): t.Node =>
  reach(path.isVariableDeclarator() ? path.parentPath : path);

/** Does other code run, by being called or returned to? */
const givesTurn = (node: t.Node): boolean => isCall(node) || t.isReturnStatement(node);

/** Could the program use this variable or function before its declaration has run? */
export function needsHoisting(binding: Binding): boolean {
  if (binding.kind !== 'var' && binding.kind !== 'hoisted') return false;
  const { path, scope, identifier } = binding;
  const order = orderIn(scope);
  const declaredAt = order.startOf(identifier);
  const reached = reachOf(binding);
  const [start, end] = [order.startOf(reached), order.endOf(reached)];
  const owner = scope.getFunctionParent()?.block as t.Function | undefined;
  const body = owner?.body ?? scope.getProgramParent().block;

  // A function written above the declaration is harmless if nothing can call it until then.
  const isDeclaredBeforeAnyCall = (): boolean =>
    reached === body &&
    !executedNodes(body).some((it) => givesTurn(it) && order.startOf(it) <= declaredAt);
  return usesOf(binding).some((use) => {
    const at = order.startOf(use.node);
    if (use.node === path.node || use.node === path.parent) return false;
    if (at < start || at >= end) return true;
    if (at >= declaredAt) return false;
    return use.getFunctionParent()?.node === owner || !isDeclaredBeforeAnyCall();
  });
}

/** Takes a declarator out of its statement, unless it is a loop's own or gives a value. */
export function removeIfBare({ path }: Binding): void {
  const isBare = path.isVariableDeclarator() && !path.node.init;
  if (isBare && path.parentPath.key !== 'left') path.remove();
}

/** Joins neighbouring `var` statements into one. */
export function joinDeclarations(statements: t.Statement[]): t.Statement[] {
  const joined: t.Statement[] = [];
  for (const statement of statements) {
    const last = joined.at(-1);
    const isVar = t.isVariableDeclaration(statement, { kind: 'var' });
    if (isVar && t.isVariableDeclaration(last, { kind: 'var' })) {
      last.declarations.push(...statement.declarations);
    } else joined.push(statement);
  }
  return joined;
}

/** Declares at the top of its scope each variable that relies on hoisting, and no other. */
export const declareBeforeUse: Step = ({ path }) => {
  const early = new Map<t.Program | t.BlockStatement, Binding[]>();
  const hasVariables = (node: t.Node): boolean =>
    t.isProgram(node) || (t.isFunction(node) && t.isBlockStatement(node.body));
  eachPath(path, hasVariables, ({ node, scope }) => {
    const body = (t.isFunction(node) ? node.body : node) as t.BlockStatement;
    early.set(body, Object.values(scope.bindings).filter(needsHoisting));
  });
  // Nothing moves until every position has been compared.
  for (const bindings of early.values()) bindings.forEach(removeIfBare);
  for (const [block, bindings] of early) {
    const names = bindings.map((it) => t.variableDeclarator(t.identifier(it.identifier.name)));
    if (names.length) block.body.unshift(t.variableDeclaration('var', names));
    block.body = joinDeclarations(block.body);
  }
};
