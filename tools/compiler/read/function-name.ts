import type { NodePath } from '@babel/traverse';
import * as t from '@babel/types';

/** A function's `name`. One that it takes from where it stands would be lost inside a call. */
export function functionName({ node, parent }: NodePath<t.Function>): string {
  if ('id' in node && node.id) return node.id.name;
  const holder = t.isObjectMethod(node) ? node : parent;
  const { key, id, left, computed } = holder as unknown as Partial<Record<string, t.Node>>;
  const name = computed ? undefined : (key ?? id ?? (t.isAssignmentExpression(holder) && left));
  if (!name) return '';
  if (t.isStringLiteral(name)) return name.value;
  return t.isIdentifier(name) ? name.name : '';
}
