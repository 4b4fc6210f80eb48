// Espruino's strings are bytes. A character above 255 becomes its bytes in UTF-8, so that it can be
// compared, joined, used as a key and printed.
import type { NodePath } from '@babel/core';
import * as t from '@babel/types';
import { propertyName } from '../babel.ts';
import { asBytes } from '../bytes.ts';
import { visiting, type Step } from '../tree.ts';

const BY_CHARACTER =
  /^(length|at|char(Code)?At|codePointAt|pad\w+|slice|sub\w+|split|to\w+Case|\w*[iI]ndexOf)$/;

/** Would the number of bytes show, as far as the code makes plain? */
function isTakenApart(path: NodePath): boolean {
  const { key, parent, parentPath, scope } = path;
  if (key === 'object') return BY_CHARACTER.test(propertyName(parent) ?? 'at');
  if (t.isForOfStatement(parent) || t.isSpreadElement(parent)) return true;
  if (t.isBinaryExpression(parent, { operator: '+' })) return isTakenApart(parentPath!);
  if (t.isTemplateLiteral(parent)) return isTakenApart(parentPath!);
  if (!t.isVariableDeclarator(parent)) return false;
  if (!t.isIdentifier(parent.id)) return true;
  const uses = scope.getBinding(parent.id.name)?.referencePaths ?? [];
  return uses.some((use) => !use.isDescendant(parentPath!) && isTakenApart(use));
}

/** One that is taken apart is left for the check to refuse. */
export const encodeWideCharacters: Step = visiting({
  StringLiteral(path) {
    const { node } = path;
    const value = asBytes(node.value);
    if (value !== node.value && !isTakenApart(path))
      Object.assign(node, { value, extra: undefined });
  },
  TemplateElement(path) {
    const text = path.node.value.cooked ?? '';
    const cooked = asBytes(text);
    if (cooked === text || isTakenApart(path)) return;
    const raw = JSON.stringify(cooked).slice(1, -1).replace(/[`$]/g, '\\$&');
    path.node.value = { raw, cooked };
  },
  'MemberExpression|OptionalMemberExpression|ObjectMember|ClassMethod|ClassProperty'({
    node,
  }: NodePath<t.Property | t.MemberExpression>) {
    const name = 'property' in node ? node.property : node.key;
    if (
      ('computed' in node && node.computed) ||
      !t.isIdentifier(name) ||
      asBytes(name.name) === name.name
    )
      return;
    const key = t.stringLiteral(asBytes(name.name));
    Object.assign(
      node,
      'property' in node ? { property: key, computed: true } : { key, shorthand: false },
    );
  },
} as Parameters<typeof visiting>[0]);

export const mayHaveWideCharacters = (code: string): boolean => /[\u0100-\uffff]|\\u/.test(code);
