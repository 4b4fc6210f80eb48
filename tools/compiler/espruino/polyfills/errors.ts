// Completes Espruino's errors, in a program that could tell the difference.
import type { NodePath } from '@babel/core';
import * as t from '@babel/types';
import { STRING } from '../../types/kinds.ts';
import { isGlobal, partOf, propertyName } from '../babel.ts';
import { isBare } from '../bare.ts';
import { isOnly } from '../infer.ts';
import { contains, eachPath, pathsIn } from '../tree.ts';
import { ERRORS } from '../built-ins.ts';
import { callLibrary, isLibrary } from './link.ts';

export function polyfillErrors(program: NodePath<t.Program>, hasOwnNames: boolean): void {
  const tellsErrorsApart = (node: t.Node): boolean =>
    t.isIdentifier(node, { name: 'RangeError' }) ||
    isLibrary(node, 'startError') ||
    (t.isBinaryExpression(node, { operator: 'instanceof' }) &&
      t.isIdentifier(node.right, { name: 'Error' }));
  let isNeeded = contains(program.node, tellsErrorsApart);
  const readsName = (node: t.Node): node is t.MemberExpression =>
    t.isMemberExpression(node) && propertyName(node) === 'name';
  eachPath(program, readsName, ({ node: { object }, scope }) => {
    const label = t.isIdentifier(object) ? object.name : (propertyName(object) ?? '');
    const isCaught = !!scope.getBinding(label)?.path.isCatchClause();
    isNeeded ||= isCaught || !hasOwnNames || /err|reason/i.test(label);
  });
  for (const path of pathsIn(program, t.isNewExpression).reverse()) {
    const callee = path.get('callee');
    const { arguments: args } = path.node;
    if (!isGlobal(callee) || !ERRORS.has(callee.node.name) || isBare(path)) continue;
    if (args.length === 1 && isOnly(partOf(path, 'arguments.0'), STRING)) continue;
    path.replaceWith(callLibrary('startError', [t.newExpression(callee.node, []), ...args]));
    isNeeded = true;
  }
  if (isNeeded) program.node.body.unshift(t.expressionStatement(callLibrary('completeErrors', [])));
}
