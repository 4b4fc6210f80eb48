// The safe forms of operators and of members, which meet where a member is assigned to.
import type { NodePath } from '@babel/core';
import * as t from '@babel/types';
import * as K from '../../types/kinds.ts';
import { isGlobal, isWritten, partOf, propertyName } from '../babel.ts';
import { isBuiltIn } from '../built-ins.ts';
import { isBare, kindsOf } from '../infer.ts';
import type { Edit, Temporaries } from './edit.ts';
import { callLibrary } from './link.ts';
import { needsConversion, safeOperation, type Operation } from './operators.ts';

/** Espruino throws for a key that one of these lacks, unless it is a whole number. */
const CLOSED = K.STRING | K.TYPED_ARRAY | K.NUMBER | K.BOOLEAN;

/** The part of the library that a member is read with. `index` only mends the key, so it serves for writing too. */
type Access = 'index' | 'field' | 'getMember';

/** Espruino's arrays take no new length. */
const isArraysLength = (path: NodePath): boolean =>
  propertyName(path.node) === 'length' && !!(kindsOf(partOf(path, 'object')) & K.ARRAY);

function accessTo(path: NodePath): Access | undefined {
  const { node } = path;
  if (!t.isMemberExpression(node)) return undefined;
  const object = partOf(path, 'object');
  if (isGlobal(object) && isBuiltIn(object.node.name)) return undefined;
  const name = propertyName(node);
  if (name !== undefined) {
    // Calling it, or reading from it, would throw in JavaScript too.
    const isUsed = path.key === 'callee' || path.key === 'object';
    return K.EMITTER_METHODS.has(name) && !isUsed ? 'field' : undefined;
  }
  if (isBare(path)) return undefined;
  const [owner, key] = [kindsOf(object), kindsOf(partOf(path, 'property'))];
  if (!(owner & CLOSED) || key === K.WHOLE) return key & K.TEXT ? 'field' : undefined;
  const isIndexed = !(owner & ~(K.STRING | K.TYPED_ARRAY | K.NULLISH));
  return isIndexed && !(key & ~(K.NUMBER | K.NULLISH)) ? 'index' : 'getMember';
}

const keyOf = ({ property, computed }: t.MemberExpression): t.Expression =>
  computed ? (property as t.Expression) : t.stringLiteral((property as t.Identifier).name);

const assign = (target: t.Node, value: t.Expression): t.Expression =>
  t.assignmentExpression('=', target as t.LVal, value);

const plain =
  (operator: string): Operation =>
  (left, right) =>
    t.binaryExpression(operator as '+', left, right);

/** Stores in `target` what `next` makes of its value, and works out its object and key only once. */
type Change = (target: t.Node, next: (old: t.Expression) => t.Expression) => t.Expression;

export class SafeForms {
  constructor(
    private readonly temporaries: Temporaries,
    /** Whether the program defines a `valueOf`. */
    private readonly hasValueOf: boolean,
  ) {}

  editFor(path: NodePath): Edit | undefined {
    const make = path.isMemberExpression()
      ? this.#member(path)
      : isBare(path)
        ? undefined
        : this.#operator(path);
    return make && [path, make];
  }

