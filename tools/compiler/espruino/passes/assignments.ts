// Espruino's assignments go wrong when the right side, or a function that it calls, changes the left.
import type { NodePath } from '@babel/core';
import * as t from '@babel/types';
import { STRING, TYPED_ARRAY } from '../../types/kinds.ts';
import {
  executedNodes,
  globalName,
  isCall,
  mayAct,
  partOf,
  propertyName,
  usesOf,
  writesTo,
  writeTarget,
} from '../babel.ts';
import { isOnly, mayBe } from '../infer.ts';
import { pathsIn, type Tree } from '../tree.ts';
import { callMayChange, type Written } from '../writes.ts';

type Assignment = NodePath<t.AssignmentExpression>;

/** Its `a += f()` reads `a` after the call, and its `a = a + f()` before, as it should. */
function readsLate(path: Assignment, written: Written): boolean {
  const { left, right } = path.node;
  const mayChange = executedNodes(right).some(isCall) && callMayChange(path.get('left'), written);
  return mayChange || writesTo(right, left);
}

/** Its `s += t` grows the string itself, though an expression may be halfway through using it. */
function growsSharedText(path: Assignment): boolean {
  const { operator, left } = path.node;
  if (operator !== '+=' || !t.isIdentifier(left) || !mayBe(path.get('left'), STRING)) return false;
  const binding = path.scope.getBinding(left.name);
  const owner = path.getFunctionParent()?.node;
  const isOwn = binding && usesOf(binding).every((it) => it.getFunctionParent()?.node === owner);
  const user = path.findParent((it) => !/^(Logical|Conditional|Sequence)Expression$/.test(it.type));
  return !isOwn || !user!.isStatement();
}

/** The chart runtime and the contexts have all their keys from the start. */
const isRuntimes = (member: t.MemberExpression, tree: Tree): boolean =>
  tree.isRuntimes(propertyName(member)) ||
  !!tree.roles.get((member.object as t.Identifier).name)?.isContext;

const isBuiltIn = (callee: NodePath, { linked }: Tree): boolean =>
  !!globalName(callee) || linked.has((callee.node as t.Identifier).name);

/** Its `o.x = f()` adds the key a second time if `f` adds it. */
function mayAddTwice(path: Assignment, written: Written, tree: Tree): boolean {
  const { left, right } = path.node;
  if (!t.isMemberExpression(left) || isOnly(partOf(path, 'left.object'), TYPED_ARRAY)) return false;
  const name = propertyName(left);
  const isSame = (node: t.Node | undefined): boolean =>
    t.isMemberExpression(node) &&
    propertyName(node) === name &&
    (!!name || t.isNodesEquivalent(node.object, left.object));
  if (executedNodes(right).some((node) => isSame(writeTarget(node)))) return true;
  if (isRuntimes(left, tree) || (name !== undefined && written.get(name)! < 2)) return false;
  const calls = new Set(executedNodes(right).filter(isCall));
  return pathsIn(path.get('right'), (node) => calls.has(node as t.CallExpression)).some(
    (call) => !isBuiltIn(partOf(call, 'callee'), tree),
  );
}

/** Works out the object, the key and the value, and only then assigns. */
function assignLast(path: Assignment, written: Written): void {
  const { node, scope } = path;
  const left = path.get('left') as NodePath<t.MemberExpression>;
  const steps: t.Expression[] = [];
  const hold = (value: t.Expression): t.Identifier => {
    const id = scope.generateDeclaredUidIdentifier('held');
    steps.push(t.assignmentExpression('=', id, value));
    return t.cloneNode(id);
  };
  for (const key of ['object', 'property'] as const) {
    if (key === 'property' && !left.node.computed) break;
    const part = partOf(left, key);
    const isSteady =
      part.isIdentifier() && !callMayChange(part, written) && !writesTo(node.right, part.node);
    if (!isSteady && !part.isLiteral() && !part.isThisExpression())
      left.node[key] = hold(part.node as t.Expression);
  }
  const last = t.assignmentExpression('=', node.left, hold(node.right));
  path.replaceWith(t.sequenceExpression([...steps, last]));
}

export function mendAssignment(path: Assignment, written: Written, tree: Tree): void {
  const { operator, left, right } = path.node;
  if (operator === '=') {
    if (mayAddTwice(path, written, tree)) assignLast(path, written);
    return;
  }
  // A target with effects of its own cannot be written twice.
  if (executedNodes(left).some(mayAct)) return;
  if (!readsLate(path, written) && !growsSharedText(path)) return;
  const whole = t.binaryExpression(operator.slice(0, -1) as '+', t.cloneNode(left as never), right);
  Object.assign(path.node, { operator: '=', right: whole });
  if (t.isMemberExpression(left) && writesTo(right, left)) assignLast(path, written);
}
