// In a program that has a Map, a Set or an iterator, not everything that is iterated can be indexed.
import type { NodePath } from '@babel/core';
import * as t from '@babel/types';
import { LIST, STRING } from '../../types/kinds.ts';
import { globalName, isCall } from '../babel.ts';
import { contains, pathsIn } from '../tree.ts';
import { TYPED_ARRAYS } from '../built-ins.ts';
import { isOnly } from '../infer.ts';
import { stepThrough } from '../passes/loops.ts';
import { callLibrary, fromLibrary, type Part } from './link.ts';

const nameOf = (part: Part): string => fromLibrary(part).name;

const MAKERS: Part[] = [
  'SuppliedMap',
  'SuppliedSet',
  'listKeys',
  'listValues',
  'listEntries',
  'matchAll',
];

const TAKERS = new Set([nameOf('indexable'), nameOf('copy'), ...TYPED_ARRAYS]);

const isList = (path: NodePath): boolean => isOnly(path, LIST | STRING);

const takesItems = (node: t.Node): boolean =>
  t.isForOfStatement(node) ||
  (isCall(node) && t.isIdentifier(node.callee) && TAKERS.has(node.callee.name));

export function supplyIteration(program: NodePath<t.Program>): void {
  const makers = MAKERS.map(nameOf);
  const isNeeded = contains(
    program.node,
    (node) => t.isIdentifier(node) && makers.includes(node.name),
  );
  if (!isNeeded) return;
  // From the inside out, so that no change moves a node that is still to come.
  for (const path of pathsIn(program, takesItems).reverse()) {
    if (path.isForOfStatement()) {
      if (!isList(path.get('right'))) stepThrough(path);
      continue;
    }
    const call = path as NodePath<t.CallExpression>;
    const name = globalName(call.get('callee'));
    const [items] = call.get('arguments');
    if (!name || !items || isList(items)) continue;
    if (name === nameOf('indexable')) call.node.callee = fromLibrary('firstOf');
    else if (name === nameOf('copy')) call.node.callee = fromLibrary('listOf');
    else if (t.isNewExpression(path.node))
      call.node.arguments[0] = callLibrary('firstOf', [items.node]);
  }
}
