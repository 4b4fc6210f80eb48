// Global functions, classes and their statics.
import { template, type NodePath } from '@babel/core';
import * as t from '@babel/types';
import * as K from '../../types/kinds.ts';
import {
  globalCalledBy,
  globalName,
  isCall,
  listOf,
  partOf,
  propertyName,
  valueNamed,
  writeTarget,
} from '../babel.ts';
import { TYPED_ARRAYS } from '../built-ins.ts';
import { isBare } from '../bare.ts';
import { isOnly, mayBe } from '../infer.ts';
import { POLYFILLED_CONSTANTS, POLYFILLED_GLOBALS } from './catalogue.ts';
import type { Contents } from './contents.ts';
import type { Edit } from './edit.ts';
import { converter, formFor, isDense, mayHoldText, NUMERIC, PLAIN, type Forms } from './forms.ts';
import { callLibrary, fromLibrary } from './link.ts';

/** The chart runtime keeps Espruino's own. */
const QUICK = /^(Object\.(keys|values|entries|assign)|Math\.(abs|floor|ceil|min|max)|Date\.now)$/;

/** Calls that are shorter or quicker without the library. */
function shortcut(name: string, node: t.CallExpression, args: NodePath[]): Edit | undefined {
  const isPlain = !!args[0] && isOnly(args[0], PLAIN);
  const first = (): t.Expression =>
    isPlain ? (node.arguments[0] as t.Expression) : callLibrary('numeric', [node.arguments[0]]);
  const [base, power] = node.arguments;
  if (name === 'Math.pow' && t.isNumericLiteral(base) && t.isNumericLiteral(power))
    return () => t.valueToNode(base.value ** power.value);
  if (name === 'Math.pow' && t.isNumericLiteral(power, { value: 0.5 }))
    return () => callLibrary('sqrt', [first()]);
  if (name === 'Number' && !args.length) return () => t.numericLiteral(0);
  if (args.length !== 1) return undefined;
  // Espruino rounds −2.5 away from zero, where JavaScript rounds every half upwards.
  if (name === 'Math.round') return () => template.expression.ast`Math.floor(+${first()} + 0.5)`;
  return name === 'Number' && isPlain ? () => t.unaryExpression('+', first()) : undefined;
}

function formsOf(path: NodePath): Forms | undefined {
  const name = globalName(path) ?? '';
  return QUICK.test(name) && isBare(path) ? undefined : POLYFILLED_GLOBALS.get(name);
}

/** The callee of `Math.max(...list)`, once it is lowered. */
const appliesExtreme = (callee: NodePath): boolean =>
  callee.key === 'callee' &&
  propertyName(callee.node) === 'apply' &&
  /^Math\.m(in|ax)$/.test(globalName(partOf(callee, 'object')) ?? '');

export function polyfillCall(path: NodePath, contents: Contents): Edit | undefined {
  if (!path.isCallExpression()) return undefined;
  const { node } = path;
  const [args, object] = [path.get('arguments'), partOf(path, 'callee')];
  if (appliesExtreme(object) && !isBare(path))
    return () =>
      callLibrary('extreme', node.arguments.with(0, (node.callee as t.MemberExpression).object));
  const forms = formsOf(object);
  const short = forms && shortcut(globalName(object)!, node, args);
  if (!forms || short) return short;
  const form = formFor(forms, { args, object, contents });
  const convert = converter(form, { args, object, contents });
  if (!form.part && !convert) return undefined;
  const callee = form.part ? fromLibrary(form.part) : node.callee;
  return () =>
    Object.assign(node, { callee, arguments: convert?.(node.arguments) ?? node.arguments });
}

/** For any use but a call. */
export function polyfillGlobal(path: NodePath): Edit | undefined {
  const name = globalName(path) ?? '';
  const { node, parent, key } = path;
  if (POLYFILLED_CONSTANTS.has(name)) return () => t.valueToNode(POLYFILLED_CONSTANTS.get(name));
  const forms = formsOf(path);
  const isCalled =
    (key === 'callee' && t.isCallExpression(parent)) || appliesExtreme(path.parentPath!);
  if (!forms || isCalled || writeTarget(parent) === node) return undefined;
  // A static has its own entry, or is Espruino's, or is for the check to refuse.
  const isMethod = /^(prototype|call|apply|bind)$/.test(propertyName(parent) ?? '');
  if (key === 'object' && !isMethod) return undefined;
  const isAsClass = key === 'object' || t.isNewExpression(parent) || t.isBinaryExpression(parent);
  if (name === 'Number' && isAsClass) return undefined;
  const { part, convertsRest } = forms.at(-1)!;
  const value = part ? fromLibrary(part) : (node as t.Expression);
  return () => (convertsRest === NUMERIC ? callLibrary('onNumbers', [value]) : value);
}

function isBuffer(path: NodePath): boolean {
  const value = valueNamed(path);
  if (value?.key === 'init') return isBuffer(value);
  const maker = isCall(path.node) ? path.node.callee : path.node;
  const isNamed = t.isIdentifier(maker) && maker !== path.node;
  return /buffer$/i.test(isNamed ? maker.name : ((maker && propertyName(maker)) ?? ''));
}

const isNeverEmpty = (source: NodePath): boolean =>
  source.isArrayExpression() ? source.node.elements.length > 0 : source.evaluate().value >= 1;

/** Espruino makes a typed array only from a number, a list of numbers or a buffer. */
export function polyfillTypedArray(path: NodePath, contents: Contents): Edit | undefined {
  const name = path.isNewExpression() ? globalCalledBy(path) : '';
  if (!TYPED_ARRAYS.has(name) || isBare(path)) return undefined;
  const node = path.node as t.NewExpression;
  const [source, ...others] = listOf(path, 'arguments');
  const isClamped = name === 'Uint8ClampedArray';
  const mayBeOdd =
    !source ||
    mayHoldText(source) ||
    mayBe(source, K.STRING | K.NULL | K.ABSENT | K.OBJECT | (isClamped ? K.LIST : 0)) ||
    (name.startsWith('Float') && !isDense(source, contents));
  const isConverted = mayBeOdd && !others.length && !(source && isBuffer(source));
  const isSound = name.includes('8') || others.length > 0 || (!!source && isNeverEmpty(source));
  if (!isConverted && isSound) return undefined;
  return () => {
    const part = isClamped ? 'clampedSource' : 'typedSource';
    const args = isConverted ? [callLibrary(part, node.arguments)] : node.arguments;
    const made = t.newExpression(node.callee, args);
    return isSound ? made : callLibrary('soundIfEmpty', [made]);
  };
}
