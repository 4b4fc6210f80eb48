// Terser writes out a function that has one caller. The library's quick paths count on their slow
// ones being functions of their own, since Espruino reads through all that it skips.
import * as t from '@babel/types';
import { sizeOf } from '../babel.ts';
import type { Step } from '../tree.ts';
import { isLibrary } from '../polyfills/link.ts';

/** In syntax nodes. */
const LARGEST_WRITTEN_OUT = 40;

export const keepLibraryApart: Step = ({ node: program }) => {
  const large = new Set<string>();
  for (const statement of program.body) {
    const parts = t.isVariableDeclaration(statement) ? statement.declarations : [statement];
    for (const part of parts) {
      const id = 'id' in part ? part.id : undefined;
      if (t.isIdentifier(id) && isLibrary(id) && sizeOf(part) > LARGEST_WRITTEN_OUT)
        large.add(id.name);
    }
  }
  t.traverseFast(program, (node) => {
    if (t.isCallExpression(node) && t.isIdentifier(node.callee) && large.has(node.callee.name))
      t.addComment(node, 'leading', '@__NOINLINE__');
  });
};
