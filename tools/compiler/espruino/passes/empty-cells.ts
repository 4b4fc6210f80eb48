// A grid is mostly empty, so `row.forEach((cell) => cell && …)` mostly pays for calls that do nothing.
// Espruino is first asked whether any cell is set, and where it can, the function becomes a loop.
import { template, type NodePath } from '@babel/core';
import * as t from '@babel/types';
import { LIST, NULLISH } from '../../types/kinds.ts';
import { partOf, propertyName, truthOf } from '../babel.ts';
import { isOnly } from '../infer.ts';
import { fromLibrary } from '../polyfills/link.ts';
import { Resizing } from '../polyfills/resizing.ts';
import type { Step } from '../tree.ts';
import { fitsInLoop, loopOver } from './visit-as-loop.ts';
import { js } from '../../build.ts';

/** Whether `node` is truthy when the item `name` is not. Undefined if that takes more than a look at it. */
const truthIfEmpty = (node: t.Node, name: string): boolean | undefined =>
  truthOf(node, (it) =>
    t.isIdentifier(it, { name }) ? false : t.isBooleanLiteral(it) ? it.value : undefined,
  );

/** The same, for what a function's statements return. */
function resultOf([first, ...rest]: t.Statement[], item: string): boolean | undefined {
  if (!first) return false;
  if (t.isBlockStatement(first)) return resultOf([...first.body, ...rest], item);
  if (t.isReturnStatement(first))
    return first.argument ? truthIfEmpty(first.argument, item) : false;
  if (t.isExpressionStatement(first) && truthIfEmpty(first.expression, item) !== undefined)
    return resultOf(rest, item);
  const truth = t.isIfStatement(first) ? truthIfEmpty(first.test, item) : undefined;
  if (truth === undefined) return undefined;
  const { consequent, alternate } = first as t.IfStatement;
  return resultOf([(truth ? consequent : alternate) ?? [], rest].flat(), item);
}

/** What the call gives for a list of falsy items, if it then does nothing else. */
function resultIfEmpty(call: t.Node): string | undefined {
  if (!t.isCallExpression(call) || call.arguments.length !== 1) return undefined;
  const [{ callee }, [visit]] = [call, call.arguments];
  if (!t.isMemberExpression(callee)) return undefined;
  if (!t.isFunction(visit) || !t.isIdentifier(visit.params[0])) return undefined;
  const body = t.isExpression(visit.body) ? t.returnStatement(visit.body) : visit.body;
  const truth = resultOf([body], visit.params[0].name);
  const method = propertyName(callee);
  if (method === 'forEach' && truth !== undefined) return 'void 0';
  return truth !== undefined && method === (truth ? 'every' : 'some') ? `${truth}` : undefined;
}

/** Is it a `forEach` within a function, where a statement could stand? */
const standsAlone = (call: NodePath<t.CallExpression>): boolean =>
  propertyName(call.node.callee) === 'forEach' &&
  !!call.getFunctionParent() &&
  (t.isExpressionStatement(call.parent) || t.isArrowFunctionExpression(call.parent));

/** Judges the program as it is. What it gives makes the change. */
function plan(call: NodePath<t.CallExpression>, resizing: Resizing): () => void {
  const [list, visit] = [partOf(call, 'callee.object'), partOf(call, 'arguments.0')];
  if (!isOnly(list, LIST | NULLISH)) return () => {};
  const empty = template.expression.ast(resultIfEmpty(call.node)!);
  const isAnySet =
    list.isIdentifier() && js`${t.cloneNode(list.node)}.some(${fromLibrary('isTruthy')})`;
  if (!standsAlone(call) || !fitsInLoop(visit) || resizing.mayCallResize(list, visit))
    return () => isAnySet && call.replaceWith(t.conditionalExpression(isAnySet, call.node, empty));
  return () => {
    const loop = t.blockStatement(loopOver(list.node, visit));
    const block = isAnySet ? t.blockStatement([t.ifStatement(isAnySet, loop)]) : loop;
    (call.key === 'body' ? call : call.parentPath).replaceWith(block);
  };
}

/** Takes lowered code, which has no default parameters, no `async` and no `let`. */
export const skipEmptyCells: Step = (tree) => {
  const calls = tree.find<t.CallExpression>((node) => !!resultIfEmpty(node));
  if (!calls.length) return;
  const resizing = new Resizing(tree.path);
  for (const change of calls.map((call) => plan(call, resizing)).reverse()) change();
};
