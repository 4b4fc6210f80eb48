// Gives an operator its safe form, unless the kinds of its operands show that Espruino's own is right.
import type { NodePath } from '@babel/core';
import * as t from '@babel/types';
import * as K from '../../types/kinds.ts';
import { partOf } from '../babel.ts';
import { kindsOf } from '../infer.ts';
import { contains } from '../tree.ts';
import type { Contents } from './contents.ts';
import { callLibrary, type Part } from './link.ts';
import { PLAIN } from './forms.ts';
import { js } from '../../build.ts';

/** Makes the safe form, from the operands as they are by then. */
export type Operation = (left: t.Expression, right: t.Expression) => t.Expression;

/** Espruino makes a number of these by reading text, in its own way. */
export const READ_AS_TEXT = K.STRING | K.LIST;

export const bare =
  (operator: string): Operation =>
  (left, right) =>
    t.binaryExpression(operator as '+', left, right);

export const asNumber = (node: t.Expression): t.Expression => callLibrary('numeric', [node]);

const calling =
  (part: Part, isNegated = false): Operation =>
  (left, right) =>
    isNegated ? js`!${callLibrary(part, [left, right])}` : callLibrary(part, [left, right]);

/** `converted` holds the kinds that Espruino cannot be left to make a number of. */
function onNumbers(
  make: Operation,
  a: K.Kinds,
  b: K.Kinds,
  converted = READ_AS_TEXT,
): Operation | undefined {
  if ((a | b) & converted)
    return (left, right) =>
      make(a & converted ? asNumber(left) : left, b & converted ? asNumber(right) : right);
  // With undefined on both sides, any operator gives undefined.
  if (a & K.UNDEFINED && b & K.UNDEFINED)
    return (left, right) => make(t.unaryExpression('+', left), right);
  return undefined;
}

/** Is it plainly from 0 to 31? */
function isShiftCount(path: NodePath): boolean {
  const { node } = path;
  const isSmall = (it: t.Node, most: number): boolean => t.isNumericLiteral(it) && it.value <= most;
  if (!t.isBinaryExpression(node)) return isSmall(node, 31);
  if (node.operator === '&') return isSmall(node.left, 31) || isSmall(node.right, 31);
  return (
    node.operator === '%' && isSmall(node.right, 32) && kindsOf(partOf(path, 'left')) === K.WHOLE
  );
}

/** `compared` holds the kinds that `===` compares by `valueOf`. */
function strictEquality(a: K.Kinds, b: K.Kinds, compared: K.Kinds): boolean {
  const misleads = (one: K.Kinds, other: K.Kinds): number =>
    (one & K.DATE && other & (K.DATE | K.NUMBER)) | (one & compared);
  return !!((a & K.TYPED_ARRAY && b & K.TYPED_ARRAY) || misleads(a, b) || misleads(b, a));
}

function looseEquality(operator: string, a: K.Kinds, b: K.Kinds): Operation | undefined {
  const isWithin = (kinds: K.Kinds): boolean => !((a | b) & ~kinds);
  if ([PLAIN, K.STRING, K.OBJECT | K.FUNCTION | K.NULLISH].some(isWithin)) return undefined;
  if (a & ~K.NULLISH && b & ~K.NULLISH) return calling('looselyEqual', operator === '!=');
  // The text "null" equals null there.
  if (!((a | b) & K.STRING)) return undefined;
  const orNull = (node: t.Expression, kinds: K.Kinds): t.Expression =>
    kinds === K.NULL ? node : t.logicalExpression('??', node, t.nullLiteral());
  return (left, right) => bare(`${operator}=`)(orNull(left, a), orNull(right, b));
}

function onKinds(operator: string, operands: NodePath[], compared: K.Kinds): Operation | undefined {
  const [a, b] = operands.map(kindsOf);
  const plain = bare(operator);
  switch (operator) {
    case '+':
      if ((a | b) & K.DATE) return calling('addDates');
      if (!((a | b) & ~PLAIN)) return onNumbers(plain, a, b);
      return a & K.UNDEFINED && b & K.UNDEFINED ? calling('add') : undefined;
    case '<':
    case '<=':
    case '>':
    case '>=': {
      if (!((a | b) & ~K.STRING)) return undefined;
      const mayBeText = READ_AS_TEXT | K.OBJECT | K.FUNCTION;
      if (!(a & mayBeText && b & mayBeText)) return onNumbers(plain, a, b, mayBeText);
      return (left, right) => plain(callLibrary('compare', [left, right]), t.numericLiteral(0));
    }
    case '===':
    case '!==':
      return strictEquality(a, b, compared)
        ? calling('strictlyEqual', operator === '!==')
        : undefined;
    case '==':
    case '!=':
      return looseEquality(operator, a, b);
    case 'in':
      return a & K.TEXT || (a & K.FLOAT && b & K.TYPED_ARRAY) ? calling('hasKey') : undefined;
    case 'instanceof':
      return undefined;
    case '<<':
    case '>>':
    case '>>>': {
      if (isShiftCount(operands[1])) return onNumbers(plain, a, b);
      // An ARM shifts by the whole count.
      const masked: Operation = (left, count) => plain(left, js`${count} & 31`);
      return onNumbers(masked, a, b) ?? masked;
    }
    default:
      return onNumbers(plain, a, b);
  }
}

/** As in a hash. Espruino takes the low 32 bits only of a number below 2⁶³. */
const isHugeProduct = ({ node }: NodePath): boolean =>
  t.isBinaryExpression(node) &&
  /^[-+*]$/.test(node.operator) &&
  contains(node, (it) => t.isNumericLiteral(it) && it.value > 2 ** 31);

/** Undefined if the operator is right as it is. */
export function safeOperation(
  operator: string,
  operands: NodePath[],
  { properties }: Contents,
): Operation | undefined {
  const safe = onKinds(operator, operands, properties.has('valueOf') ? K.OBJECT : 0);
  const huge = operands.map(isHugeProduct);
  if (!/^([&|^]|<<|>>>?)$/.test(operator) || !huge.includes(true)) return safe;
  const wrap = (node: t.Expression, side: number): t.Expression =>
    huge[side] ? bare('%')(node, t.numericLiteral(2 ** 32)) : node;
  return (a, b) => (safe ?? bare(operator))(wrap(a, 0), wrap(b, 1));
}
