import * as t from '@babel/types';

/** The nodes directly inside this one, in Babel's order. */
export const childrenOf = (node: t.Node): t.Node[] =>
  t.VISITOR_KEYS[node.type]
    .flatMap((key) => node[key as never] as t.Node | null)
    .filter((it) => !!it);
