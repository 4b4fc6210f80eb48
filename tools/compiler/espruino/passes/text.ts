// Escapes and brackets the final text so that Espruino's lexer reads it as JavaScript's does.
import * as t from '@babel/types';
import type MagicString from 'magic-string';
import { misreadPart } from '../tokens.ts';
import { exactly, isMisread } from './fractions.ts';
import { contains } from '../tree.ts';

const isAscii = (text: string): boolean => !/[\x80-\uffff]/.test(text);

/** `\xe9` is one character on every board, however the file is stored or sent. */
const escape = (text: string): string =>
  text.replace(/\\[ -~]|\\?([\x80-\xff])/g, (match, high?: string) =>
    high ? `\\x${high.charCodeAt(0).toString(16)}` : match,
  );

/** Espruino forgets that an arrow without braces uses `this`, when it meets a function within it. */
function losesThis(node: t.Node): node is t.ArrowFunctionExpression {
  if (!t.isArrowFunctionExpression(node) || t.isBlockStatement(node.body)) return false;
  return contains(node.body, t.isThisExpression) && contains(node.body, t.isFunction);
}

/** `file` is the tree of the original text. */
export function escapeForLexer(text: MagicString, file: t.Node): void {
  const code = text.original;
  const keys = new Set<t.Node>();
  const statements = new Set<number>();
  const bracketed = new Set<t.Node>();
  const bracket = (node: t.Node): void => {
    if (bracketed.has(node) || node.extra?.parenthesized) return;
    bracketed.add(node);
    text.appendRight(node.start!, '(').prependLeft(node.end!, ')');
  };
  t.traverseFast(file, (node) => {
    const [start, end] = [node.start!, node.end!];
    if (t.isExpressionStatement(node)) statements.add(start);
    const misread = misreadPart(node, code);
    if (misread) bracket(misread);
    if (losesThis(node)) {
      const bodyStart = (node.body.extra?.parenStart as number | undefined) ?? node.body.start!;
      text.appendRight(bodyStart, '{return ').prependLeft(end, '}');
    }
    if (t.isStringLiteral(node) || t.isRegExpLiteral(node)) {
      const source = code.slice(start, end);
      if (!isAscii(source)) text.update(start, end, escape(source));
      // The lexer is a token ahead, and keeps no text for a literal while it skips code. So one
      // that starts a statement would be empty whenever the statement before was skipped.
      if (statements.has(start)) bracket(node);
    }
    if (
      t.isNumericLiteral(node) &&
      !keys.has(node) &&
      isMisread(node.value, code.slice(start, end))
    ) {
      text.update(start, end, `(${exactly(node.value)})`);
    }
    if (t.isObjectMember(node)) keys.add(node.key);
    // Names are ASCII there, but keys can be any bytes.
    const key = t.isMemberExpression(node) ? node.property : t.isObjectMember(node) && node.key;
    if (!key || !t.isIdentifier(key) || (node as t.ObjectMember).computed) return;
    if (isAscii(key.name)) return;
    const quoted = `"${escape(key.name)}"`;
    if (t.isMemberExpression(node)) text.update(key.start! - 1, key.end!, `[${quoted}]`);
    else text.update(key.start!, key.end!, quoted);
  });
}
