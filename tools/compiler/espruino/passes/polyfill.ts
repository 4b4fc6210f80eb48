// Points each use of a built-in that Espruino lacks or gets wrong at the library's version.
import type { NodePath } from '@babel/core';
import * as t from '@babel/types';
import { checkUses } from '../polyfills/unsupported.ts';
import { eachPath, type Tree } from '../tree.ts';
import { lower } from './lower.ts';
import { Contents } from '../polyfills/contents.ts';
import { dateMethodsFor, polyfillDate } from '../polyfills/dates.ts';
import { applyEdit, type Edit } from '../polyfills/edit.ts';
import { polyfillErrors } from '../polyfills/errors.ts';
import { safeFormOf } from '../polyfills/expressions.ts';
import { polyfillForIn } from '../polyfills/for-in.ts';
import { polyfillCall, polyfillGlobal, polyfillTypedArray } from '../polyfills/globals.ts';
import { polyfillIteration } from '../polyfills/iteration.ts';
import { fromLibrary, link } from '../polyfills/link.ts';
import { keysAsText } from '../polyfills/members.ts';
import { polyfillMethod } from '../polyfills/methods.ts';
import { polyfillPatterns } from '../polyfills/patterns.ts';
import { statements } from '../../build.ts';

/** Gives lowered code the parts of the library that it needs. */
export function addPolyfills(tree: Tree, closed = false): void {
  const program = tree.path;
  const declared = Object.keys(program.scope.bindings);
  const mayNeedPolyfill = (node: t.Node): boolean =>
    t.isIdentifier(node)
      ? Object.hasOwn(program.scope.globals, node.name)
      : t.isExpression(node) || t.isForXStatement(node) || t.isSwitchStatement(node);
  keysAsText(program);
  const contents = new Contents(program, closed);
  const { properties } = contents;
  checkUses(program, properties);
  polyfillPatterns(program, properties);
  polyfillErrors(program, properties.has('name'));
  if (contents.readsConstructors)
    program.unshiftContainer('body', statements`${fromLibrary('completeConstructors')}();`);
  const dateMethods = dateMethodsFor(program);
  const edits: [NodePath, Edit][] = [];
  eachPath(program, mayNeedPolyfill, (path) => {
    const edit =
      polyfillGlobal(path) ??
      polyfillCall(path, contents) ??
      polyfillDate(path) ??
      polyfillTypedArray(path, contents) ??
      polyfillMethod(path, contents) ??
      polyfillIteration(path, contents) ??
      polyfillForIn(path) ??
      safeFormOf(path, contents);
    if (edit) edits.push([path, edit]);
  });
  for (const [path, edit] of edits.reverse()) applyEdit(path, edit);
  program.node.body.unshift(...dateMethods);
  link(tree, declared, lower);
}
