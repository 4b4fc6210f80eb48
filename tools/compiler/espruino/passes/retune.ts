// A minifier counts characters and trusts the standard. This pass counts tokens and knows Espruino.
import type { NodePath } from '@babel/core';
import * as t from '@babel/types';
import {
  executedNodes,
  isCall,
  ownProperties,
  propertyName,
  rewrite,
  writesTo,
  writeTarget,
} from '../babel.ts';
import { callMayChange, findWrittenProperties, type Written } from '../writes.ts';
import { holdTemporary } from './temporaries.ts';

/** `!0`, `!1` and `void 0` are two tokens each, where the words are one. */
function spellOut(path: NodePath<t.UnaryExpression>): void {
  const { operator, argument } = path.node;
  if (!t.isNumericLiteral(argument)) return;
  if (operator === '!') path.replaceWith(t.booleanLiteral(!argument.value));
  if (operator === 'void') path.replaceWith(t.identifier('undefined'));
}

function needsFunctionKeyword(
  path: NodePath<t.FunctionDeclaration | t.FunctionExpression>,
): boolean {
  const { node, parent } = path;
  if (node.async || node.generator || (t.isFunctionExpression(node) && node.id)) return true;
  let needed = false;
  t.traverseFast(node.body, (inner) => {
    needed ||= t.isThisExpression(inner) || t.isIdentifier(inner, { name: 'arguments' });
  });
  const id = node.id ?? (t.isVariableDeclarator(parent) ? parent.id : writeTarget(parent));
  const binding = t.isIdentifier(id) ? path.parentPath.scope.getBinding(id.name) : undefined;
  const uses = [path, ...(binding?.referencePaths ?? [])];
  const isClass = (use: NodePath): boolean =>
    (use.key === 'callee' && t.isNewExpression(use.parent)) ||
    t.isBinaryExpression(use.parent, { operator: 'instanceof' }) ||
    propertyName(use.parent) === 'prototype' ||
    propertyName(use.parent) === 'constructor';
  return needed || uses.some(isClass);
}

function toArrow({ params, body }: t.FunctionDeclaration | t.FunctionExpression): t.Expression {
  const [first] = body.body;
  const result = !body.directives.length && t.isReturnStatement(first) && first.argument;
  return t.arrowFunctionExpression(params, (body.body.length === 1 && result) || body);
}

/** Espruino's `a += f()` reads `a` after the call, and its `a = a + f()` before, as it should. */
function readFirst(path: NodePath<t.AssignmentExpression>, written: Written): void {
  const { operator, left, right } = path.node;
  if (operator === '=' || !t.isExpression(left)) return;
  // A target with effects of its own cannot be written twice.
  if (executedNodes(left).some((node) => isCall(node) || writeTarget(node))) return;
  const mayChange = executedNodes(right).some(isCall) && callMayChange(path.get('left'), written);
  if (!mayChange && !writesTo(right, left)) return;
  const operation = operator.slice(0, -1) as t.BinaryExpression['operator'];
  path.node.operator = '=';
  path.node.right = t.binaryExpression(operation, t.cloneNode(left), right);
}

/** In the first clause of a `for`, Espruino takes any `in` for that of `for…in`. */
function moveInOutOfFor(path: NodePath<t.ForStatement>): void {
  const { init } = path.node;
  if (!init || !executedNodes(init).some((it) => t.isBinaryExpression(it, { operator: 'in' })))
    return;
  path.node.init = null;
  path.insertBefore(t.isExpression(init) ? t.expressionStatement(init) : init);
}

export function retune(code: string): string {
  let written: Written;
  let properties: Map<string, t.Node[]>;
  const ordered = rewrite(code, {
    Program({ node }) {
      written = findWrittenProperties(node);
      properties = ownProperties(node);
    },
    MemberExpression: (path) => holdTemporary(path, properties),
    UnaryExpression: spellOut,
    AssignmentExpression: (path) => readFirst(path, written),
    ForStatement: moveInOutOfFor,
  });
  return rewrite(ordered, {
    FunctionExpression(path) {
      if (!needsFunctionKeyword(path)) path.replaceWith(toArrow(path.node));
    },
    // Declarations become variables at the top of their scope, since Espruino hoists nothing.
    'Program|BlockStatement'(block: NodePath<t.Program | t.BlockStatement>) {
      const declarations = block.get('body').filter((it) => it.isFunctionDeclaration());
      if (!declarations.length) return;
      const variables = declarations.map((path) => {
        const { id, params, body, generator, async } = path.node;
        const value = needsFunctionKeyword(path)
          ? t.functionExpression(null, params, body, generator, async)
          : toArrow(path.node);
        return t.variableDeclarator(id!, value);
      });
      const others = block.node.body.filter((it) => !t.isFunctionDeclaration(it));
      block.node.body = [t.variableDeclaration('var', variables), ...others];
    },
  } as Parameters<typeof rewrite>[1]);
}
