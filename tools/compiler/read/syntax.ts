import { traverse } from '@babel/core';
import { parse } from '@babel/parser';
import type { NodePath } from '@babel/traverse';
import type * as t from '@babel/types';

/** Parses a module, with its scopes resolved. */
export function parseProgram(code: string): NodePath<t.Program> {
  let program!: NodePath<t.Program>;
  traverse(parse(code, { sourceType: 'module' }), {
    Program(path) {
      program = path;
      path.stop();
    },
  });
  return program;
}

export const startOf = (path: NodePath): number => path.node.start!;
export const endOf = (path: NodePath): number => path.node.end!;

export const contains = (outer: NodePath, inner: NodePath): boolean =>
  startOf(outer) <= startOf(inner) && endOf(inner) <= endOf(outer);

/** The name of `a.name`, or of the property `name: value`, if it is written out. */
export function keyName(key: t.Node, computed: boolean): string | undefined {
  if (key.type === 'StringLiteral') return key.value;
  return key.type === 'Identifier' && !computed ? key.name : undefined;
}

const isName = (key: string): boolean => /^[A-Za-z_$][\w$]*$/.test(key);
export const member = (object: string, key: string): string =>
  isName(key) ? `${object}.${key}` : `${object}[${JSON.stringify(key)}]`;
export const property = (key: string, value: string): string =>
  `${isName(key) ? key : JSON.stringify(key)}: ${value}`;

export interface Replacement {
  path: NodePath;
  code: string;
}

/** The source of `path`, with the given parts of it replaced. */
export function rewrite(source: string, path: NodePath, replacements: Replacement[]): string {
  let code = '';
  let at = startOf(path);
  const inside = replacements.filter((replacement) => contains(path, replacement.path));
  for (const replacement of inside.sort((a, b) => startOf(a.path) - startOf(b.path))) {
    const { parent } = replacement.path;
    const shorthand =
      parent.type === 'ObjectProperty' && parent.shorthand && replacement.path !== path;
    code += source.slice(at, shorthand ? endOf(replacement.path) : startOf(replacement.path));
    code += (shorthand ? ': ' : '') + replacement.code;
    at = endOf(replacement.path);
  }
  return code + source.slice(at, endOf(path));
}
