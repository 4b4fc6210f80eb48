import * as t from '@babel/types';
import type MagicString from 'magic-string';
import { minify_sync, type CompressOptions } from 'terser';
import { currentMapChain } from '../../locations/map-chain.ts';
import { workingOn } from '../faults.ts';
import { print } from '../tree.ts';

const OPTIONS: CompressOptions = {
  passes: 2,
  // Keeps "jit".
  directives: false,
  // A function that is moved into another is parsed again at each call of that other.
  reduce_funcs: false,
  // Merging cases can put one after `default`.
  switches: false,
  // It would make `a == null` of two strict tests, which the text "null" passes on Espruino.
  comparisons: false,
  // A key that it worked out would become a name, and be shortened.
  properties: false,
  computed_props: false,
  negate_iife: false,
  // A statement that starts with a string needs brackets.
  lhs_constants: false,
};

/** Shrinks the code but keeps its names, so that a later complaint about it can be read. */
export function compress(code: string): string {
  const chain = currentMapChain();
  const result = workingOn(code, () =>
    minify_sync(code, {
      module: true,
      ecma: 2020,
      mangle: false,
      compress: OPTIONS,
      format: { comments: false },
      sourceMap: !!chain && { asObject: true },
    }),
  );
  chain?.note(code, result.code!, result.map as object);
  return result.code!;
}

/** Without spaces. `file` is the tree that was read from `code`. */
export const printSmall = (code: string, file: t.File): string =>
  print(code, file, { minified: true, comments: false, jsescOption: { minimal: true } });

/** Babel leaves some before a closing brace. `program` is the tree of the original text. */
export function dropSemicolons(text: MagicString, program: t.Program): void {
  const last = new Set<number>();
  t.traverseFast(program, (node) => {
    if (t.isBlockStatement(node) || t.isSwitchStatement(node)) last.add(node.end! - 2);
    // That of `while (wait());` is the loop's body.
    else if (t.isEmptyStatement(node)) last.delete(node.start!);
  });
  for (const at of last) if (text.original[at] === ';') text.remove(at, at + 1);
}
