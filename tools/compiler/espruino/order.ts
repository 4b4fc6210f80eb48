// Which of two nodes comes first. Their own positions stop telling once a step has moved them.
import * as t from '@babel/types';
import { childrenOf } from '../children.ts';
import { executedNodes, isCall } from './babel.ts';
import { perProgram } from './scopes.ts';

class Order {
  readonly #starts = new Map<t.Node, number>();

  constructor(program: t.Node) {
    t.traverseFast(program, (node) => void this.#starts.set(node, this.#starts.size));
  }

  startOf(node: t.Node): number {
    return this.#starts.get(node)!;
  }

  /** Just after its last part. */
  endOf(node: t.Node): number {
    const last = childrenOf(node).at(-1);
    return last ? this.endOf(last) : this.startOf(node) + 1;
  }

  /** Where `body` first gives other code a turn, by calling it or by returning to it. */
  firstCallIn(body: t.Node): number {
    const first = executedNodes(body).find((it) => isCall(it) || t.isReturnStatement(it));
    return first ? this.startOf(first) : Infinity;
  }
}

/** Of the program around a scope, as it is when this is first asked. */
export const orderIn = perProgram(({ block }) => new Order(block));
