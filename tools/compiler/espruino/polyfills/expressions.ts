// The safe forms of operators and of members, which meet where a member is assigned to.
import type { NodePath } from '@babel/core';
import * as t from '@babel/types';
import * as K from '../../types/kinds.ts';
import { isWritten, partOf, propertyName } from '../babel.ts';
import { isBare } from '../bare.ts';
import { kindsOf, mayBe } from '../infer.ts';
import type { Contents } from './contents.ts';
import type { Edit, Temporaries } from './edit.ts';
import { callLibrary } from './link.ts';
import { accessTo, keyOf } from './members.ts';
import { bare, needsConversion, safeOperation } from './operators.ts';

type Make = Edit[1];

/** Stores in `target` what `next` makes. That can read the old value, and the object and the key are worked out only once. */
type Store = (target: t.Node, next: (old: () => t.Expression) => t.Expression) => t.Expression;

const assign = (target: t.Node, value: t.Expression): t.Expression =>
  t.assignmentExpression('=', target as t.LVal, value);

const storeInVariable: Store = (target, next) => {
  const old = (): t.Expression => t.cloneNode(target) as t.Expression;
  return assign(target, next(old));
};

function isValueUsed({ key, parent, parentPath, node }: NodePath): boolean {
  if (t.isSequenceExpression(parent))
    return parent.expressions.at(-1) === node && isValueUsed(parentPath!);
  return !t.isExpressionStatement(parent) && !(t.isForStatement(parent) && key !== 'test');
}

export class SafeForms {
  constructor(
    private readonly temporaries: Temporaries,
    private readonly contents: Contents,
  ) {}

  editFor(path: NodePath): Edit | undefined {
    const make = path.isMemberExpression() ? this.#member(path) : this.#operator(path);
    return make && [path, make];
  }

