// Terser writes out a function that has one caller. The library's quick paths count on their slow
// ones being functions of their own, since Espruino reads through all that it skips.
import * as t from '@babel/types';
import { nodesIn, sizeOf } from '../babel.ts';
import type { Step } from '../tree.ts';
import { isLibrary } from '../polyfills/link.ts';

/** In syntax nodes. */
const LARGEST_WRITTEN_OUT = 40;

export const keepLibraryApart: Step = ({ node: program }) => {
  const large = program.body
    .flatMap((it): t.Node[] => (t.isVariableDeclaration(it) ? it.declarations : [it]))
    .filter((it) => 'id' in it && it.id && isLibrary(it.id) && sizeOf(it) > LARGEST_WRITTEN_OUT)
    .flatMap((it) => Object.keys(t.getOuterBindingIdentifiers(it)));
  for (const call of nodesIn(program, t.isCallExpression))
    if (t.isIdentifier(call.callee) && large.includes(call.callee.name))
      t.addComment(call, 'leading', '@__NOINLINE__');
};
