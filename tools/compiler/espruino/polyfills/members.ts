// Which members Espruino could read otherwise than JavaScript does.
import type { NodePath } from '@babel/core';
import * as t from '@babel/types';
import * as K from '../../types/kinds.ts';
import { isGlobal, isWritten, listOf, partOf, propertyName } from '../babel.ts';
import { isBuiltIn } from '../built-ins.ts';
import { isBare } from '../bare.ts';
import { isOnly, kindsOf, mayBe } from '../infer.ts';
import { pathsIn } from '../tree.ts';
import { callLibrary } from './link.ts';

/** Espruino throws for a key that one of these lacks, but for a whole number past the end of a list. */
const CLOSED = K.STRING | K.TYPED_ARRAY | K.NUMBER | K.BOOLEAN;

export const BUILT_IN = K.LIST | K.STRING | K.NUMBER;

/** The part of the library that a member is read with. `index` only mends the key, so it serves for writing too. */
export type Access = 'index' | 'field' | 'getMember';

/** Within a loop that runs up to the object's length, which no number has. */
const isWalked = (member: NodePath): boolean =>
  !!member.findParent(({ node }) => {
    if (!t.isForStatement(node) || !t.isBinaryExpression(node.test, { operator: '<' }))
      return false;
    const { right: bound } = node.test;
    const { object } = member.node as t.MemberExpression;
    return (
      t.isMemberExpression(bound) &&
      propertyName(bound) === 'length' &&
      t.isNodesEquivalent(bound.object, object)
    );
  });

/** Such as `Math` or `Serial1`, but not `NaN`. */
export const isEspruinosObject = (path: NodePath): boolean =>
  isGlobal(path) && isBuiltIn(path.node.name) && !isOnly(path, K.NUMBER);

export function accessTo(path: NodePath): Access | undefined {
  const { node } = path;
  if (!t.isMemberExpression(node) || node.property.extra?.isArrayIndex) return undefined;
  const object = partOf(path, 'object');
  if (isEspruinosObject(object)) return undefined;
  const name = propertyName(node);
  if (name !== undefined) {
    // Calling it, or reading from it, would throw in JavaScript too.
    if (path.key === 'callee' || path.key === 'object') return undefined;
    // A name in brackets throws where the same name after a dot would not.
    const isClosed =
      node.computed && !isBare(path) && !object.isThisExpression() && kindsOf(object) & CLOSED;
    return isClosed ? 'getMember' : K.EMITTER_METHODS.has(name) ? 'field' : undefined;
  }
  if (isBare(path)) return undefined;
  const [owner, key] = [kindsOf(object), kindsOf(partOf(path, 'property'))];
  const isInRange = key === K.WHOLE && (!(owner & (K.NUMBER | K.BOOLEAN)) || isWalked(path));
  if (!(owner & CLOSED) || isInRange) return key & K.TEXT ? 'field' : undefined;
  const isIndexed = !(owner & ~(K.STRING | K.TYPED_ARRAY | K.NULLISH));
  return isIndexed && !(key & ~(K.NUMBER | K.NULLISH)) ? 'index' : 'getMember';
}

function keyUsedBy(path: NodePath): NodePath | undefined {
  const { node } = path;
  if (t.isBinaryExpression(node, { operator: 'in' })) return partOf(path, 'left');
  if (t.isMemberExpression(node, { computed: true })) {
    const key = partOf(path, 'property');
    // The library's `field` sees to it.
    return !isWritten(path) && accessTo(path) && mayBe(key, K.TEXT) ? undefined : key;
  }
  if (!t.isCallExpression(node) || !t.isMemberExpression(node.callee)) return undefined;
  const names = [node.callee, node.callee.object].map((it) => propertyName(it) ?? '');
  const asksOwn = names.some((name) => /^hasOwn(Property)?$/.test(name));
  return asksOwn ? listOf(path, 'arguments').at(-1) : undefined;
}

/** A key that is a list or another object stands for its text. */
export function keysAsText(program: NodePath<t.Program>): void {
  const keys = pathsIn(program, t.isExpression).flatMap((path) => {
    const key = keyUsedBy(path);
    return key?.isExpression() && mayBe(key, K.LIST | K.OBJECT) && !isBare(path) ? [key] : [];
  });
  for (const key of keys.reverse()) key.replaceWith(callLibrary('asKey', [key.node]));
}

export const keyOf = ({ property, computed }: t.MemberExpression): t.Expression =>
  computed ? (property as t.Expression) : t.stringLiteral((property as t.Identifier).name);

/** Could it be a list, a string or a number? */
export const mayBeBuiltIn = (path: NodePath): boolean =>
  !path.isThisExpression() && !!(kindsOf(path) & BUILT_IN);
