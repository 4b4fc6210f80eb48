// What each top-level part of a program mentions, and whether it could be made again unnoticed.
import type { NodePath } from '@babel/core';
import type { Binding } from '@babel/traverse';
import * as t from '@babel/types';
import { isJitFunction, isWritten, partOf, propertyName } from '../babel.ts';
import { aliasable } from '../passes/globals.ts';
import { contains, namesIn, type Mention, type Tree } from '../tree.ts';

/** A top-level statement, or one declarator of a top-level `var`. */
export interface Part {
  node: t.Statement | t.VariableDeclarator;
  /** The variable that it gives its only value. */
  binding?: Binding;
  /** If that value is a machine's logic. */
  machineId?: string;
  canBeMadeAgain?: boolean;
  names: Mention[];
}

export const partsOf = (program: NodePath<t.Program>, roles: Tree['roles']): Part[] =>
  program.get('body').flatMap((statement): Part[] => {
    if (!statement.isVariableDeclaration())
      return [{ node: statement.node, names: namesIn(statement) }];
    return statement.get('declarations').map((path) => {
      const binding = program.scope.getBinding((path.node.id as t.Identifier).name);
      const isOnlyValue = binding?.constant && path.node.init;
      return {
        node: path.node,
        binding: isOnlyValue ? binding : undefined,
        machineId: isOnlyValue ? roles.get(binding.identifier.name)?.machineId : undefined,
        canBeMadeAgain: !!isOnlyValue && canBeMadeAgain(binding, roles),
        names: namesIn(path),
      };
    });
  });

function isPrimitive(node: t.Node | null): boolean {
  if (t.isUnaryExpression(node)) return isPrimitive(node.argument);
  return t.isLiteral(node) && !t.isRegExpLiteral(node) && !t.isTemplateLiteral(node);
}

function isCalled(use: NodePath, roles: Tree['roles']): boolean {
  const { key, parent, parentPath } = use;
  if (t.isConditionalExpression(parent) && key !== 'test') return isCalled(parentPath!, roles);
  if (!t.isCallExpression(parent)) return false;
  return key === 'callee' || !!roles.get((parent.callee as t.Identifier).name)?.onlyCalls;
}

/** `table[key]`, for its value. A name after a dot could be that of a method. */
function isLookedUp({ key, parentPath }: NodePath, table: t.Node): boolean {
  if (key !== 'object' || !parentPath?.isMemberExpression()) return false;
  const { node } = parentPath;
  const keys = t.isObjectExpression(table) ? table.properties.map(propertyName) : ['length'];
  if (!node.computed && !keys.includes(propertyName(node))) return false;
  return !isWritten(parentPath) && parentPath.key !== 'callee';
}

function isFlatTable(node: t.Node): boolean {
  if (t.isArrayExpression(node)) return node.elements.every(isPrimitive);
  return (
    t.isObjectExpression(node) &&
    node.properties.every((it) => t.isObjectProperty(it) && !it.computed && isPrimitive(it.value))
  );
}

/** The JIT loses a variable each time that it compiles a `var` with no value. */
const wouldLeak = (fn: t.Node): boolean =>
  isJitFunction(fn) && contains(fn, (node) => t.isVariableDeclarator(node) && !node.init);

/**
 * Is a second copy of its value sure to pass for the first? A function or a table that is handed
 * on might be kept, compared or changed, so it is not.
 */
function canBeMadeAgain(binding: Binding, roles: Tree['roles']): boolean {
  const init = partOf(binding.path, 'init');
  const { node } = init;
  const uses = binding.referencePaths;
  if (roles.get(binding.identifier.name)?.isMethod || isPrimitive(node) || aliasable(init))
    return true;
  if (isFlatTable(node)) return uses.every((use) => isLookedUp(use, node));
  return (
    t.isFunction(node) &&
    !('id' in node && node.id) &&
    !wouldLeak(node) &&
    uses.every((use) => isCalled(use, roles))
  );
}
