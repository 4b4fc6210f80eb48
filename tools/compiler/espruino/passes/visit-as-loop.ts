// A turn of `for…of` costs half as much as a call, but it does not skip empty slots as `forEach` does.
import { template, type NodePath } from '@babel/core';
import type { Binding } from '@babel/traverse';
import * as t from '@babel/types';
import { WHOLE } from '../../types/kinds.ts';
import { contains, pathsIn } from '../tree.ts';
import { isSetBeforeUse } from './hot.ts';

/** In a loop, a variable keeps its value from one turn to the next. */
const startsAfresh = (local: Binding): boolean =>
  local.kind === 'param'
    ? local.constant
    : !!(local.path.node as t.VariableDeclarator).init && isSetBeforeUse(local);

const needsOwnCall = (node: t.Node): boolean =>
  t.isFunction(node) ||
  t.isLoop(node) ||
  t.isTryStatement(node) ||
  t.isDirective(node) ||
  t.isIdentifier(node, { name: 'arguments' });

export const fitsInLoop = (visit: NodePath): visit is NodePath<t.ArrowFunctionExpression> =>
  visit.isArrowFunctionExpression() &&
  visit.node.params.length < 3 &&
  !contains(visit.node.body, needsOwnCall) &&
  Object.values(visit.scope.bindings).every(startsAfresh);

/** Takes `visit` apart. It must do nothing for `undefined`, and leave the list's length alone. */
export function loopOver(list: t.Node, visit: NodePath<t.ArrowFunctionExpression>): t.Statement[] {
  const { scope, node } = visit;
  const [item, index] = node.params as t.Identifier[];
  for (const { node: use } of index ? scope.bindings[index.name].referencePaths : [])
    use.extra = { ...use.extra, kinds: WHOLE };
  for (const name of Object.keys(scope.bindings)) scope.rename(name);
  for (const exit of pathsIn(visit, t.isReturnStatement)) {
    const { argument } = exit.node;
    const steps = argument ? [t.expressionStatement(argument)] : [];
    exit.replaceWith(t.blockStatement([...steps, t.continueStatement()]));
  }
  const body = t.isExpression(node.body) ? t.expressionStatement(node.body) : node.body;
  if (!index) return template.statements.ast`for (var ${item} of ${list}) ${body}`;
  return template.statements.ast`
    var ${index} = -1;
    for (var ${item} of ${list}) { ${index.name}++; ${body} }`;
}
