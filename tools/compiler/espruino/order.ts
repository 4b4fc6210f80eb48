// Which of two nodes comes first. Their own positions stop telling once a step has moved them.
import * as t from '@babel/types';
import { childrenOf } from '../children.ts';
import { perProgram } from './scopes.ts';

/** Of the program around a scope, as it is when this is first asked. */
export const orderIn = perProgram(({ block }) => {
  const starts = new Map<t.Node, number>();
  t.traverseFast(block, (node) => void starts.set(node, starts.size));
  const startOf = (node: t.Node): number => starts.get(node)!;
  /** Just after its last part. */
  function endOf(node: t.Node): number {
    const last = childrenOf(node).at(-1);
    return last ? endOf(last) : startOf(node) + 1;
  }
  return { startOf, endOf };
});
