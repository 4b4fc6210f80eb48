// The safe forms of operators and of members, which meet where a member is assigned to.
import type { NodePath } from '@babel/core';
import * as t from '@babel/types';
import * as K from '../../types/kinds.ts';
import { globalName, isWritten, listOf, partOf, propertyName } from '../babel.ts';
import { isBare } from '../bare.ts';
import { isOnly, kindsOf, mayBe } from '../infer.ts';
import type { Contents } from './contents.ts';
import { temporary, type Edit } from './edit.ts';
import { mayBeClamped, PLAIN } from './forms.ts';
import { callLibrary } from './link.ts';
import { accessTo, keyOf, mayBeBuiltIn } from './members.ts';
import { asNumber, bare, READ_AS_TEXT, safeOperation } from './operators.ts';
import { js } from '../../build.ts';

/** Stores in `target` what `next` makes. That can read the old value, and the object and the key are worked out only once. */
type Store = (target: t.Node, next: (old: () => t.Expression) => t.Expression) => t.Expression;

/** Espruino takes these objects for functions. */
const CONFUSED = K.OBJECT | K.DATE | K.TYPED_ARRAY;
const NAMESPACES = /^(Math|JSON|console|process)$/;

const storeInVariable: Store = (target, next) =>
  js`${target} = ${next(() => t.cloneNode(target) as t.Expression)}`;

function isValueUsed({ key, parent, parentPath, node }: NodePath): boolean {
  if (t.isSequenceExpression(parent))
    return parent.expressions.at(-1) === node && isValueUsed(parentPath!);
  return !t.isExpressionStatement(parent) && !(t.isForStatement(parent) && key !== 'test');
}

function safeMember(path: NodePath<t.MemberExpression>): Edit | undefined {
  const access = accessTo(path);
  const { node } = path;
  if (access === 'index')
    return () => t.memberExpression(node.object, callLibrary('index', [keyOf(node)]), true);
  if (!access || isWritten(path) || path.key === 'callee') return undefined;
  return () => callLibrary(access, [node.object, keyOf(node)]);
}

export function safeFormOf(path: NodePath, contents: Contents): Edit | undefined {
  if (path.isMemberExpression()) return safeMember(path);
  if (isBare(path)) return undefined;
  if (path.isSwitchStatement()) return safeSwitch(path, contents);
  if (path.isUnaryExpression()) return safeUnary(path);
  if (path.isUpdateExpression()) return safeUpdate(path, contents);
  if (path.isAssignmentExpression()) return safeAssignment(path, contents);
  if (path.isCallExpression()) return safeCall(path);
  if (!path.isBinaryExpression()) return undefined;
  const { node } = path;
  const operation = safeOperation(node.operator, [path.get('left'), path.get('right')], contents);
  return operation && (() => operation(node.left as t.Expression, node.right));
}

/** In Espruino's `switch`, an object matches `undefined` and every other object. */
function safeSwitch(path: NodePath<t.SwitchStatement>, contents: Contents): Edit | undefined {
  const value = path.get('discriminant');
  const tests = listOf(path, 'cases').map((it) => partOf(it, 'test'));
  const misleads = (one: NodePath, other: NodePath): boolean =>
    mayBe(one, CONFUSED) && mayBe(other, CONFUSED | K.UNDEFINED);
  if (!tests.some((it) => it.node && (misleads(value, it) || misleads(it, value))))
    return undefined;
  const equals = tests.map((it) => safeOperation('===', [value, it], contents) ?? bare('==='));
  const { node } = path;
  return () => {
    const [first, again] = twice(path, node.discriminant);
    const chosen = node.cases.reduceRight<t.Expression>(
      (rest, { test }, at) =>
        test ? js`${equals[at]({ ...again }, test)} ? ${at} : ${rest}` : rest,
      js`-1`,
    );
    const cases = node.cases.map((it, at) => ({ ...it, test: it.test && t.numericLiteral(at) }));
    return { ...node, discriminant: js`${first}, ${chosen}`, cases };
  };
}

function safeUnary(path: NodePath<t.UnaryExpression>): Edit | undefined {
  const { node } = path;
  const { operator } = node;
  if (operator === 'typeof' && NAMESPACES.test(globalName(path.get('argument')) ?? ''))
    return () => t.stringLiteral('object');
  // Espruino gives false for a property that is not there.
  if (operator === 'delete' && isValueUsed(path)) return () => js`delete ${node.argument}, true`;
  if (!'+-~'.includes(operator) || !mayBe(path.get('argument'), READ_AS_TEXT)) return undefined;
  return () =>
    operator === '+'
      ? asNumber(node.argument)
      : t.unaryExpression(operator, asNumber(node.argument));
}

