// The quick way through a tree of plain JavaScript. A build goes through its program some sixty times.
import * as t from '@babel/types';

const BEYOND_JAVASCRIPT =
  /^(decorators|implements|mixins|predicate|returnType|variance|(superT|t)ype\w+)$/;

/** The fields of each kind of node that hold others. Looking for one that is never there is slow. */
export const PARTS = new Map(
  Object.entries(t.VISITOR_KEYS).map(([type, keys]) => [
    type,
    keys.filter((key) => !BEYOND_JAVASCRIPT.test(key)),
  ]),
);

export type Part = t.Node | (t.Node | null)[] | null;

/** Leaves out what is within the node. */
export const SKIP = Symbol();
export const STOP = Symbol();

/** Visits a node before its parts, as those are afterwards. True if it was stopped. */
export function walk(node: t.Node, visit: (node: t.Node) => unknown): boolean {
  const { type } = node;
  const order = visit(node);
  if (order === SKIP || order === STOP || type === 'Identifier') return order === STOP;
  const keys = PARTS.get(type)!;
  for (let at = 0; at < keys.length; at++) {
    const part = node[keys[at] as never] as Part;
    if (!Array.isArray(part)) {
      if (part && walk(part, visit)) return true;
      continue;
    }
    for (let index = 0; index < part.length; index++)
      if (part[index] && walk(part[index]!, visit)) return true;
  }
  return false;
}
