// Completes Espruino's errors, in a program that could tell the difference.
import type { NodePath } from '@babel/core';
import * as t from '@babel/types';
import { isGlobal, ownProperties, propertyName } from '../babel.ts';
import { ERRORS } from '../built-ins.ts';
import { callLibrary, fromLibrary } from './link.ts';

export function supplyErrors(program: NodePath<t.Program>): void {
  const hasOwnNames = ownProperties(program.node).has('name');
  let isNeeded = false;
  program.traverse({
    Identifier(path) {
      const { name } = path.node;
      const isKind =
        name === 'Error' && t.isBinaryExpression(path.parent, { operator: 'instanceof' });
      isNeeded ||= isKind || name === 'RangeError' || name === fromLibrary('startError').name;
    },
    MemberExpression({ node, scope }) {
      if (propertyName(node) !== 'name') return;
      const { object } = node;
      const label = t.isIdentifier(object) ? object.name : (propertyName(object) ?? '');
      const isCaught = !!scope.getBinding(label)?.path.isCatchClause();
      isNeeded ||= isCaught || !hasOwnNames || /err|reason/i.test(label);
    },
    NewExpression(path) {
      const callee = path.get('callee');
      const { arguments: args } = path.node;
      if (args.length < 2 || !isGlobal(callee) || !ERRORS.has(callee.node.name)) return;
      path.replaceWith(callLibrary('startError', [t.newExpression(callee.node, []), ...args]));
    },
  });
  if (isNeeded) program.node.body.unshift(t.expressionStatement(callLibrary('completeErrors', [])));
}
