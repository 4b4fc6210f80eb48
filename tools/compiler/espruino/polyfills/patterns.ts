// Gives each regular expression to the matcher that is right about it.
import type { NodePath } from '@babel/core';
import * as t from '@babel/types';
import { NULLISH, STRING } from '../../types/kinds.ts';
import { globalName, isCall, partOf, propertyName } from '../babel.ts';
import { refuse } from '../faults.ts';
import { isOnly, mayBe } from '../infer.ts';
import { eachPath } from '../tree.ts';
import { compilePattern } from '../regex/compile.ts';
import { nativePattern } from '../regex/native.ts';
import { gapIn } from '../regex/parse.ts';
import { fromLibrary } from './link.ts';

const AT_RUN_TIME = 'The build cannot compile a pattern that is made at run time';
const WRITE_IT_OUT = 'Write it out, as in /a+b/, or use includes, indexOf, startsWith or split.';

/** The literal for a pattern and its flags. Refuses them unless they are constant. */
function asLiteral(call: NodePath, args: NodePath[], flags?: string): t.Node | undefined {
  const values = args.map((it) =>
    it.isRegExpLiteral()
      ? { confident: true, value: new RegExp(it.node.pattern, it.node.flags) }
      : it.evaluate(),
  );
  if (values.some((it) => !it.confident)) return void refuse(AT_RUN_TIME, WRITE_IT_OUT, call);
  const [pattern, given] = values.map((it) => it.value as string);
  try {
    const made = new RegExp(pattern, flags ?? given);
    return t.regExpLiteral(made.source, made.flags);
  } catch (error) {
    return void refuse((error as Error).message, 'Mend the pattern.', call);
  }
}

const mayMakePattern = (node: t.Node): node is t.NewExpression | t.CallExpression =>
  isCall(node) &&
  (t.isIdentifier(node.callee, { name: 'RegExp' }) ||
    /^(match|matchAll|search)$/.test(propertyName(node.callee) ?? ''));

export function polyfillPatterns(
  program: NodePath<t.Program>,
  properties: ReadonlyMap<string, unknown>,
): void {
  eachPath(program, mayMakePattern, (path) => {
    const args = path.get('arguments') as NodePath[];
    const name = propertyName(path.node.callee);
    if (!name) {
      const literal = globalName(path.get('callee')) && asLiteral(path, args);
      return void (literal && path.replaceWith(literal));
    }
    const text = partOf(path, 'callee.object');
    const isOfText =
      isOnly(text, STRING | NULLISH) || (mayBe(text, STRING) && !properties.has(name));
    if (!isOfText || !args[0] || !isOnly(args[0], STRING)) return;
    const literal = asLiteral(path, args.slice(0, 1), name === 'matchAll' ? 'g' : '');
    if (literal) args[0].replaceWith(literal);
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
    path.replaceWith(t.newExpression(fromLibrary('PolyfillRegExp'), args));
  });
}
