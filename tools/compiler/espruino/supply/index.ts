// Points each use of a built-in that Espruino lacks or gets wrong at the library's version.
import type { NodePath } from '@babel/core';
import * as t from '@babel/types';
import { checkUses } from '../check/uses.ts';
import { eachPath, type Step } from '../tree.ts';
import { lower } from '../passes/lower.ts';
import { Contents } from './contents.ts';
import { dateMethodsFor, supplyDate } from './dates.ts';
import { applyEdits, Temporaries, type Edit } from './edit.ts';
import { supplyErrors } from './errors.ts';
import { SafeForms } from './expressions.ts';
import { supplyForIn } from './for-in.ts';
import { supplyGlobal, supplyTypedArray } from './globals.ts';
import { planIteration } from './iteration.ts';
import { callLibrary, link } from './link.ts';
import { Methods, supplyLength } from './methods.ts';
import { supplyPatterns } from './patterns.ts';

function supplyBuiltIns(program: NodePath<t.Program>): void {
  const mayNeedSupply = (node: t.Node): boolean =>
    t.isIdentifier(node)
      ? Object.hasOwn(program.scope.globals, node.name)
      : t.isExpression(node) || t.isForInStatement(node);
  const contents = new Contents(program);
  const { properties } = contents;
  checkUses(program, properties);
  supplyPatterns(program, properties);
  supplyErrors(program, properties.has('name'));
  if (contents.readsConstructors)
    program.unshiftContainer(
      'body',
      t.expressionStatement(callLibrary('completeConstructors', [])),
    );
  const supplyIteration = planIteration(program, contents);
  const dateMethods = dateMethodsFor(program);
  const edits: Edit[] = [];
  const temporaries = new Temporaries();
  const methods = new Methods(contents);
  const safeForms = new SafeForms(temporaries, contents);
  eachPath(program, mayNeedSupply, (path) => {
    const edit =
      supplyGlobal(path, contents) ??
      supplyDate(path) ??
      supplyTypedArray(path, contents) ??
      methods.editFor(path) ??
      supplyLength(path) ??
      supplyForIn(path, temporaries) ??
      safeForms.editFor(path);
    if (edit) edits.push(edit);
  });
  applyEdits(edits);
  temporaries.finish();
  program.node.body.unshift(...methods.dispatchers.values(), ...dateMethods);
  supplyIteration();
}

/** Gives lowered code the parts of the library that it needs. */
export const supply: Step = (tree) => {
  const declared = Object.keys(tree.path.scope.bindings);
  supplyBuiltIns(tree.path);
  tree.forgetScopes();
  link(tree, declared, lower);
};
