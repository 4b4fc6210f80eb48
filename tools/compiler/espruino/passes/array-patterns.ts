// `[x, y]` has to ask its value whether it can be iterated, and how. That costs more than the rest
// of a small function, so where the types show an array, it becomes `{ 0: x, 1: y }`.
import * as t from '@babel/types';
import { isDeclaredArray } from '../babel.ts';
import type { Step } from '../tree.ts';

export const indexArrayPatterns: Step = (tree) => {
  // Babel does better with `[x, y] = [1, 2]`, for which it makes no array.
  const unpacked = new Set<t.Node>();
  t.traverseFast(tree.node, (node) => {
    if (t.isVariableDeclarator(node) && t.isArrayExpression(node.init)) unpacked.add(node.id);
    if (!t.isArrayPattern(node) || !isDeclaredArray(node)) return;
    if (unpacked.has(node) || t.isRestElement(node.elements.at(-1))) return;
    const properties = node.elements.flatMap((item, at) => {
      const key = { ...t.numericLiteral(at), extra: { isArrayIndex: true } };
      return item ? t.objectProperty(key, item as t.PatternLike) : [];
    });
    Object.assign(node, { type: 'ObjectPattern', properties, elements: undefined });
  });
};
