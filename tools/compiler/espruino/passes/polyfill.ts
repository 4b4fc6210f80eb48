// Points each use of a built-in that Espruino lacks or gets wrong at the library's version.
import type { NodePath } from '@babel/core';
import * as t from '@babel/types';
import { checkUses } from '../polyfills/unsupported.ts';
import { eachPath, type Step } from '../tree.ts';
import { lower } from './lower.ts';
import { Contents } from '../polyfills/contents.ts';
import { dateMethodsFor, polyfillDate } from '../polyfills/dates.ts';
import { applyEdits, Temporaries, type Edit } from '../polyfills/edit.ts';
import { polyfillErrors } from '../polyfills/errors.ts';
import { SafeForms } from '../polyfills/expressions.ts';
import { polyfillForIn } from '../polyfills/for-in.ts';
import { polyfillGlobal, polyfillTypedArray } from '../polyfills/globals.ts';
import { planIteration } from '../polyfills/iteration.ts';
import { callLibrary, link } from '../polyfills/link.ts';
import { Methods, polyfillLength } from '../polyfills/methods.ts';
import { polyfillPatterns } from '../polyfills/patterns.ts';

function polyfillBuiltIns(program: NodePath<t.Program>): void {
  const mayNeedPolyfill = (node: t.Node): boolean =>
    t.isIdentifier(node)
      ? Object.hasOwn(program.scope.globals, node.name)
      : t.isExpression(node) || t.isForInStatement(node);
  const contents = new Contents(program);
  const { properties } = contents;
  checkUses(program, properties);
  polyfillPatterns(program, properties);
  polyfillErrors(program, properties.has('name'));
  if (contents.readsConstructors)
    program.unshiftContainer(
      'body',
      t.expressionStatement(callLibrary('completeConstructors', [])),
    );
  const polyfillIteration = planIteration(program, contents);
  const dateMethods = dateMethodsFor(program);
  const edits: Edit[] = [];
  const temporaries = new Temporaries();
  const methods = new Methods(contents);
  const safeForms = new SafeForms(temporaries, contents);
  eachPath(program, mayNeedPolyfill, (path) => {
    const edit =
      polyfillGlobal(path, contents) ??
      polyfillDate(path) ??
      polyfillTypedArray(path, contents) ??
      methods.editFor(path) ??
      polyfillLength(path) ??
      polyfillForIn(path, temporaries) ??
      safeForms.editFor(path);
    if (edit) edits.push(edit);
  });
  applyEdits(edits);
  temporaries.finish();
  program.node.body.unshift(...methods.dispatchers.values(), ...dateMethods);
  polyfillIteration();
}

/** Gives lowered code the parts of the library that it needs. */
export const addPolyfills: Step = (tree) => {
  const declared = Object.keys(tree.path.scope.bindings);
  polyfillBuiltIns(tree.path);
  link(tree, declared, lower);
};
