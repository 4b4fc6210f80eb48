// What a whole program does with its classes, which decides how plainly each can be lowered.
import type { NodePath } from '@babel/core';
import * as t from '@babel/types';
import { isAccessor, isDefiner, isMember, nodesIn, partOf, propertyName } from '../babel.ts';
import { contains, pathsIn } from '../tree.ts';

export interface ClassFacts {
  /** Could a getter or a setter answer to this name? An unset name is a computed one. */
  mayBeAccessor: (name: string | undefined) => boolean;
  /** The names that are read from a class or set on one. */
  laterStatics: string[];
  hasStatics: boolean;
  readsClassNames: boolean;
}

const isStatic = (node: t.Node): boolean =>
  t.isStaticBlock(node) || ('static' in node && !!node.static);

/** Is it plainly a class: by its name, as a `constructor`, or as the `this` of a static member? */
export function isClassValue(path: NodePath): boolean {
  const { node } = path;
  if (isMember(node)) return propertyName(node) === 'constructor';
  if (t.isThisExpression(node)) {
    const owner = path.findParent(
      (it) => t.isClassBody(it.parent) || (it.isFunction() && !it.isArrowFunctionExpression()),
    );
    return !!owner && isStatic(owner.node);
  }
  const declared = t.isIdentifier(node) ? path.scope.getBinding(node.name)?.path.node : undefined;
  return t.isClass(t.isVariableDeclarator(declared) ? declared.init : declared);
}

export function readClassFacts(program: NodePath<t.Program>): ClassFacts {
  const accessors = new Set(nodesIn(program.node, isAccessor).map(propertyName));
  if (nodesIn(program.node, t.isMemberExpression).some(isDefiner)) accessors.add(undefined);
  const used = pathsIn(program, isMember)
    .filter((member) => isClassValue(partOf(member, 'object')))
    .flatMap(({ node }) => propertyName(node) ?? []);
  const later = used.filter((name) => name !== 'prototype' && !(name in Function.prototype));
  return {
    mayBeAccessor: (name) =>
      name === undefined ? accessors.size > 0 : accessors.has(name) || accessors.has(undefined),
    laterStatics: [...new Set(later)],
    hasStatics: later.length > 0 || contains(program.node, isStatic),
    readsClassNames: used.includes('name'),
  };
}
