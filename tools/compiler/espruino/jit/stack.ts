// Compiled code keeps each name that it mentions on the processor's stack, under its working values.
import * as t from '@babel/types';
import { isKey } from '../babel.ts';
import { childrenOf } from '../../children.ts';

/** Past this depth the JIT forgets what each slot holds, and a call crashes the board. */
export const STACK_SLOTS = 64;
/** A method, its object and the pointer to its arguments. */
const CALL_SLOTS = 3;

function workingSlots(node: t.Node): number {
  const own = t.isCallExpression(node)
    ? CALL_SLOTS + node.arguments.length
    : +(t.isExpression(node) || t.isVariableDeclarator(node));
  return own + Math.max(0, ...childrenOf(node).map(workingSlots));
}

/** An upper bound on the slots that `body` needs. */
export function slotsFor(body: t.Node): number {
  const names = new Set<string>();
  t.traverse(body, (node, ancestors) => {
    if (t.isIdentifier(node) && !isKey(ancestors.at(-1)) && node.name !== 'undefined')
      names.add(node.name);
  });
  return names.size + workingSlots(body);
}
