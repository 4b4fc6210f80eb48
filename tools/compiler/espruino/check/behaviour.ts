// What Espruino parses but runs differently, mostly without a word.
import * as t from '@babel/types';
import { executedNodes, mayAct, usesOf, writesTo } from '../babel.ts';
import { needsHoisting } from '../passes/declarations.ts';
import type { Rule } from './rule.ts';

export const BEHAVIOUR_RULES = {
  hoisting: ({ node, scope }) => {
    if (!t.isVariableDeclarator(node) && !t.isFunctionDeclaration(node)) return false;
    const binding = t.isIdentifier(node.id) && scope.getBinding(node.id.name);
    const isEarly = binding && binding.path.node === node && needsHoisting(binding);
    return (
      isEarly && ['a use before the declaration', 'Nothing is hoisted there: declare it first.']
    );
  },

  closureOverLoopVariable: (path) =>
    path.isFor() &&
    Object.values(path.scope.bindings)
      .flatMap(usesOf)
      .some((use) => use.getFunctionParent()?.node !== path.getFunctionParent()?.node) && [
      "a closure over a loop's let or const",
      'All turns share one binding there: use forEach.',
    ],

  lateRead: ({ node }) =>
    t.isAssignmentExpression(node) &&
    // `o.x = (o.x = 1, 2)` can add the key twice.
    (node.operator !== '=' || t.isMemberExpression(node.left)) &&
    writesTo(node.right, node.left) && [
      'a right side that changes its left side',
      'Split it into two statements.',
    ],

  caseWithEffects: ({ node }) =>
    t.isSwitchCase(node) &&
    !!node.test &&
    executedNodes(node.test).some(mayAct) && [
      'a case with a call or an assignment',
      'Cases are evaluated even after a match: use if and else.',
    ],

  jumpFromFinally: ({ node, key }) =>
    key === 'finalizer' &&
    executedNodes(node).some((it) => t.isCompletionStatement(it)) && [
      'return, throw, break or continue in finally',
      'It is ignored there: move it after the try statement.',
    ],

  wideCharacter: ({ node }) =>
    t.isStringLiteral(node) &&
    /[\u0100-\uffff]/.test(node.value) && [
      'a character above 255',
      'Strings are bytes there, so it would count as several. Use characters up to 255.',
    ],
} satisfies Record<string, Rule>;
