// Reads the text of one of Espruino's modules.
import { traverse, type NodePath } from '@babel/core';
import { parse, type ParseError, type ParserOptions } from '@babel/parser';
import * as t from '@babel/types';
import { Refused } from '../../../tools/compiler/locations/refusals.ts';
import { syntaxError } from '../../../tools/compiler/locations/unreadable.ts';
import { printable } from '../../../tools/errors/printable.ts';
import { decode } from '../../../tools/text/decode.ts';
import { withLoopsWatched } from './loops.ts';
import type { ModuleSource } from './program.ts';

interface Token {
  start: number;
  end: number;
  /** A comment's is a string. */
  type: string | object;
}

/** No token that ends or starts with one of these can run into its neighbour. */
const APART = /[(){}[\];,:=]/;

function parseScript(code: string, path: string, options?: ParserOptions): t.File {
  try {
    return parse(code, { sourceType: 'script', attachComment: false, ...options });
  } catch (error) {
    const { loc, message } = error as ParseError & Error;
    if (!loc) throw error;
    const [text, line] = [message.replace(/ \(\d+:\d+\)$/, ''), code.split('\n')[loc.line - 1]];
    throw new Refused([syntaxError(`${path}:${loc.line}`, text, printable(line?.trim() ?? ''))]);
  }
}

/** Keeps every token as it is and on its line, so that semicolons and errors fall where they did. */
function compact(code: string, tokens: Token[]): string {
  let [text, last, from] = ['', ';', 0];
  for (const { start, end, type } of tokens) {
    if (typeof type === 'string' || start === end) continue;
    const gap = code.slice(from, start);
    const needsSpace = gap && !APART.test(last + code[start]);
    text += (gap.replace(/[^\n]/g, '') || (needsSpace ? ' ' : '')) + code.slice(start, end);
    [last, from] = [code[end - 1], end];
  }
  return text;
}

/** The names in quotes that `require` is called with. */
function namesRequiredIn(file: t.File): string[] {
  const names = new Set<string>();
  t.traverseFast(file, (node) => {
    if (!t.isCallExpression(node) || !t.isIdentifier(node.callee, { name: 'require' })) return;
    const [name] = node.arguments;
    if (t.isStringLiteral(name)) names.add(name.value);
    else if (t.isTemplateLiteral(name) && !name.expressions.length)
      names.add(name.quasis[0].value.cooked!);
  });
  return [...names];
}

export const requiresIn = (code: string, path: string): string[] =>
  /\brequire\b/.test(code) ? namesRequiredIn(parseScript(code, path)) : [];

function globalsOf(file: t.File): string[] {
  const names = new Set<string>();
  traverse(file, {
    'AssignmentExpression|ForXStatement'({ node, scope }: NodePath) {
      const { left } = node as t.AssignmentExpression;
      if (t.isIdentifier(left) && !scope.getBinding(left.name)) names.add(left.name);
    },
  });
  return [...names];
}

/** Throws if it is not JavaScript. */
export function readModule(bytes: Uint8Array, path: string): [ModuleSource, requires: string[]] {
  const code = decode(bytes, path).replace(/\r\n?/g, '\n');
  const file = parseScript(code, path, { tokens: true });
  // Storage has no empty files.
  const short = compact(code, file.tokens as Token[]) || ';';
  const source = {
    path,
    code: short,
    watched: withLoopsWatched(short),
    globals: globalsOf(file),
  };
  return [source, namesRequiredIn(file)];
}
