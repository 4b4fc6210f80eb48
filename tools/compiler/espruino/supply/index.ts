// Points each use of a built-in that Espruino lacks or gets wrong at the library's version.
import type { NodePath } from '@babel/core';
import * as t from '@babel/types';
import { isGlobal, propertyName, rewrite } from '../babel.ts';
import { SUPPLIED_GLOBALS } from './catalogue.ts';
import { supplyErrors } from './errors.ts';
import { callLibrary, fromLibrary } from './link.ts';

function supplyGlobal(path: NodePath<t.Identifier>): void {
  if (!isGlobal(path)) return;
  const { name } = path.node;
  const member =
    path.key === 'object' && SUPPLIED_GLOBALS.get(`${name}.${propertyName(path.parent)}`);
  const part = member || SUPPLIED_GLOBALS.get(name);
  if (part) (member ? path.parentPath : path).replaceWith(fromLibrary(part));
}

export const supply = (code: string): string =>
  rewrite(code, {
    Program: supplyErrors,
    Identifier: supplyGlobal,
    CallExpression(path) {
      const { callee, arguments: args } = path.node;
      if (!t.isMemberExpression(callee) || propertyName(callee) !== 'finally') return;
      path.replaceWith(callLibrary('promiseFinally', [callee.object, ...args]));
    },
  });
