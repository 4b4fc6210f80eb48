// Methods, and the members that Espruino gives every object.
import type { NodePath } from '@babel/core';
import * as t from '@babel/types';
import * as K from '../../types/kinds.ts';
import { isGlobal, partOf, propertyName } from '../babel.ts';
import { isBuiltIn } from '../built-ins.ts';
import { isOnly, mayBe } from '../infer.ts';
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
  const call = { args: path.get('arguments'), object, contents: around.contents };
  if (supplied.unless?.(call) || isOwnObject(object)) return undefined;
  if (name === 'includes' && isOnly(object, K.STRING) && node.arguments.length === 1) {
    return [path, () => callLibrary('hasText', args())];
  }
  const fn =
    isOnly(object, BUILT_IN | K.NULLISH) || supplied.takesAnything
      ? fromLibrary(supplied.part)
      : around.dispatcher(name, supplied.part);
  return [path, () => t.callExpression(fn, args())];
}

const BUILT_IN = K.LIST | K.STRING | K.NUMBER;

const isOwnObject = (path: NodePath): boolean => path.isThisExpression() || !mayBe(path, BUILT_IN);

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
