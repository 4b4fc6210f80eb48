// A minifier counts characters and trusts the standard. This pass counts tokens and knows Espruino.
import type { NodePath } from '@babel/core';
import * as t from '@babel/types';
import { isThisOrArguments, ownProperties, propertyName, writeTarget } from '../babel.ts';
import { nowAt } from '../faults.ts';
import { anyNode, contains, pathsIn, type Step } from '../tree.ts';
import { findWrittenProperties } from '../writes.ts';
import { mendAssignment } from './assignments.ts';
import { holdTemporary } from './temporaries.ts';

const isPlainField = (node: t.Node): boolean =>
  t.isMemberExpression(node, { computed: false }) && t.isIdentifier(node.object);

/** `a.b = a.b + 1` looks `a.b` up twice. */
function updateInPlace(node: t.AssignmentExpression): void {
  const { operator, left, right } = node;
  if (operator !== '=' || !isPlainField(left) || !t.isBinaryExpression(right)) return;
  if (!/^([-+*/%&|^]|<<|>>>?)$/.test(right.operator) || !t.isNumericLiteral(right.right)) return;
  if (t.isNodesEquivalent(left, right.left))
    Object.assign(node, { operator: `${right.operator}=`, right: right.right });
}

/** The last statement of a function, without a `return` that gives nothing. */
function withoutReturn(last: t.Statement): t.Statement {
  if (t.isBlockStatement(last)) last.body.push(...last.body.splice(-1).map(withoutReturn));
  if (t.isIfStatement(last)) {
    last.consequent = withoutReturn(last.consequent);
    last.alternate &&= withoutReturn(last.alternate);
  }
  if (!t.isReturnStatement(last) || !last.argument) return last;
  const steps = t.isSequenceExpression(last.argument) ? last.argument.expressions : [last.argument];
  const result = steps.at(-1);
  if (!t.isUnaryExpression(result, { operator: 'void' })) return last;
  const effects = [...steps.slice(0, -1), result.argument];
  return t.expressionStatement(effects.length > 1 ? t.sequenceExpression(effects) : effects[0]);
}

/** `!0`, `!1` and `void 0` are two tokens each, where the words are one. */
function useKeyword(path: NodePath<t.UnaryExpression>): void {
  const { operator, argument } = path.node;
  if (!t.isNumericLiteral(argument)) return;
  if (operator === '!') path.replaceWith(t.booleanLiteral(!argument.value));
  if (operator === 'void') path.replaceWith(t.identifier('undefined'));
}

type KeywordFunction = t.FunctionDeclaration | t.FunctionExpression;

function needsFunctionKeyword(path: NodePath<KeywordFunction>): boolean {
  const { node, parent } = path;
  if (node.async || node.generator || (t.isFunctionExpression(node) && node.id)) return true;
  const id = node.id ?? (t.isVariableDeclarator(parent) ? parent.id : writeTarget(parent));
  const binding = t.isIdentifier(id) ? path.parentPath.scope.getBinding(id.name) : undefined;
  const uses = [path, ...(binding?.referencePaths ?? [])];
  const isClass = (use: NodePath): boolean =>
    (use.key === 'callee' && t.isNewExpression(use.parent)) ||
    t.isBinaryExpression(use.parent, { operator: 'instanceof' }) ||
    /^(prototype|constructor)$/.test(propertyName(use.parent) ?? '');
  return contains(node.body, isThisOrArguments) || uses.some(isClass);
}

function toArrow({ params, body }: KeywordFunction): t.Expression {
  const [first] = body.body;
  const result = !body.directives.length && t.isReturnStatement(first) && first.argument;
  return t.arrowFunctionExpression(params, (body.body.length === 1 && result) || body);
}

/** In the first clause of a `for`, Espruino takes any `in` for that of `for…in`. */
function moveInOutOfFor(path: NodePath<t.ForStatement>): void {
  const { init } = path.node;
  if (!init || !contains(init, (it) => t.isBinaryExpression(it, { operator: 'in' }))) return;
  path.node.init = null;
  path.insertBefore(t.isExpression(init) ? t.expressionStatement(init) : init);
}

function toArrows(program: t.Program, arrows: Set<t.Node>): void {
  t.traverseFast(program, (node) => {
    if (t.isFunctionExpression(node) && arrows.has(node)) Object.assign(node, toArrow(node));
    if (!t.isProgram(node) && !t.isBlockStatement(node)) return;
    // Declarations become variables at the top of their scope, since Espruino hoists nothing.
    const variables = node.body
      .filter((it) => t.isFunctionDeclaration(it))
      .map((fn) => {
        const { id, params, body, generator, async } = fn;
        const value = arrows.has(fn)
          ? toArrow(fn)
          : t.functionExpression(null, params, body, generator, async);
        return t.variableDeclarator(id!, value);
      });
    if (!variables.length) return;
    const others = node.body.filter((it) => !t.isFunctionDeclaration(it));
    node.body = [t.variableDeclaration('var', variables), ...others];
  });
}

const isKeywordFunction = (node: t.Node): node is KeywordFunction =>
  t.isFunctionDeclaration(node) || t.isFunctionExpression(node);

export const peephole: Step = (tree) => {
  t.traverseFast(tree.node, (node) => {
    if (t.isAssignmentExpression(node)) updateInPlace(node);
    if (t.isFunction(node) && t.isBlockStatement(node.body)) withoutReturn(node.body);
  });
  const written = findWrittenProperties(tree.node);
  const properties = ownProperties(tree.node);
  const program = tree.path;
  const arrows = pathsIn(program, isKeywordFunction).filter((it) => !needsFunctionKeyword(it));
  const nodes = new Set(arrows.map(({ node }) => node));
  // From the inside out, so that no change moves a node that is still to come.
  for (const path of pathsIn(program, anyNode).reverse()) {
    nowAt(path);
    if (path.isMemberExpression()) holdTemporary(path, properties);
    else if (path.isUnaryExpression()) useKeyword(path);
    else if (path.isAssignmentExpression()) mendAssignment(path, written, tree);
    else if (path.isForStatement()) moveInOutOfFor(path);
  }
  toArrows(tree.node, nodes);
};
