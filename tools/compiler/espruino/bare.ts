// The code that needs no safe forms, whatever its types.
import type { NodePath } from '@babel/core';
import * as t from '@babel/types';
import { propertyName } from './babel.ts';

/** The variables in which a compiled chart keeps its own tables and states. The others may hold the user's values. */
const CHARTS_OWN = /^\$(a|on|always|records|was|leaf|leaves|active|picked|(in|restore)[\d_]+)$/;

function isChartsOwn(node: t.Node): boolean {
  // The user's code is given the system, and the variables that a chart keeps in its actor.
  if (t.isMemberExpression(node))
    return !/^\$(system|own_)/.test(propertyName(node) ?? '') && isChartsOwn(node.object);
  if (t.isCallExpression(node)) return isChartsOwn(node.callee);
  if (t.isUpdateExpression(node)) return isChartsOwn(node.argument);
  if (t.isBinaryExpression(node) || t.isAssignmentExpression(node))
    return isChartsOwn(node.left) || (node.operator === '|' && isChartsOwn(node.right));
  return t.isIdentifier(node) && CHARTS_OWN.test(node.name);
}

/** Is it code that was written for Espruino: the chart runtime, or what a chart does with its own variables? */
export function isBare(path: NodePath): boolean {
  const { body } = path.scope.getProgramParent().block as t.Program;
  const isDeclaredBare = (node: t.Node): boolean => !!node.extra?.isBare;
  return (
    (isChartsOwn(path.node) && body.some(isDeclaredBare)) ||
    !!path.find(({ node }) => isDeclaredBare(node))
  );
}
