import type { NodePath } from '@babel/core';
import * as t from '@babel/types';
import { rewrite } from '../babel.ts';

const exportsEntry = (name: t.Identifier | t.StringLiteral, value: t.Expression): t.Statement =>
  t.expressionStatement(
    t.assignmentExpression(
      '=',
      t.memberExpression(t.identifier('exports'), name, t.isStringLiteral(name)),
      value,
    ),
  );

/** Removes one `export`, and returns the statements that take over its job. */
function unexport(path: NodePath): t.Statement[] {
  const { node } = path;
  if (t.isExportDefaultDeclaration(node)) {
    const value = node.declaration;
    const id = t.isDeclaration(value) && 'id' in value && value.id;
    const local = t.identifier(id ? id.name : path.scope.generateUid('default'));
    const init = id ? undefined : t.toExpression(value as t.Expression);
    path.replaceWith(
      id ? value : t.variableDeclaration('var', [t.variableDeclarator(local, init)]),
    );
    return [exportsEntry(t.identifier('default'), t.cloneNode(local))];
  }
  if (!t.isExportNamedDeclaration(node) || node.source) return [];
  if (node.declaration) {
    const names = Object.keys(t.getOuterBindingIdentifiers(node.declaration));
    path.replaceWith(node.declaration);
    return names.map((name) => exportsEntry(t.identifier(name), t.identifier(name)));
  }
  path.remove();
  return (node.specifiers as t.ExportSpecifier[]).map((it) => exportsEntry(it.exported, it.local));
}

/** Turns `export` into the assignments to `exports` that an Espruino module ends with. */
export const assignExports = (code: string): string =>
  rewrite(code, {
    Program: (program) => void program.pushContainer('body', program.get('body').flatMap(unexport)),
  });
