// Gives each regular expression to the matcher that is right about it.
import type { NodePath } from '@babel/core';
import * as t from '@babel/types';
import { globalName, isCall } from '../babel.ts';
import { eachPath } from '../tree.ts';
import { compilePattern } from '../regex/compile.ts';
import { nativePattern } from '../regex/native.ts';
import { gapIn } from '../regex/parse.ts';
import { fromLibrary } from './link.ts';

/** `new RegExp('a?')` as a literal, if its arguments are constant. */
function asLiteral(path: NodePath<t.NewExpression | t.CallExpression>): t.Node | undefined {
  if (globalName(path.get('callee')) !== 'RegExp') return undefined;
  const values = (path.get('arguments') as NodePath[]).map((it) => it.evaluate().value as unknown);
  if (!values.length || !values.every((it) => typeof it === 'string')) return undefined;
  try {
    const { source, flags } = new RegExp(values[0], values[1]);
    return t.regExpLiteral(source, flags);
  } catch {
    // It throws on the device too, or matches as Espruino sees fit.
    return undefined;
  }
}

const makesPattern = (node: t.Node): node is t.NewExpression | t.CallExpression =>
  isCall(node) && t.isIdentifier(node.callee, { name: 'RegExp' });

export function supplyPatterns(program: NodePath<t.Program>): void {
  eachPath(program, makesPattern, (path) => {
    const literal = asLiteral(path);
    if (literal) path.replaceWith(literal);
  });
  eachPath(program, t.isRegExpLiteral, (path) => {
    const { node } = path;
    const { pattern, flags } = node;
    // The check refuses one with a gap.
    if (gapIn(pattern, flags)) return;
    const native = nativePattern(pattern, flags);
    if (native !== undefined)
      return void Object.assign(node, { pattern: native, extra: undefined });
    const args = [pattern, flags, compilePattern(pattern, flags)].map((it) => t.valueToNode(it));
    path.replaceWith(t.newExpression(fromLibrary('SuppliedRegExp'), args));
  });
}
