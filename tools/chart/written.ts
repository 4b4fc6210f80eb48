// Lists the fields of a module's object literals, any of which may be part of a chart.
import * as t from '@babel/types';
import type { Written } from './locate.ts';

function keyOf({ key, computed }: t.ObjectProperty | t.ObjectMethod): string | null {
  if (t.isStringLiteral(key) || t.isNumericLiteral(key)) return String(key.value);
  return !computed && t.isIdentifier(key) ? key.name : null;
}

function textOf(node: t.Node): string | undefined {
  if (t.isStringLiteral(node)) return node.value;
  const isPlain = t.isTemplateLiteral(node) && !node.expressions.length;
  return isPlain ? node.quasis[0].value.cooked : undefined;
}

/** A bundler may have made it `(0, xstate.createMachine)`. */
function isCreateMachine(callee: t.Node): boolean {
  if (t.isSequenceExpression(callee)) return callee.expressions.some(isCreateMachine);
  const name = t.isMemberExpression(callee) ? callee.property : callee;
  return t.isIdentifier(name, { name: 'createMachine' });
}

export function writtenIn(tree: t.Node, placeOf: (node: t.Node) => string | undefined): Written[] {
  const all: Written[] = [];

  function note(node: t.Node, keys: Written['keys'], root: t.Node, value?: string): void {
    const at = placeOf(node);
    if (at) all.push({ keys, value, at, within: placeOf(root) ?? at });
  }

  function visit(node: t.Node, keys: Written['keys'], root?: t.Node): void {
    const value = textOf(node);
    if (value !== undefined) return root && note(node, keys, root, value);
    if (t.isObjectProperty(node) || t.isObjectMethod(node)) {
      if (root) keys = [...keys, keyOf(node)];
      const inner = t.isObjectProperty(node) ? node.value : node.body;
      // A number is never a state, and a table may hold thousands.
      if (root && textOf(inner) === undefined && !t.isNumericLiteral(inner)) note(node, keys, root);
      return visit(inner, keys, root);
    }
    if (t.isArrayExpression(node))
      return node.elements.forEach((item, at) => item && visit(item, [...keys, `${at}`], root));
    if (t.isObjectExpression(node)) root ??= node;
    if (t.isCallExpression(node) && isCreateMachine(node.callee)) [keys, root] = [[], undefined];
    for (const key of t.VISITOR_KEYS[node.type]) {
      const children = [node[key as keyof t.Node]].flat() as unknown as (t.Node | null)[];
      for (const child of children) if (child) visit(child, keys, root);
    }
  }

  visit(tree, []);
  return all;
}
