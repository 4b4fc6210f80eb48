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
  writeTarget,
} from '../babel.ts';
import { TYPED_ARRAYS } from '../built-ins.ts';
import { isBare } from '../bare.ts';
import { isOnly, mayBe } from '../infer.ts';
import { POLYFILLED_CONSTANTS, POLYFILLED_GLOBALS } from './catalogue.ts';
import type { Contents } from './contents.ts';
import type { Edit } from './edit.ts';
import { converter, formFor, isDense, mayHoldText, NUMERIC, PLAIN, type Form } from './forms.ts';
import { callLibrary, fromLibrary } from './link.ts';

/** The chart runtime keeps Espruino's own. */
const QUICK = /^(Object\.(keys|values|entries|assign)|Math\.(abs|floor|ceil|min|max)|Date\.now)$/;

/** Calls that are shorter or quicker without the library. */
function shortcut(name: string, call: NodePath, args: NodePath[]): Edit | undefined {
  const node = call.node as t.CallExpression;
  const isPlain = !!args[0] && isOnly(args[0], PLAIN);
  const first = (): t.Expression =>
    isPlain ? (node.arguments[0] as t.Expression) : callLibrary('numeric', [node.arguments[0]]);
  const [base, power] = args.map((it) => it.node);
  if (name === 'Math.pow' && t.isNumericLiteral(base) && t.isNumericLiteral(power)) {
    return [call, () => t.valueToNode(base.value ** power.value)];
  }
  if (name === 'Math.pow' && t.isNumericLiteral(power, { value: 0.5 })) {
    return [call, () => callLibrary('sqrt', [first()])];
  }
  if (name === 'Number' && !args.length) return [call, () => t.numericLiteral(0)];
  if (args.length !== 1) return undefined;
  // Espruino rounds −2.5 away from zero, where JavaScript rounds every half upwards.
  if (name === 'Math.round')
    return [call, () => template.expression.ast`Math.floor(+${first()} + 0.5)`];
  if (name === 'Number' && isPlain) return [call, () => t.unaryExpression('+', first())];
  return undefined;
}

function polyfillCall(
  name: string,
  path: NodePath<t.CallExpression>,
  forms: Form[],
  contents: Contents,
): Edit | undefined {
  const { node } = path;
  const call = { args: path.get('arguments'), object: partOf(path, 'callee'), contents };
  const short = shortcut(name, path, call.args);
  if (short) return short;
  const form = formFor(forms, call);
  const convert = converter(form, call);
  if (!form.part && !convert) return undefined;
  return [
    path,
    () =>
      Object.assign(node, {
        callee: form.part ? fromLibrary(form.part) : node.callee,
        arguments: convert?.(node.arguments) ?? node.arguments,
      }),
  ];
}

export function polyfillGlobal(path: NodePath, contents: Contents): Edit | undefined {
  const name = globalName(path) ?? '';
  const { parent, parentPath, key } = path;
  if (POLYFILLED_CONSTANTS.has(name))
    return [path, () => t.valueToNode(POLYFILLED_CONSTANTS.get(name))];
  const forms = POLYFILLED_GLOBALS.get(name);
  if (!forms || writeTarget(parent) === path.node) return undefined;
  if (QUICK.test(name) && isBare(path)) return undefined;
  // A static has its own entry, or is Espruino's, or is for the check to refuse.
  const isMethod = /^(prototype|call|apply|bind)$/.test(propertyName(parent) ?? '');
  if (key === 'object' && !isMethod) return undefined;
  const isAsClass = key === 'object' || t.isNewExpression(parent) || t.isBinaryExpression(parent);
  if (name === 'Number' && isAsClass) return undefined;
  if (key === 'callee' && parentPath!.isCallExpression())
    return polyfillCall(name, parentPath, forms, contents);
  const outer = parentPath!.parentPath!;
  // As `Math.max(...list)` is lowered.
  const isApplied = propertyName(parent) === 'apply' && parentPath!.key === 'callee';
  if (isApplied && /^Math\.m(in|ax)$/.test(name)) {
    const { arguments: args } = outer.node as t.CallExpression;
    return [outer, () => callLibrary('extreme', [path.node as t.Expression, ...args.slice(1)])];
  }
  const { part, convertsRest } = forms.at(-1)!;
  const value = (): t.Expression => (part ? fromLibrary(part) : (path.node as t.Expression));
  return [path, () => (convertsRest === NUMERIC ? callLibrary('onNumbers', [value()]) : value())];
}

function isBuffer(path: NodePath): boolean {
  const binding = path.isIdentifier() ? path.scope.getBinding(path.node.name) : undefined;
  if (binding?.constant && binding.path.isVariableDeclarator())
    return isBuffer(partOf(binding.path, 'init'));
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
  return [
    path,
    () => {
      const args = isConverted
        ? [callLibrary(isClamped ? 'clampedSource' : 'typedSource', node.arguments)]
        : node.arguments;
      const made = t.newExpression(node.callee, args);
      return isSound ? made : callLibrary('soundIfEmpty', [made]);
    },
  ];
}
