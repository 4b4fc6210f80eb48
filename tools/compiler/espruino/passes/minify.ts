import type { MinifyOptions } from 'terser';
import { minify } from '../../packages.ts';
import { currentTrail } from '../../places/trail.ts';
import { TAKEN_SHORT_NAMES } from '../built-ins.ts';
import { workingOn } from '../faults.ts';
import { nthName } from './short-names.ts';

function terser(code: string, options: MinifyOptions): string {
  const trail = currentTrail();
  const common = { module: true, ecma: 2020, sourceMap: !!trail } as const;
  const result = workingOn(code, () => minify(code, { ...common, ...options }));
  trail?.note(code, result.code!, result.decoded_map!);
  return result.code!;
}

/** Shrinks the code but keeps its names, so that a later complaint about it can be read. */
export const compress = (code: string): string =>
  terser(code, {
    mangle: false,
    compress: {
      passes: 3,
      // Keeps "jit".
      directives: false,
      // A function that is moved into another is parsed again at each call of that other.
      reduce_funcs: false,
      // Merging cases can put one after `default`.
      switches: false,
      negate_iife: false,
      // A statement that starts with a string needs brackets.
      lhs_constants: false,
    },
  });

/** Shortens the names of variables, and prints the code without spaces. */
export const mangle = (code: string, isStable = false): string =>
  terser(code, {
    compress: false,
    // Terser's own choice of letters depends on the whole text.
    mangle: { reserved: TAKEN_SHORT_NAMES, ...(isStable && { nth_identifier: { get: nthName } }) },
    // A short name may come out the same as its key, and the JIT cannot read `{ a }`.
    format: { comments: false, wrap_func_args: false, shorthand: false },
  });
