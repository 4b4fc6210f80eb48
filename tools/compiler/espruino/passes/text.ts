// Escapes and brackets the program so that Espruino's lexer reads it as JavaScript's does.
import { generate } from '@babel/generator';
import * as t from '@babel/types';
import { literalAtStartOf, misreadPart } from '../misread.ts';
import { SMALL } from '../print.ts';
import { contains, type Step } from '../tree.ts';
import { exactly, isMisread } from './fractions.ts';

/** The one kind of node that Babel prints just as it is given. No pass can read it. */
const verbatim = (text: string): t.Node => t.jsxText(text);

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

function replace(node: t.Node, by: t.Node): void {
  Object.assign(node, by, { loc: node.loc });
}

/** As Babel will print it. */
const textOf = (literal: t.Node): string => generate(literal, SMALL).code;

const quoted = (text: string): t.Node => verbatim(escape(textOf(t.stringLiteral(text))));

/** This comes last, since it leaves some literals as text. */
export const escapeForLexer: Step = (tree) => {
  const bracketed = new Set<t.Node | undefined>();
  const keys = new Set<t.Node>();
  t.traverseFast(tree.node, (node) => {
    // The lexer is a token ahead, and keeps no text for a literal while it skips code. So one
    // that starts a statement would be empty whenever the statement before was skipped.
    if (t.isExpressionStatement(node)) bracketed.add(literalAtStartOf(node.expression));
    bracketed.add(misreadPart(node));
    if (losesThis(node))
      node.body = t.blockStatement([t.returnStatement(node.body as t.Expression)]);
    if (t.isObjectMember(node)) keys.add(node.key);
    if (t.isRegExpLiteral(node)) Object.assign(node, { pattern: escape(node.pattern) });
    if (t.isStringLiteral(node) && !isAscii(node.value)) replace(node, quoted(node.value));
    if (t.isNumericLiteral(node) && !keys.has(node) && !Number.isSafeInteger(node.value)) {
      if (isMisread(node.value, textOf(node))) replace(node, verbatim(`(${exactly(node.value)})`));
    }
    // Names are ASCII there, but keys can be any bytes.
    const key = t.isMemberExpression(node) ? node.property : t.isObjectMember(node) && node.key;
    if (!key || !t.isIdentifier(key) || (node as t.ObjectMember).computed) return;
    if (isAscii(key.name)) return;
    replace(key, quoted(key.name));
    if (t.isMemberExpression(node)) node.computed = true;
  });
  for (const node of bracketed)
    if (node)
      replace(node, { type: 'ParenthesizedExpression', expression: { ...node } as t.Expression });
};

export const startWith =
  (texts: string[]): Step =>
  ({ node }) =>
    void node.body.unshift(...(texts.map(verbatim) as t.Statement[]));