  #member(path: NodePath<t.MemberExpression>): Make | undefined {
    const access = accessTo(path);
    const { node } = path;
    if (access === 'index')
      return () => t.memberExpression(node.object, callLibrary('index', [keyOf(node)]), true);
    if (!access || isWritten(path) || path.key === 'callee') return undefined;
    return () => callLibrary(access, [node.object, keyOf(node)]);
  }

  #operator(path: NodePath): Make | undefined {
    if (isBare(path)) return undefined;
    if (path.isUnaryExpression()) return this.#unary(path);
    if (path.isUpdateExpression()) return this.#update(path);
    if (path.isAssignmentExpression()) return this.#assignment(path);
    if (path.isCallExpression()) return this.#call(path);
    if (!path.isBinaryExpression()) return undefined;
    const { node } = path;
    const [left, right] = [partOf(path, 'left'), partOf(path, 'right')];
    const operation = safeOperation(node.operator, left, right, this.contents);
    return operation && (() => operation(node.left as t.Expression, node.right));
  }

  #unary(path: NodePath<t.UnaryExpression>): Make | undefined {
    const { node } = path;
    const { operator } = node;
    // Espruino gives false for a property that is not there.
    if (operator === 'delete' && isValueUsed(path))
      return () =>
        t.sequenceExpression([t.unaryExpression(operator, node.argument), t.booleanLiteral(true)]);
    if (!'+-~'.includes(operator) || !needsConversion(path.get('argument'))) return undefined;
    return () => {
      const number = callLibrary('numeric', [node.argument]);
      return operator === '+' ? number : t.unaryExpression(operator, number);
    };
  }

  #assignment(path: NodePath<t.AssignmentExpression>): Make | undefined {
    const { node } = path;
    const [left, right] = [partOf(path, 'left'), partOf(path, 'right')];
    if (node.operator === '=') {
      const store = this.#storeFor(path, left, kindsOf(right), false);
      return store && (() => store(node.left, () => node.right));
    }
    const operator = node.operator.slice(0, -1);
    const safe = safeOperation(operator, left, right, this.contents);
    // Espruino would grow the string itself, though other code may be halfway through using it.
    const appends = operator === '+' && left.isMemberExpression() && mayBe(left, K.STRING);
    const store = this.#storeFor(path, left, kindsOf(path), true, !!safe || appends);
    return store && (() => store(node.left, (old) => (safe ?? bare(operator))(old(), node.right)));
  }

  #update(path: NodePath<t.UpdateExpression>): Make | undefined {
    const { node } = path;
    const target = partOf(path, 'argument');
    // A prefix `++` adds 1 to whatever is there, with no conversion.
    const isNumber = !mayBe(target, ~(K.NUMBER | K.NULLISH | K.BOOLEAN));
    const store = this.#storeFor(path, target, K.NUMBER, true, !isNumber);
    if (!store) return undefined;
    const givesOld = !node.prefix && isValueUsed(path);
    return () => {
      const before = givesOld ? this.temporaries.declare(path) : undefined;
      const stored = store(node.argument, (old) => {
        const number = isNumber ? t.unaryExpression('+', old()) : callLibrary('numeric', [old()]);
        return bare(node.operator[0])(
          before ? assign(before, number) : number,
          t.numericLiteral(1),
        );
      });
      return before ? t.sequenceExpression([stored, t.cloneNode(before)]) : stored;
    };
  }

  /** `table[key](…)`, which must not find a method of Espruino's. */
  #call(path: NodePath<t.CallExpression>): Make | undefined {
    const callee = partOf(path, 'callee');
    if (!accessTo(callee) || !mayBe(partOf(callee, 'property'), K.TEXT)) return undefined;
    const { node } = path;
    return () => {
      const member = node.callee as t.MemberExpression;
      const [first, again] = this.#twice(path, member.object);
      const method = callLibrary('field', [first, keyOf(member)]);
      const call = t.memberExpression(method, t.identifier('call'));
      return t.callExpression(call, [again, ...node.arguments]);
    };
  }

  /** Two expressions for one value, of which the first must be worked out first. */
  #twice(path: NodePath, value: t.Expression): t.Expression[] {
    if (path.scope.isStatic(value) || t.isLiteral(value)) return [value, t.cloneNode(value)];
    const id = this.temporaries.declare(path);
    return [assign(id, value), t.cloneNode(id)];
  }

  /** Undefined if `write` is right as it is. `isExpanded` says that its operator is not. */
  #storeFor(
    write: NodePath,
    path: NodePath,
    value: K.Kinds,
    readsOld: boolean,
    isExpanded = false,
  ): Store | undefined {
    if (!path.isMemberExpression()) return isExpanded ? storeInVariable : undefined;
    const owner = kindsOf(path.get('object'));
    const name = propertyName(path.node);
    const access = accessTo(path);
    const reader = readsOld && access !== 'index' ? access : undefined;
    // Espruino's arrays take no new length.
    const isLength = readsOld && name === 'length' && owner & K.ARRAY;
    const isItem = name === undefined && owner & K.TYPED_ARRAY;
    const { hasClamped, hasSetters } = this.contents;
    const isChecked = access === 'getMember' && kindsOf(path.get('property')) !== K.WHOLE;
    const isConverted = value & (K.STRING | K.LIST) || (hasClamped && value & K.FLOAT);
    const isSet = isItem && (isChecked || isConverted);
    // A write to a typed array or a setter gives what is then read back.
    const givesValue =
      (isItem || hasSetters) &&
      !isSet &&
      isValueUsed(write) &&
      !write.isUpdateExpression({ prefix: false });
    if (!isExpanded && !reader && !isLength && !isSet && !givesValue) return undefined;

    return (target, next) => {
      const { object: given, property, computed } = target as t.MemberExpression;
      const share = (part: t.Expression): t.Expression[] =>
        readsOld ? this.#twice(path, part) : [part, part];
      const [object, sameObject] = share(given);
      const [key, sameKey] = computed
        ? share(property as t.Expression)
        : [property, t.cloneNode(property)];
      const same = t.memberExpression(sameObject, sameKey, computed);
      const made = next(() => (reader ? callLibrary(reader, [sameObject, keyOf(same)]) : same));
      if (isLength) return callLibrary('setLength', [object, made]);
      if (isSet) return callLibrary('setMember', [object, key as t.Expression, made]);
      const slot = t.memberExpression(object, key, computed);
      if (!givesValue) return assign(slot, made);
      const [first, again] = t.isIdentifier(made)
        ? [made, t.cloneNode(made)]
        : this.#twice(path, made);
      return t.sequenceExpression([assign(slot, first), again]);
    };
  }
}
