import * as t from '@babel/types';
import { minify_sync, type CompressOptions, type MinifyOptions } from 'terser';
import { asStatement, fromEstree, toEstree, type Estree, type Origin } from '../estree.ts';
import type { Step } from '../tree.ts';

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

/** What we touch of terser's own tree. It is not documented, so package.json names one release. */
interface TerserNode {
  TYPE: string;
  start?: { file?: Origin };
  body: TerserNode[];
  raw?: string;
  _annotations?: number;
  walk(visitor: { _visit(node: TerserNode, descend?: () => void): void }): void;
}

const ANNOTATIONS: Record<string, number> = { PURE: 1, INLINE: 2, NOINLINE: 4 };

function annotationOf({ leadingComments }: t.Node): number {
  const names = leadingComments?.map(
    ({ value }) => /[@#]__(PURE|(?:NO)?INLINE)__/.exec(value)?.[1],
  );
  return ANNOTATIONS[names?.findLast((it) => it) ?? ''] ?? 0;
}

const run = (tree: object, options: object): unknown =>
  (minify_sync(tree as never, { mangle: false, ...options } as MinifyOptions) as { ast: unknown })
    .ast;

const read = (program: Estree): TerserNode =>
  run(program, {
    parse: { spidermonkey: true },
    compress: false,
    format: { ast: true, code: false },
  }) as TerserNode;

/** Terser finds these things in a text, but not in a tree. */
function complete(node: TerserNode, descend?: () => void): void {
  const origin = node.start?.file?.node;
  if (node.TYPE === 'Number') node.raw = undefined;
  if (node.TYPE === 'Call' || node.TYPE === 'New') node._annotations = annotationOf(origin!);
  if (t.isArrowFunctionExpression(origin) && t.isBlockStatement(origin.body)) {
    const body = origin.body.directives.map(asStatement);
    if (body.length) node.body.splice(0, body.length, ...read({ type: 'Program', body }).body);
  }
  descend?.call(node);
}

/** Shrinks the code but keeps its names, so that a later complaint about it can be read. */
export const compress: Step = ({ file }) => {
  const program = read(toEstree(file.program));
  program.walk({ _visit: complete });
  const format = { spidermonkey: true, code: false };
  const compressed = run(program, { module: true, ecma: 2020, compress: OPTIONS, format });
  file.program = { ...(fromEstree(compressed as Estree) as t.Program), sourceType: 'module' };
};
