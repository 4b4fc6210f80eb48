// Which of two nodes comes first. Their own positions stop telling once a step has moved them.
import type { Scope } from '@babel/traverse';
import * as t from '@babel/types';
import { childrenOf } from '../children.ts';
import { isCall } from './babel.ts';

export class Order {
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
    let first = Infinity;
    t.traverseFast(body, (node) => {
      if (t.isFunction(node)) return t.traverseFast.skip;
      if (!isCall(node) && !t.isReturnStatement(node)) return undefined;
      first = this.startOf(node);
      return t.traverseFast.stop;
    });
    return first;
  }
}

const known = new WeakMap<Scope, Order>();

/** Of the program around `scope`, as it is when this is first asked. */
export function orderIn(scope: Scope): Order {
  const program = scope.getProgramParent();
  if (!known.has(program)) known.set(program, new Order(program.block));
  return known.get(program)!;
}
