// Global functions, classes and their statics.
import type { NodePath } from '@babel/core';
import * as t from '@babel/types';
import { template } from '../../packages.ts';
import { BOOLEAN, NUMBER } from '../../types/kinds.ts';
import { globalName, propertyName, writeTarget } from '../babel.ts';
import { isOnly } from '../infer.ts';
import { type Contents, SUPPLIED_CONSTANTS, SUPPLIED_GLOBALS } from './catalogue.ts';
import type { Edit } from './edit.ts';
import { callLibrary, fromLibrary } from './link.ts';

const isNumeric = (path: NodePath): boolean => isOnly(path, NUMBER | BOOLEAN);

/** Calls that are shorter or quicker without the library. */
function shortcut(name: string, call: NodePath, args: NodePath[]): Edit | undefined {
  const node = call.node as t.CallExpression;
  const first = (): t.Expression => node.arguments[0] as t.Expression;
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
  if (name === 'Number' && isNumeric(args[0])) return [call, () => t.unaryExpression('+', first())];
  return undefined;
}

export function supplyGlobal(path: NodePath, contents: Contents): Edit | undefined {
  const name = globalName(path) ?? '';
  const { parent, parentPath, key } = path;
  if (SUPPLIED_CONSTANTS.has(name))
    return [path, () => t.valueToNode(SUPPLIED_CONSTANTS.get(name))];
  const supplied = SUPPLIED_GLOBALS.get(name);
  if (!supplied || writeTarget(parent) === path.node) return undefined;
  // A static has its own entry, or is Espruino's, or is for the check to refuse.
  if (key === 'object' && !/^(prototype|call|apply|bind)$/.test(propertyName(parent) ?? '')) {
    return undefined;
  }
  if (
    name === 'Number' &&
    (key === 'object' || t.isNewExpression(parent) || t.isBinaryExpression(parent))
  ) {
    return undefined;
  }
  if (key === 'callee' && parentPath!.isCallExpression()) {
    const args = parentPath.get('arguments');
    const short = shortcut(name, parentPath, args);
    if (short || supplied.unless?.({ args, contents })) return short;
  }
  return [path, () => fromLibrary(supplied.part)];
}

/** `new Date(text)`. */
export function supplyDate(path: NodePath): Edit | undefined {
  if (!path.isNewExpression() || globalName(path.get('callee')) !== 'Date') return undefined;
  const { callee, arguments: args } = path.node;
  if (args.length !== 1 || isNumeric(path.get('arguments')[0])) return undefined;
  return [path, () => t.newExpression(callee, [callLibrary('asTime', args)])];
}
