// Espruino's `arguments` has an entry for each parameter, given or not. So a function that looks at it gets none.
import * as t from '@babel/types';
import { isKey } from '../babel.ts';
import type { Step } from '../tree.ts';

const isArguments = (node: t.Node): boolean => t.isIdentifier(node, { name: 'arguments' });

export const countArguments: Step = (tree) => {
  const counting = new Set<t.Function>();
  for (const path of tree.find(isArguments)) {
    if (isKey({ node: path.parent, key: String(path.key) })) continue;
    const fn = path.findParent((it) => it.isFunction() && !it.isArrowFunctionExpression())?.node;
    if (t.isFunction(fn) && fn.params.length && !t.isObjectMethod(fn, { kind: 'set' }))
      counting.add(fn);
  }
  for (const fn of counting) {
    const pattern = t.arrayPattern(fn.params.splice(0) as t.PatternLike[]);
    const all = t.variableDeclarator(pattern, t.identifier('arguments'));
    (fn.body as t.BlockStatement).body.unshift(t.variableDeclaration('var', [all]));
  }
};
