import { Hub, NodePath, type Scope } from '@babel/traverse';
import * as t from '@babel/types';
import type { Faults } from './faults.ts';

/** A pass may have put one node in two places, and each place needs a path of its own. */
export function copySharedNodes(file: t.File): void {
  const seen = new Set<t.Node>();
  const own = (node: t.Node): t.Node =>
    seen.has(node) ? t.cloneNode(node) : (seen.add(node), node);
  t.traverseFast(file, (node) => {
    const parts = node as unknown as Record<string, t.Node | (t.Node | null)[] | undefined>;
    for (const key of t.VISITOR_KEYS[node.type]) {
      const part = parts[key];
      if (Array.isArray(part)) part.forEach((it, index) => (part[index] = it && own(it)));
      else if (part) parts[key] = own(part);
    }
  });
}

export const pathFor = (where: object): NodePath =>
  (NodePath.get as (options: object) => NodePath)(where).setContext();

/** The path of a program, with its scopes resolved. Babel must have no paths yet for its nodes. */
export function withScopes(file: t.File, faults?: Faults): NodePath<t.Program> {
  copySharedNodes(file);
  const hub = Object.assign(new Hub(), { faults });
  return pathFor({ hub, parent: file, container: file, key: 'program' }) as NodePath<t.Program>;
}

/** All that scopes and paths depend on, as a list that is quick to compare. */
export function outlineOf(node: t.Node, outline: unknown[] = []): unknown[] {
  const fields = node as unknown as Record<string, t.Node | (t.Node | null)[] | undefined>;
  outline.push(node, fields.name ?? fields.kind ?? node.type);
  for (const key of t.VISITOR_KEYS[node.type]) {
    const part = fields[key];
    if (Array.isArray(part)) part.forEach((it) => it && outlineOf(it, outline));
    else if (part && (fields.computed || (key !== 'key' && key !== 'property')))
      outlineOf(part, outline);
    outline.push(key);
  }
  return outline;
}

/** Works something out once for each resolving of the program's scopes. */
export function perProgram<T>(find: (program: Scope) => T): (scope: Scope) => T {
  const known = new WeakMap<Scope, T>();
  return (scope) => {
    const program = scope.getProgramParent();
    return known.get(program) ?? known.set(program, find(program)).get(program)!;
  };
}
