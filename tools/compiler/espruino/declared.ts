// The globals that a program says the board has.
import { existsSync } from 'node:fs';
import { parse } from '@babel/parser';
import * as t from '@babel/types';
import type { ModuleInfo } from 'rollup';
import { readSource } from '../locations/source-file.ts';

/** From a comment such as ESLint's `global lcd, sensor: writable`. */
const namesInComment = ({ type, value }: t.Comment): string[] =>
  type === 'CommentBlock'
    ? (/^\s*globals?\s([^]*)/
        .exec(value)?.[1]
        .replace(/:\s*\w+/g, '')
        .match(/[\w$]+/g) ?? [])
    : [];

function namesInStatement(node: t.Statement, isAmbient = false): string[] {
  if (t.isTSModuleDeclaration(node)) {
    if (node.kind !== 'global' || !t.isTSModuleBlock(node.body)) return [];
    return node.body.body.flatMap((it) => namesInStatement(it, true));
  }
  if (!isAmbient && !('declare' in node && node.declare)) return [];
  if (t.isTSDeclareFunction(node)) return [node.id!.name];
  return t.isVariableDeclaration(node) || t.isClassDeclaration(node)
    ? Object.keys(t.getBindingIdentifiers(node))
    : [];
}

export const globalsDeclaredIn = ({ program, comments }: t.File): string[] => [
  ...(comments ?? []).flatMap(namesInComment),
  ...program.body.flatMap((it) => namesInStatement(it)),
];

/** Stripping types takes the declarations too, so they are read from the file itself. */
export function globalsDeclaredBy({ id, code }: ModuleInfo): string[] {
  const source = !id.includes('\0') && existsSync(id) ? readSource(id) : (code ?? '');
  if (!/\bdeclare\s|\/\*\s*globals?\s/.test(source)) return [];
  try {
    return globalsDeclaredIn(parse(source, { sourceType: 'module', plugins: ['typescript'] }));
  } catch {
    // The build parses it too, and says what is wrong.
    return [];
  }
}
