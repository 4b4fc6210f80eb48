// The forms that a call of a built-in can take, and the facts that choose between them.
import type { NodePath } from '@babel/core';
import * as t from '@babel/types';
import * as K from '../../types/kinds.ts';
import { globalCalledBy, listOf, partOf, propertyName } from '../babel.ts';
import { isOnly, kindsOf, mayBe } from '../infer.ts';
import type { Contents } from './contents.ts';
import { callLibrary, isLibrary, type Part } from './link.ts';

export interface Call {
  args: NodePath[];
  /** For a global function, the function itself. */
  object: NodePath;
  contents: Contents;
}

export type Test = (call: Call) => boolean;

/** Names the function that makes an argument fit for Espruino, unless it is fit. */
export type Conversion = (arg: NodePath, call: Call) => Part | undefined;

export interface Form {
  when?: Test;
  /** Without one, Espruino's own is called. */
  part?: Part;
  /** For each argument in turn. */
  converts?: (Conversion | undefined)[];
  /** For all the other arguments. */
  convertsRest?: Conversion;
  /** The part passes a call on to any other object that has such a method. */
  takesAnything?: boolean;
}

/** The first whose `when` holds is used. The last is right for any call. */
export type Forms = Form[];

export const formFor = (forms: Forms, call: Call): Form =>
  forms.find((it) => it.when?.(call) ?? true)!;

/** Undefined if no argument needs it. The result reads the arguments as they are by then. */
export function converter(
  form: Form,
  call: Call,
): ((args: t.Node[]) => t.Expression[]) | undefined {
  const parts = call.args.map((arg, at) => (form.converts?.[at] ?? form.convertsRest)?.(arg, call));
  if (!parts.some(Boolean)) return undefined;
  return (args) =>
    (args as t.Expression[]).map((arg, at) => (parts[at] ? callLibrary(parts[at], [arg]) : arg));
}

const NUMBER_OR_NONE = K.NUMBER | K.UNDEFINED;

/** What Espruino rightly makes a number of. */
export const PLAIN = NUMBER_OR_NONE | K.BOOLEAN | K.NULL;

/** Is it a number that is plainly far from an infinity, though it may be a fraction or NaN? */
function isBounded(path: NodePath): boolean {
  const { node } = path;
  if (isOnly(path, K.INTEGER | K.UNDEFINED)) return true;
  if (t.isCallExpression(node))
    return (
      propertyName(node.callee) === 'charCodeAt' && isOnly(partOf(path, 'callee.object'), K.STRING)
    );
  return (
    t.isBinaryExpression(node) &&
    (node.operator === '/'
      ? t.isNumericLiteral(node.right) && node.right.value >= 1
      : /^[-+%]$/.test(node.operator)) &&
    isBounded(partOf(path, 'left')) &&
    isBounded(partOf(path, 'right'))
  );
}

export const INDEX: Conversion = (arg) =>
  isBounded(arg) ? undefined : isOnly(arg, NUMBER_OR_NONE) ? 'bounded' : 'asIndex';

export const COUNT: Conversion = (arg) => (kindsOf(arg) === K.WHOLE ? undefined : 'asCount');

export const NUMERIC: Conversion = (arg) => (isOnly(arg, PLAIN) ? undefined : 'numeric');

/** A number, one character, or text that starts with '0' has no space to skip. */
export const UNSPACED: Conversion = (arg) => {
  const isPadded = arg.isBinaryExpression() && t.isStringLiteral(arg.node.left, { value: '0' });
  const isCharacter = arg.isMemberExpression() && isOnly(arg.get('object'), K.STRING | K.NULLISH);
  return isPadded || isCharacter || isOnly(arg, PLAIN) ? undefined : 'unspaced';
};

export const both =
  (...tests: Test[]): Test =>
  (call) =>
    tests.every((test) => test(call));

export const either =
  (...tests: Test[]): Test =>
  (call) =>
    tests.some((test) => test(call));

/** The receiver, if the call does not throw. */
export const on =
  (kinds: K.Kinds): Test =>
  ({ object }) =>
    isOnly(object, kinds | K.NULLISH);

/** The call has no more arguments than these, and each is of its kinds. */
export const given =
  (...kinds: K.Kinds[]): Test =>
  ({ args }) =>
    args.length <= kinds.length &&
    args.every((arg, at) => isOnly(arg, kinds[at] | (kinds[at] & K.ABSENT && K.UNDEFINED)));

export const counting =
  (least: number, most = least): Test =>
  ({ args }) =>
    args.length >= least && args.length <= most;

export const mayBeTyped = (path: NodePath, { hasTypedArrays }: Contents): boolean =>
  mayBe(path, K.TYPED_ARRAY) && (hasTypedArrays || isOnly(path, K.TYPED_ARRAY));

/** From outside the build, whatever has no type may be one. */
export const mayBeClamped = (path: NodePath, { hasClamped, isOpen }: Contents): boolean =>
  mayBe(path, K.UNSIGNED_ARRAY) && (hasClamped || (isOpen && mayBe(path, K.OBJECT)));

export const isUntyped: Test = ({ object, contents }) => !mayBeTyped(object, contents);

/** Does it plainly have no empty slots? */
export function isDense(path: NodePath, contents: Contents): boolean {
  const { node } = path;
  if (!contents.hasGaps || !mayBe(path, K.ARRAY) || t.isArrayExpression(node)) return true;
  if (!t.isCallExpression(node)) return false;
  const name = propertyName(node.callee) ?? '';
  if (isLibrary(node.callee, 'copy') || /^(filter|split|flat|flatMap)$/.test(name)) return true;
  if (/^(map|slice|concat)$/.test(name)) {
    const parts = name === 'concat' ? listOf(path, 'arguments') : [];
    return [partOf(path, 'callee.object'), ...parts].every((it) => isDense(it, contents));
  }
  const isFilled = name === 'fill' && node.arguments.length < 2;
  return isFilled || /^(Array\.from|Object\.\w+s)$/.test(globalCalledBy(path));
}

export const hasNoGaps: Test = ({ object, contents }) => isDense(object, contents);

/** The first argument is a function that leaves the list's length alone. */
export const isSteady: Test = ({ object, args: [callback], contents }) =>
  !!callback && !contents.resizing.mayCallResize(object, callback);

/** Could it be an array with an item that Espruino makes a number of in its own way? */
export const mayHoldText = (path: NodePath): boolean =>
  path.isArrayExpression()
    ? path.get('elements').some((it) => it.node && !isOnly(it as NodePath, PLAIN))
    : mayBe(path, K.OTHER_ARRAY);
