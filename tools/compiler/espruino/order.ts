// Which of two nodes comes first. Their own positions stop telling once a step has moved them.
import type { Scope } from '@babel/traverse';
import * as t from '@babel/types';
import { isCall } from './babel.ts';
import { PARTS, SKIP, STOP, walk, type Part } from '../walk.ts';

export class Order {
  readonly #starts = new Map<t.Node, number>();
  readonly #firstCalls = new Map<t.Node, number>();

  constructor(program: t.Node) {
    walk(program, (node) => void this.#starts.set(node, this.#starts.size));
  }

  startOf(node: t.Node): number {
    return this.#starts.get(node)!;
  }

  /** Just after its last part. */
  endOf(node: t.Node): number {
    let last: t.Node | null | undefined;
    for (const key of PARTS.get(node.type)!) {
      const part = node[key as never] as Part;
      last = (Array.isArray(part) ? part.findLast((it) => !!it) : part) ?? last;
    }
    return last ? this.endOf(last) : this.startOf(node) + 1;
  }

  /** Where `body` first gives other code a turn, by calling it or by returning to it. */
  firstCallIn(body: t.Node): number {
    if (!this.#firstCalls.has(body)) {
      this.#firstCalls.set(body, Infinity);
      walk(body, (node) => {
        if (t.isFunction(node)) return SKIP;
        if (!isCall(node) && !t.isReturnStatement(node)) return undefined;
        this.#firstCalls.set(body, this.startOf(node));
        return STOP;
      });
    }
    return this.#firstCalls.get(body)!;
  }
}

const known = new WeakMap<Scope, Order>();

/** Of the program around `scope`, as it is when this is first asked. */
export function orderIn(scope: Scope): Order {
  const program = scope.getProgramParent();
  if (!known.has(program)) known.set(program, new Order(program.block));
  return known.get(program)!;
}
