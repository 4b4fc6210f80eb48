import * as t from '@babel/types';
import type { Step } from '../tree.ts';

const exportsEntry = (name: t.Identifier | t.StringLiteral, value: t.Expression): t.Statement =>
  t.expressionStatement(
    t.assignmentExpression(
      '=',
      t.memberExpression(t.identifier('exports'), name, t.isStringLiteral(name)),
      value,
    ),
  );

/** What is left of a statement without its `export`, and the statements that take over that job. */
function unexport(node: t.Statement, newName: () => string): [t.Statement[], t.Statement[]] {
  if (t.isExportDefaultDeclaration(node)) {
    const value = node.declaration;
    const id = t.isDeclaration(value) && 'id' in value && value.id;
    const local = t.identifier(id ? id.name : newName());
    const init = id ? undefined : t.toExpression(value as t.Expression);
    return [
      [id ? value : t.variableDeclaration('var', [t.variableDeclarator(local, init)])],
      [exportsEntry(t.identifier('default'), t.cloneNode(local))],
    ];
  }
  if (!t.isExportNamedDeclaration(node) || node.source) return [[node], []];
  if (node.declaration) {
    const names = Object.keys(t.getOuterBindingIdentifiers(node.declaration));
    return [
      [node.declaration],
      names.map((name) => exportsEntry(t.identifier(name), t.identifier(name))),
    ];
  }
  const specifiers = node.specifiers as t.ExportSpecifier[];
  return [[], specifiers.map((it) => exportsEntry(it.exported, it.local))];
}

/** Turns `export` into the assignments to `exports` that an Espruino module ends with. */
export const assignExports: Step = (tree) => {
  const parts = tree.node.body.map((it) =>
    unexport(it, () => tree.path.scope.generateUid('default')),
  );
  tree.node.body = [...parts.flatMap(([kept]) => kept), ...parts.flatMap(([, added]) => added)];
};