function safeAssignment(
  path: NodePath<t.AssignmentExpression>,
  contents: Contents,
): Edit | undefined {
  const { node } = path;
  const [left, right] = [partOf(path, 'left'), partOf(path, 'right')];
  if (node.operator === '=') {
    const store = storeFor(path, contents);
    return store && (() => store(node.left, () => node.right));
  }
  const operator = node.operator.slice(0, -1);
  const safe = safeOperation(operator, [left, right], contents);
  // Espruino would grow the string itself, though other code may be halfway through using it.
  const appends = operator === '+' && left.isMemberExpression() && mayBe(left, K.STRING);
  const store = storeFor(path, contents, !!safe || appends);
  return store && (() => store(node.left, (old) => (safe ?? bare(operator))(old(), node.right)));
}

function safeUpdate(path: NodePath<t.UpdateExpression>, contents: Contents): Edit | undefined {
  const { node } = path;
  // A prefix `++` adds 1 to whatever is there, with no conversion.
  const isNumber = isOnly(partOf(path, 'argument'), PLAIN);
  const store = storeFor(path, contents, !isNumber);
  if (!store) return undefined;
  const givesOld = !node.prefix && isValueUsed(path);
  return () => {
    const before = givesOld ? temporary(path) : undefined;
    const stored = store(node.argument, (old) => {
      const number = isNumber ? t.unaryExpression('+', old()) : asNumber(old());
      const kept = before ? js`${before} = ${number}` : number;
      return bare(node.operator[0])(kept, t.numericLiteral(1));
    });
    return before ? t.sequenceExpression([stored, t.cloneNode(before)]) : stored;
  };
}

/** `table[key](…)`, which must not find a method of Espruino's. */
function safeCall(path: NodePath<t.CallExpression>): Edit | undefined {
  const callee = partOf(path, 'callee');
  if (!accessTo(callee) || !mayBe(partOf(callee, 'property'), K.TEXT)) return undefined;
  const { node } = path;
  return () => {
    const member = node.callee as t.MemberExpression;
    const [first, again] = twice(path, member.object);
    const method = callLibrary('field', [first, keyOf(member)]);
    return js`${method}.call(${again}, ${node.arguments})`;
  };
}

/** Two expressions for one value, of which the first must be worked out first. */
function twice(path: NodePath, value: t.Expression): t.Expression[] {
  if (path.scope.isStatic(value) || t.isLiteral(value)) return [value, t.cloneNode(value)];
  const id = temporary(path);
  return [js`${id} = ${value}`, t.cloneNode(id)];
}

/** Undefined if `write` is right as it is. `isExpanded` says that its operator is not. */
function storeFor(write: NodePath, contents: Contents, isExpanded = false): Store | undefined {
  const isUpdate = t.isUpdateExpression(write.node);
  const path = partOf(write, isUpdate ? 'argument' : 'left');
  if (!path.isMemberExpression()) return isExpanded ? storeInVariable : undefined;
  const owner = kindsOf(path.get('object'));
  const name = propertyName(path.node);
  const readsOld = !t.isAssignmentExpression(write.node, { operator: '=' });
  const value = isUpdate ? K.NUMBER : kindsOf(readsOld ? write : partOf(write, 'right'));
  const access = accessTo(path);
  const reader = readsOld && access !== 'index' ? access : undefined;
  // Espruino's arrays take no new length.
  const isLength =
    name === 'length' && (readsOld ? owner & K.ARRAY : mayBeBuiltIn(path.get('object')));
  const isItem = name === undefined && owner & K.TYPED_ARRAY;
  const isChecked = access === 'getMember' && kindsOf(path.get('property')) !== K.WHOLE;
  const isConverted =
    value & (K.STRING | K.LIST) || (value & K.FLOAT && mayBeClamped(path.get('object'), contents));
  const isSet = isItem && (isChecked || isConverted);
  // A write to a typed array or a setter gives what is then read back.
  const givesValue =
    (isItem || contents.hasSetters) &&
    !isSet &&
    isValueUsed(write) &&
    !write.isUpdateExpression({ prefix: false });
  if (!isExpanded && !reader && !isLength && !isSet && !givesValue) return undefined;

  return (target, next) => {
    const { object: given, property, computed } = target as t.MemberExpression;
    const share = (part: t.Expression): t.Expression[] =>
      readsOld ? twice(path, part) : [part, part];
    const [object, sameObject] = share(given);
    const [key, sameKey] = computed
      ? share(property as t.Expression)
      : [property, t.cloneNode(property)];
    const same = t.memberExpression(sameObject, sameKey, computed);
    const made = next(() => (reader ? callLibrary(reader, [sameObject, keyOf(same)]) : same));
    if (isLength) return callLibrary('setLength', [object, made]);
    if (isSet) return callLibrary('setMember', [object, key as t.Expression, made]);
    const slot = t.memberExpression(object, key, computed);
    if (!givesValue) return js`${slot} = ${made}`;
    const [first, again] = t.isIdentifier(made) ? [made, t.cloneNode(made)] : twice(path, made);
    return js`${slot} = ${first}, ${again}`;
  };
}
