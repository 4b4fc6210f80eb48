// Everything that keeps a "jit" function from running right on some release from 2v26 to 2v29, with
// a way round it where one is cheap. The check, the inliner and `fitToJit` all ask here.
import { type NodePath } from '@babel/core';
import * as t from '@babel/types';
import {
  executedNodes,
  isAccessor,
  isCall,
  isGlobal,
  nodesIn,
  partOf,
  propertyName,
  writeTarget,
} from '../babel.ts';
import { anyNode, pathsIn } from '../tree.ts';
import { isBuiltIn, STATICS } from '../built-ins.ts';
import { callMayChange, findWrittenProperties } from '../writes.ts';
import { slotsFor, STACK_SLOTS } from './stack.ts';
import { unlistedSyntax } from './syntax.ts';
import { perProgram } from '../scopes.ts';
import { copy, js } from '../../build.ts';

/** Gives the name of a global that holds `value`, which the interpreter works out once. */
export type Hoist = (value: t.Expression) => t.Identifier;

export interface Obstacle {
  construct: string;
  path: NodePath;
  /** Rewrites the code so that it means the same and compiles. */
  avoid?: (hoist: Hoist) => void;
}

type Limit = (path: NodePath) => Omit<Obstacle, 'path'> | false | undefined;

const LARGEST_INT = 0x7fffffff;
/** The instructions that reach a call's arguments have an offset of five bits. */
const MOST_ARGUMENTS = 30;

const writtenIn = perProgram(({ block }) => findWrittenProperties(block));
const accessorsIn = perProgram(({ block }) => nodesIn(block, isAccessor).map(propertyName));

const viaGlobal =
  (path: NodePath) =>
  (hoist: Hoist): void =>
    void path.replaceWith(hoist(path.node as t.Expression));

function lowerNullish(path: NodePath<t.LogicalExpression>): void {
  const id = path.scope.generateUidIdentifier('value');
  path.getFunctionParent()!.scope.push({ id });
  const { left, right } = path.node;
  path.replaceWith(copy(js`(${id} = ${left}) === undefined || ${id} === null ? ${right} : ${id}`));
}

const isArrayOrObject = (node: t.Node): boolean =>
  t.isArrayExpression(node) || t.isObjectExpression(node);

export const hasArrayOrObject = (root: t.Node): boolean =>
  executedNodes(root).some(isArrayOrObject);

export const isInArrayOrObject = (path: NodePath): boolean =>
  !path.findParent((it) => it.isFunction() || isArrayOrObject(it.node))!.isFunction();

const resultOf = (node: t.Node): t.Node =>
  t.isSequenceExpression(node) ? resultOf(node.expressions.at(-1)!) : node;

/** The variable or property that compiled code holds in place of this expression's value. */
function referenceOf(path: NodePath): NodePath | undefined {
  if (path.isSequenceExpression()) return referenceOf(path.get('expressions').at(-1)!);
  if (path.isLogicalExpression()) return referenceOf(path.get('right'));
  if (path.isAssignmentExpression()) return path.get('left');
  if (path.isUpdateExpression({ prefix: true })) return path.get('argument');
  return path.isIdentifier() || path.isMemberExpression() ? path : undefined;
}

function mayChange(reference: NodePath, step: t.Node): boolean {
  if (isCall(step)) return callMayChange(reference, writtenIn(reference.scope));
  const target = writeTarget(step);
  return reference.isIdentifier()
    ? t.isIdentifier(target, { name: reference.node.name })
    : t.isMemberExpression(target) && propertyName(target) === propertyName(reference.node);
}

