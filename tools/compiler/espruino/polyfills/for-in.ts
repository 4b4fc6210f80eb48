// Espruino's `for…in` lists a class's methods, keeps integer keys in the order of insertion, goes on
// to keys that are added meanwhile, and stops when its key is deleted. So it goes through a list instead.
import { type NodePath } from '@babel/core';
import * as t from '@babel/types';
import * as K from '../../types/kinds.ts';
import { propertyName } from '../babel.ts';
import { isBare } from '../bare.ts';
import { isOnly } from '../infer.ts';
import { contains, pathsIn } from '../tree.ts';
import { temporary, type Edit } from './edit.ts';
import { callLibrary } from './link.ts';
import { Reach } from './reach.ts';
import { isWrittenOut } from './resizing.ts';
import { js } from '../../build.ts';

/** The names that the program adds to prototypes by hand. Undefined if nothing can inherit a key. */
function inheritedNames(program: NodePath): string[] | undefined {
  const links = (node: t.Node): boolean =>
    /^(prototype|__proto__|create|setPrototypeOf)$/.test(propertyName(node) ?? '') &&
    isWrittenOut(node);
  const found = pathsIn(program, links).filter((it) => !isBare(it));
  if (!found.length) return undefined;
  const names = found
    .filter(({ node }) => propertyName(node) === 'prototype')
    .flatMap(({ key, parent, parentPath }) => {
      if (key === 'object') return parentPath!.key === 'left' ? (propertyName(parent) ?? []) : [];
      // `A.prototype = { … }`, or `Object.assign(A.prototype, { … })`.
      const values = t.isCallExpression(parent)
        ? parent.arguments
        : [(parent as t.AssignmentExpression).right];
      const members = values.flatMap((it) => (t.isObjectExpression(it) ? it.properties : []));
      return members.flatMap((member) => propertyName(member) ?? []);
    });
  return [...new Set(names)];
}

function mayDelete(program: NodePath, body: NodePath): boolean {
  const deletes = pathsIn(program, (it) => t.isUnaryExpression(it, { operator: 'delete' }));
  const effects = deletes.flatMap((it) => (isBare(it) ? [] : [[it.node, () => true] as const]));
  return new Reach(program, new Map(effects)).byRunning(body);
}

const keyOf = ({ left }: t.ForInStatement): t.Node =>
  t.isVariableDeclaration(left) ? left.declarations[0].id : left;

/** TypeScript gives `object[key]` a type only if the object is a record, and so no error or date. */
function isRecord(loop: NodePath<t.ForInStatement>): boolean {
  const { right, body } = loop.node;
  const isTypedItem = (node: t.Node): boolean =>
    t.isMemberExpression(node, { computed: true }) &&
    t.isNodesEquivalent(node.object, right) &&
    t.isNodesEquivalent(node.property, keyOf(loop.node)) &&
    (node.extra?.kinds ?? K.ANY) !== K.ANY;
  return isOnly(loop.get('right'), K.OBJECT) && contains(body, isTypedItem);
}

export function polyfillForIn(path: NodePath): Edit | undefined {
  if (!path.isForInStatement() || isBare(path)) return undefined;
  const { node } = path;
  const program = path.scope.getProgramParent().path;
  const names = inheritedNames(program);
  const part = isRecord(path) ? 'orderedKeys' : 'keysIn';
  const isTested = mayDelete(program, path.get('body'));
  return () => {
    const held = isTested && temporary(path);
    const { left, right, body } = node;
    const object = held ? t.assignmentExpression('=', held, right) : right;
    const keys = names
      ? callLibrary('inheritedKeysIn', [object, t.valueToNode(names)])
      : callLibrary(part, [object]);
    if (!held) return t.forOfStatement(left, keys, body);
    // A key that is deleted before its turn is left out.
    const key = t.cloneNode(keyOf(node));
    const isThere = js`typeof ${{ ...held }} != 'object' || ${key} in ${{ ...held }}`;
    return t.forOfStatement(left, keys, t.blockStatement([t.ifStatement(isThere, body)]));
  };
}
