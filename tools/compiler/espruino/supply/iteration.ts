// In a program that has a Map, a Set or an iterator, not everything that is iterated can be indexed.
import type { NodePath } from '@babel/core';
import { rewrite, visiting } from '../tree.ts';
import { TYPED_ARRAYS } from '../built-ins.ts';
import { globalName, provenKind } from '../kinds.ts';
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

export function supplyIteration(code: string): string {
  if (!MAKERS.some((part) => code.includes(nameOf(part)))) return code;
  const isList = (path: NodePath): boolean => !!provenKind(path);
  return rewrite(
    code,
    visiting({
      ForOfStatement: (loop) => void (isList(loop.get('right')) || stepThrough(loop)),
      CallExpression(call) {
        const name = globalName(call.get('callee'));
        const [items] = call.get('arguments');
        if (name === nameOf('indexable') && !isList(items))
          call.node.callee = fromLibrary('firstOf');
        if (name === nameOf('copy') && !isList(items)) call.node.callee = fromLibrary('listOf');
      },
      NewExpression(path) {
        const [items] = path.get('arguments');
        if (!TYPED_ARRAYS.has(globalName(path.get('callee')) ?? '') || !items || isList(items))
          return;
        path.node.arguments[0] = callLibrary('firstOf', [items.node]);
      },
    }),
  );
}