const LIMITS: Record<string, Limit> = {
  syntax: (path) => {
    const { node } = path;
    const construct = unlistedSyntax(node);
    if (!construct) return false;
    // The minifier writes these three even where the source has none.
    if (t.isObjectProperty(node)) return { construct, avoid: () => void (node.shorthand = false) };
    if (path.isLogicalExpression()) return { construct, avoid: () => lowerNullish(path) };
    if (t.isUnaryExpression(node, { operator: 'void' }))
      return { construct, avoid: () => void path.replaceWith(js`${node.argument}, undefined`) };
    return { construct };
  },

  /** The JIT looks it up while it compiles, when the function has no arguments yet. */
  argumentsObject: (path) =>
    isGlobal(path) &&
    path.node.name === 'arguments' && { construct: 'arguments or a rest parameter' },

  /**
   * Before 2v28 the halves of a 64-bit constant are swapped, and every release reads bit 31 as a sign.
   * The minifier writes 1000 as `1e3`, which is a float to Espruino.
   */
  wideNumber: (path) => {
    if (!path.isNumericLiteral() || path.key === 'key') return false;
    const { value } = path.node;
    const isInt = Number.isInteger(value) && value <= LARGEST_INT && (!value || value % 1000 !== 0);
    return !isInt && { construct: 'a float or a large number', avoid: viaGlobal(path) };
  },

  /** Once tokenised, a negative integer is a 64-bit constant too. The halves of −1 are alike. */
  negativeNumber: (path) => {
    const { node } = path;
    if (!t.isUnaryExpression(node, { operator: '-' }) || !t.isNumericLiteral(node.argument)) return;
    const { value } = node.argument;
    if (!Number.isInteger(value) || value < 2 || value > LARGEST_INT) return;
    return {
      construct: 'a negative number',
      avoid: () => void path.replaceWith(js`~${value - 1}`),
    };
  },

  /** 2v29 takes these bytes for a push and a pop, and optimises them away. */
  stringLikeCode: (path) =>
    path.isStringLiteral() &&
    path.key !== 'key' &&
    ['\x01\xb4\x01\xbc', '\x01\xb4\x10\xbc'].some((bytes) => path.node.value.includes(bytes)) && {
      construct: 'a string that looks like machine code',
      avoid: viaGlobal(path),
    },

  /** The jump out of the loop is still there, and goes by whatever was compared last. */
  loopWithoutTest: ({ node }) =>
    t.isForStatement(node) &&
    !node.test && {
      construct: 'a for loop without a test',
      avoid: () => void (node.test = t.booleanLiteral(true)),
    },

  /** 2v29 calls `Object.keys(o)` and its like directly, and loses the argument on the way. */
  memberOfBuiltIn: (path) => {
    if (path.key !== 'object' || !isGlobal(path) || !isBuiltIn(path.node.name)) return false;
    // Behind another name, a member that Espruino lacks would slip past the check.
    const isListed = STATICS.get(path.node.name)?.has(propertyName(path.parent) ?? '') ?? true;
    return { construct: 'a member of a built-in', avoid: isListed ? viaGlobal(path) : undefined };
  },

  /** Before 2v29 both are built in the same register. */
  nestedLiteral: (path) =>
    isArrayOrObject(path.node) &&
    isInArrayOrObject(path) && { construct: 'an array or object within another' },

  /** 2v29 keeps these as bare integers, and loses the key while it boxes one. */
  memberOfBareValue: ({ node }) => {
    if (!t.isMemberExpression(node)) return false;
    const object = resultOf(node.object);
    const isBare =
      t.isNumericLiteral(object) ||
      t.isBooleanLiteral(object) ||
      (t.isUnaryExpression(object) && object.operator !== '+');
    return isBare && { construct: 'a member of a number or a boolean' };
  },

  /** Compiled code has let go of the object by the time that the accessor runs. */
  accessor: (path) =>
    path.isMemberExpression({ computed: false }) &&
    accessorsIn(path.scope).includes(propertyName(path.node)) && {
      construct: 'a getter or setter',
    },

  longCall: ({ node }) =>
    t.isCallExpression(node) &&
    node.arguments.length > MOST_ARGUMENTS && { construct: `over ${MOST_ARGUMENTS} arguments` },

  /** `a + f()` and `a[f()]` read `a` after the call. A `?:` has to read it on the spot. */
  lateRead: (path) => {
    if (!path.isBinaryExpression() && !path.isMemberExpression({ computed: true })) return false;
    const keys = path.isBinaryExpression() ? ['left', 'right'] : ['object', 'property'];
    const [first, second] = keys.map((key) => partOf(path, key));
    const reference = referenceOf(first);
    if (!reference || !executedNodes(second.node).some((step) => mayChange(reference, step)))
      return false;
    return {
      construct: 'an operand that the next one changes',
      avoid: () => void first.replaceWith(js`1 ? ${first.node} : 0`),
    };
  },
};

export const obstaclesAt = (path: NodePath): Obstacle[] =>
  Object.values(LIMITS)
    .flatMap((limit) => limit(path) || [])
    .map((found) => ({ ...found, path }));

/** What stands between the body of `fn`, as it is written, and right machine code. */
export function obstaclesIn(fn: NodePath<t.Function>): Obstacle[] {
  const body = fn.get('body');
  const found = pathsIn(body, anyNode).flatMap(obstaclesAt);
  if (slotsFor(body.node) > STACK_SLOTS) {
    found.push({ construct: 'too many names and values at once', path: body });
  }
  return found;
}

/** The first obstacle that the build has no way round. */
export const blockerIn = (fn: NodePath<t.Function>): Obstacle | undefined =>
  obstaclesIn(fn).find(({ avoid }) => !avoid);
