// Which members Espruino could read otherwise than JavaScript does.
import type { NodePath } from '@babel/core';
import * as t from '@babel/types';
import * as K from '../../types/kinds.ts';
import { isGlobal, partOf, propertyName } from '../babel.ts';
import { isBuiltIn } from '../built-ins.ts';
import { isBare } from '../bare.ts';
import { isOnly, kindsOf } from '../infer.ts';
import { pathsIn } from '../tree.ts';
import { js } from '../../build.ts';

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

/** Espruino would keep `[5]` and 5 apart as keys. */
export function keysAsText(program: NodePath<t.Program>): void {
  for (const member of pathsIn(program, (it) => t.isMemberExpression(it, { computed: true }))) {
    const key = partOf(member, 'property');
    const isList = kindsOf(key) & K.LIST && isOnly(key, K.LIST | K.NULLISH);
    if (isList && !isBare(member)) key.replaceWith(js`String(${key.node})`);
  }
}

export const keyOf = ({ property, computed }: t.MemberExpression): t.Expression =>
  computed ? (property as t.Expression) : t.stringLiteral((property as t.Identifier).name);

/** Could it be a list, a string or a number? */
export const mayBeBuiltIn = (path: NodePath): boolean =>
  !path.isThisExpression() && !!(kindsOf(path) & BUILT_IN);