  #member(path: NodePath<t.MemberExpression>): Edit[1] | undefined {
    const access = accessTo(path);
    const { node } = path;
    if (access === 'index')
      return () => t.memberExpression(node.object, callLibrary('index', [keyOf(node)]), true);
    if (!access || isWritten(path) || path.key === 'callee') return undefined;
    return () => callLibrary(access, [node.object, keyOf(node)]);
  }

  #operator(path: NodePath): Edit[1] | undefined {
    const { node } = path;
    const part = (key: string): NodePath => partOf(path, key);
    if (t.isBinaryExpression(node)) {
      const operation = safeOperation(node.operator, part('left'), part('right'), this.hasValueOf);
      return operation && (() => operation(node.left as t.Expression, node.right));
    }
    if (t.isUnaryExpression(node)) return this.#unary(path as NodePath<t.UnaryExpression>);
    if (t.isUpdateExpression(node)) return this.#update(path as NodePath<t.UpdateExpression>);
    if (t.isCallExpression(node)) return this.#call(path as NodePath<t.CallExpression>);
    if (!t.isAssignmentExpression(node)) return undefined;
    if (node.operator === '=') {
      if (accessTo(part('left')) !== 'getMember' || !(kindsOf(part('left.object')) & K.TYPED_ARRAY))
        return undefined;
      const left = node.left as t.MemberExpression;
      return () => callLibrary('setMember', [left.object, keyOf(left), node.right]);
    }
    const operator = node.operator.slice(0, -1);
    const operation = safeOperation(operator, part('left'), part('right'), this.hasValueOf);
    const change = this.#changeOf(part('left'), !!operation);
    return (
      change && (() => change(node.left, (old) => (operation ?? plain(operator))(old, node.right)))
    );
  }

  #unary(path: NodePath<t.UnaryExpression>): Edit[1] | undefined {
    const { node } = path;
    const { operator } = node;
    // Espruino gives false for a property that is not there.
    if (operator === 'delete' && !path.parentPath.isExpressionStatement())
      return () =>
        t.sequenceExpression([t.unaryExpression(operator, node.argument), t.booleanLiteral(true)]);
    if (!'+-~'.includes(operator) || !needsConversion(path.get('argument'))) return undefined;
    return () => {
      const number = callLibrary('numeric', [node.argument]);
      return operator === '+' ? number : t.unaryExpression(operator, number);
    };
  }

  #update(path: NodePath<t.UpdateExpression>): Edit[1] | undefined {
    const { node } = path;
    const target = path.get('argument');
    // A prefix `++` adds 1 to whatever is there, with no conversion.
    const isNumber = !(kindsOf(target) & ~(K.NUMBER | K.NULLISH | K.BOOLEAN));
    const change = this.#changeOf(target, !isNumber);
    if (!change) return undefined;
    const givesOld =
      !node.prefix && !path.parentPath.isExpressionStatement() && path.key !== 'update';
    return () => {
      const before = givesOld ? this.temporaries.declare(path) : undefined;
      const changed = change(node.argument, (old) => {
        const number = isNumber ? t.unaryExpression('+', old) : callLibrary('numeric', [old]);
        return plain(node.operator[0])(
          before ? assign(before, number) : number,
          t.numericLiteral(1),
        );
      });
      return before ? t.sequenceExpression([changed, t.cloneNode(before)]) : changed;
    };
  }

  /** `table[key](…)`, which must not find a method of Espruino's. */
  #call(path: NodePath<t.CallExpression>): Edit[1] | undefined {
    const callee = partOf(path, 'callee');
    if (!accessTo(callee) || !(kindsOf(partOf(callee, 'property')) & K.TEXT)) return undefined;
    const { node } = path;
    return () => {
      const member = node.callee as t.MemberExpression;
      const [first, again] = this.#twice(path, member.object);
      const method = callLibrary('field', [first, keyOf(member)]);
      return t.callExpression(t.memberExpression(method, t.identifier('call')), [
        again,
        ...node.arguments,
      ]);
    };
  }

  /** Two expressions for one value, of which the first must be worked out first. */
  #twice(path: NodePath, value: t.Expression): t.Expression[] {
    if (path.scope.isStatic(value) || t.isLiteral(value)) return [value, t.cloneNode(value)];
    const id = this.temporaries.declare(path);
    return [assign(id, value), t.cloneNode(id)];
  }

  /** Undefined if `path` can be changed in place, as by `+=`. */
  #changeOf(path: NodePath, hasSafeOperation: boolean): Change | undefined {
    const access = accessTo(path);
    const reader = access === 'index' ? undefined : access;
    const isLength = isArraysLength(path);
    if (!hasSafeOperation && !reader && !isLength) return undefined;
    return (target, next) => {
      if (!t.isMemberExpression(target))
        return assign(target, next(t.cloneNode(target) as t.Expression));
      const { computed } = target;
      const [object, sameObject] = this.#twice(path, target.object);
      const name = target.property as t.Expression;
      const [key, sameKey] = computed ? this.#twice(path, name) : [name, t.cloneNode(name)];
      const same = t.memberExpression(sameObject, sameKey, computed);
      const value = next(reader ? callLibrary(reader, [sameObject, keyOf(same)]) : same);
      if (isLength) return callLibrary('setLength', [object, value]);
      return reader === 'getMember'
        ? callLibrary('setMember', [object, key, value])
        : assign(t.memberExpression(object, key, computed), value);
    };
  }
}
