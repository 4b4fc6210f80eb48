import * as t from '@babel/types';
import { anyNode, type Step, type Tree } from '../tree.ts';

function exportsEntry({ exported, local }: t.ExportSpecifier): t.Statement {
  const entry = t.memberExpression(t.identifier('exports'), exported, t.isStringLiteral(exported));
  return t.expressionStatement(t.assignmentExpression('=', entry, local));
}

/** Makes `export const a = 1` a declaration, and `export { a }` after it. */
export function splitExports(tree: Tree, test: (declaration: t.Node) => boolean): void {
  const declares = (node: t.Node): boolean =>
    'declaration' in node && !!node.declaration && test(node.declaration);
  for (const path of tree.find(declares))
    (path as unknown as { splitExportDeclaration(): void }).splitExportDeclaration();
}

const isList = (node: t.Node): node is t.ExportNamedDeclaration =>
  t.isExportNamedDeclaration(node) && !node.source;

/** Turns `export` into the assignments to `exports` that an Espruino module ends with. */
export const assignExports: Step = (tree) => {
  splitExports(tree, anyNode);
  const { body } = tree.node;
  const specifiers = body.filter(isList).flatMap((it) => it.specifiers as t.ExportSpecifier[]);
  tree.node.body = [...body.filter((it) => !isList(it)), ...specifiers.map(exportsEntry)];
};
