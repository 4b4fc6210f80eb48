// What Espruino's classes cannot do.
import { template, type NodePath } from '@babel/core';
import * as t from '@babel/types';
import { propertyName } from '../babel.ts';
import { TOKEN_CODES } from '../token-codes.ts';

/** A method cannot be declared under a keyword, such as `delete`, but can be given it afterwards. */
export function renameKeywordMethods(path: NodePath<t.Class>): void {
  const { node, scope } = path;
  const self = scope.generateUid('class');
  const copies = node.body.body.flatMap((method) => {
    const name = propertyName(method);
    if (!t.isClassMethod(method, { kind: 'method' }) || !TOKEN_CODES.has(name ?? '')) return [];
    if (!/^\w+$/.test(name!)) return [];
    const holder = method.static ? self : `${self}.prototype`;
    method.key = t.identifier(`_${name}_`);
    return [`${holder}.${name} = ${holder}._${name}_`];
  });
  if (!copies.length) return;
  const finish = template.expression.ast(`(${self}) => (${copies.join()}, ${self})`);
  const id = t.isClassDeclaration(node) && node.id;
  const value = t.callExpression(finish, [
    t.classExpression(id ? null : node.id, node.superClass, node.body),
  ]);
  path.replaceWith(id ? t.variableDeclaration('let', [t.variableDeclarator(id, value)]) : value);
}

/**
 * Espruino can skip a class only within braces, and the name of a class expression means nothing
 * in its methods. A variable in a function of its own mends both.
 */
export function encloseClass(path: NodePath<t.ClassExpression>): void {
  const { node, scope, parentPath } = path;
  const usesName = !!node.id && !!scope.getOwnBinding(node.id.name)?.referenced;
  const isDeclared = parentPath.isVariableDeclarator() && t.isBlock(parentPath.parentPath.parent);
  if (isDeclared && !usesName) return;
  const name = node.id?.name ?? scope.generateUid('class');
  const value = t.classExpression(null, node.superClass, node.body);
  path.replaceWith(template.expression.ast`(() => { var ${name} = ${value}; return ${name}; })()`);
}
