// A node's `loc` is its place in the user's file. Code from no file has none.
import type * as t from '@babel/types';

/** Such as `lamp.ts:17`. */
export const locationOf = ({ loc }: t.Node): string | undefined =>
  loc?.filename ? `${loc.filename}:${loc.start.line}` : undefined;
