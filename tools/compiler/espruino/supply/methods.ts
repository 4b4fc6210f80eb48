// Methods, and the members that Espruino gives every object.
import type { NodePath } from '@babel/core';
import * as t from '@babel/types';
import { isGlobal, isWritten, partOf, propertyName } from '../babel.ts';
import { EMITTER_METHODS, isBuiltIn } from '../built-ins.ts';
import { kindOf } from '../check/values.ts';
import { provenKind } from '../kinds.ts';
import { type Contents, SUPPLIED_METHODS } from './catalogue.ts';
import type { Edit } from './edit.ts';
import { callLibrary, fromLibrary, type Part } from './link.ts';

export interface Surroundings {
  contents: Contents;
  /** For each property name, the values that the program gives it. */
  properties: Map<string, t.Node[]>;
  /** Gives the function that chooses between `part` and an object's own method. */
  dispatcher(name: string, part: Part): t.Identifier;
}

const isEspruinos = (path: NodePath): boolean => isGlobal(path) && isBuiltIn(path.node.name);

export function supplyMethod(path: NodePath, around: Surroundings): Edit | undefined {
  if (!path.isCallExpression() || !t.isMemberExpression(path.node.callee)) return undefined;
  const { node } = path;
  const callee = path.node.callee;
  const name = propertyName(callee) ?? '';
  const object = path.get('callee.object');
  const args = (): t.CallExpression['arguments'] => [callee.object, ...node.arguments];
  if (name === 'finally' && !around.properties.has(name)) {
    return [path, () => callLibrary('promiseFinally', args())];
  }
  if (name === 'indexOf' && t.isUnaryExpression(node.arguments[1], { operator: '-' })) {
    return [path, () => callLibrary('indexFromEnd', args())];
  }
  const supplied = SUPPLIED_METHODS.get(name);
  if (!supplied || isEspruinos(object)) return undefined;
  const proven = provenKind(object);
  const kind = proven === 'list' ? undefined : proven;
  const receiver = kind ?? kindOf(object, around);
  const call = { args: path.get('arguments'), object, receiver, contents: around.contents };
  if (supplied.unless?.(call) || isOwnObject(object)) return undefined;
  if (name === 'includes' && kind === 'string' && node.arguments.length === 1) {
    return [path, () => callLibrary('hasText', args())];
  }
  const fn =
    kind || supplied.takesAnything
      ? fromLibrary(supplied.part)
      : around.dispatcher(name, supplied.part);
  return [path, () => t.callExpression(fn, args())];
}

/** Is it plainly neither a list, a string nor a number? */
function isOwnObject(path: NodePath): boolean {
  const binding = path.isIdentifier() ? path.scope.getBinding(path.node.name) : undefined;
  const declarator = binding?.constant ? binding.path.node : undefined;
  const value = t.isVariableDeclarator(declarator) ? declarator.init : path.node;
  const isTable =
    t.isNewExpression(value) && /^(Map|Set)$/.test((value.callee as t.Identifier).name);
  return isTable || t.isObjectExpression(value) || t.isThisExpression(value);
}

/** `event.on` must not find Espruino's method of that name. */
export function hideEmitterMethod(path: NodePath): Edit | undefined {
  const { node, key } = path;
  if (t.isBinaryExpression(node, { operator: 'in' }) && t.isStringLiteral(node.left)) {
    if (!EMITTER_METHODS.has(node.left.value)) return undefined;
    return [path, () => callLibrary('hasKey', [node.right, node.left as t.Expression])];
  }
  const name = (t.isMemberExpression(node) && propertyName(node)) || '';
  if (!EMITTER_METHODS.has(name) || isEspruinos(partOf(path, 'object'))) return undefined;
  const isRead =
    key !== 'callee' &&
    !isWritten(path) &&
    // `node.on.go` would throw in JavaScript if `on` were missing.
    key !== 'object';
  if (!isRead) return undefined;
  return [path, () => callLibrary('unlessBuiltIn', [node as t.Expression, t.stringLiteral(name)])];
}

/** `items.length = 0`. */
export function supplyLength(path: NodePath): Edit | undefined {
  const { node } = path;
  if (!t.isAssignmentExpression(node, { operator: '=' }) || !t.isMemberExpression(node.left)) {
    return undefined;
  }
  const { left } = node;
  if (propertyName(left) !== 'length' || isOwnObject(partOf(path, 'left.object'))) {
    return undefined;
  }
  return [path, () => callLibrary('setLength', [left.object, node.right])];
}
