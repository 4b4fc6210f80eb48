// Which values a call may change.
import type { NodePath } from '@babel/core';
import * as t from '@babel/types';
import { nodesIn, propertyName, writeTarget } from './babel.ts';

/** In how many places the program writes to each property. All computed ones count as `undefined`. */
export type Written = Map<string | undefined, number>;

export function findWrittenProperties(program: t.Node): Written {
  const written: Written = new Map();
  for (const write of nodesIn(program, (it) => t.isMemberExpression(writeTarget(it)))) {
    const name = propertyName(writeTarget(write)!);
    written.set(name, (written.get(name) ?? 0) + 1);
  }
  return written;
}

export function callMayChange(target: NodePath, written: Written): boolean {
  if (!target.isIdentifier()) return written.has(propertyName(target.node));
  const binding = target.scope.getBinding(target.node.name);
  const owner = binding?.scope.getFunctionParent()?.block;
  return !!binding?.constantViolations.some((it) => it.getFunctionParent()?.node !== owner);
}
