// What Espruino parses but runs differently, mostly without a word.
import * as t from '@babel/types';
import { executedNodes, isCall, partOf, propertyName, writesTo, writeTarget } from '../babel.ts';
import { needsHoisting, usesOf } from '../passes/declarations.ts';
import type { Rule } from './rule.ts';
import { kindOf, valueOf } from './values.ts';
import { walk } from '../../walk.ts';

export const hoisting: Rule = ({ node, scope }) => {
  if (!t.isVariableDeclarator(node) && !t.isFunctionDeclaration(node)) return false;
  const binding = t.isIdentifier(node.id) && scope.getBinding(node.id.name);
  return (
    binding &&
    binding.path.node === node &&
    needsHoisting(binding) && [
      'a use before the declaration',
      'Nothing is hoisted there: declare it first.',
    ]
  );
};

const closureOverLoopVariable: Rule = (path) =>
  path.isFor() &&
  Object.values(path.scope.bindings)
    .flatMap(usesOf)
    .some((use) => use.getFunctionParent()?.node !== path.getFunctionParent()?.node) && [
    "a closure over a loop's let or const",
    'All turns share one binding there: use forEach.',
  ];

const lateRead: Rule = ({ node }) => {
  const isCompound = t.isAssignmentExpression(node) && node.operator !== '=';
  // `o.x = (o.x = 1, 2)` can add the key twice, and `s + (s += "b")` grows both strings.
  const isToProperty = t.isAssignmentExpression(node) && t.isMemberExpression(node.left);
  const isJoin =
    t.isBinaryExpression(node, { operator: '+' }) &&
    t.isAssignmentExpression(node.right, { operator: '+=' });
  if (!isCompound && !isToProperty && !isJoin) return false;
  const { left, right } = node as t.AssignmentExpression;
  return (
    writesTo(right, left) && [
      'a right side that changes its left side',
      'Split it into two statements.',
    ]
  );
};

const caseWithEffects: Rule = ({ node }) =>
  t.isSwitchCase(node) &&
  !!node.test &&
  executedNodes(node.test).some((it) => isCall(it) || writeTarget(it)) && [
    'a case with a call or an assignment',
    'Cases are evaluated even after a match: use if and else.',
  ];

const jumpFromFinally: Rule = ({ node, key }) =>
  key === 'finalizer' &&
  executedNodes(node).some((it) => t.isCompletionStatement(it)) && [
    'return, throw, break or continue in finally',
    'It is ignored there: move it after the try statement.',
  ];

const lengthAssignment: Rule = (path, program) => {
  const { node, parent } = path;
  if (!t.isMemberExpression(node) || propertyName(node) !== 'length') return false;
  if (writeTarget(parent) !== node) return false;
  let hasOwnLength = false;
  walk(path.scope.getProgramParent().block, (it) => {
    hasOwnLength ||= t.isObjectProperty(it) && propertyName(it) === 'length';
  });
  const isArray = kindOf(partOf(path, 'object'), program) === 'array';
  return (isArray || !hasOwnLength) && ["setting an array's length", 'Use splice, or a new array.'];
};

const negativeIndex: Rule = (path, program) => {
  if (!path.isMemberExpression() || !t.isUnaryExpression(path.node.property, { operator: '-' })) {
    return false;
  }
  const kind = kindOf(path.get('object'), program);
  return (
    (kind === 'string' || kind === 'typed array') && [
      `a negative index into a ${kind}`,
      'That throws there: test the index first.',
    ]
  );
};

const LISTS_KEYS = ['Object.keys', 'Object.values', 'Object.entries'];

export const integerKeyOrder: Rule = (path) => {
  const { parent, key } = path;
  const isListed =
    (t.isForInStatement(parent) && key === 'right') ||
    (t.isCallExpression(parent) && LISTS_KEYS.some((it) => t.matchesPattern(parent.callee, it)));
  const object = isListed && valueOf(path);
  if (!object || !t.isObjectExpression(object)) return false;
  const written = object.properties.map((it) =>
    'key' in it && t.isNumericLiteral(it.key) ? `${it.key.value}` : propertyName(it),
  );
  const standard = Object.keys(Object.fromEntries(written.map((name) => [name, 0])) as object);
  return (
    standard.join() !== written.join() && [
      'listing integer keys that are out of order',
      'They keep the order of insertion there: write them first, in rising order.',
    ]
  );
};

const wideCharacter: Rule = ({ node }) =>
  t.isStringLiteral(node) &&
  /[\u0100-\uffff]/.test(node.value) && [
    'a character above 255',
    'Strings are bytes there, so it would count as several. Use characters up to 255.',
  ];

export const BEHAVIOUR_RULES = [
  hoisting,
  closureOverLoopVariable,
  lateRead,
  caseWithEffects,
  jumpFromFinally,
  lengthAssignment,
  negativeIndex,
  integerKeyOrder,
  wideCharacter,
];
