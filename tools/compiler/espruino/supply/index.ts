// Points each use of a built-in that Espruino lacks or gets wrong at the library's version.
import type { NodePath } from '@babel/core';
import * as t from '@babel/types';
import { template } from '../../packages.ts';
import { ownProperties } from '../babel.ts';
import { eachPath, type Step } from '../tree.ts';
import { lower } from '../passes/lower.ts';
import { applyEdits, Temporaries, type Edit } from './edit.ts';
import { supplyErrors } from './errors.ts';
import { SafeForms } from './expressions.ts';
import { supplyDate, supplyGlobal } from './globals.ts';
import { supplyIteration } from './iteration.ts';
import { callLibrary, fromLibrary, link } from './link.ts';
import { supplyLength, supplyMethod, type Surroundings } from './methods.ts';
import { supplyPatterns } from './patterns.ts';
import { walk } from '../../walk.ts';

function hasAccents(program: t.Program): boolean {
  let isFound = false;
  walk(program, (node) => {
    // A byte that others follow in this way is the start of a wide character.
    isFound ||= t.isStringLiteral(node) && /[\xc0-\xfe](?![\x80-\xbf])/.test(node.value);
  });
  return isFound;
}

function supplyBuiltIns(program: NodePath<t.Program>): void {
  const mayNeedSupply = (node: t.Node): boolean =>
    t.isIdentifier(node) ? Object.hasOwn(program.scope.globals, node.name) : t.isExpression(node);
  const dispatchers = new Map<string, t.Statement>();
  const around: Surroundings = {
    contents: { hasAccents: hasAccents(program.node) },
    properties: ownProperties(program.node),
    dispatcher(name, part) {
      const id = `dispatch$$${name}`;
      const value = callLibrary('orOwn', [t.stringLiteral(name), fromLibrary(part)]);
      // Written out, it would look to the check like a call of the missing method.
      t.addComment(value, 'leading', '@__NOINLINE__');
      dispatchers.set(id, template.statement.ast`var ${id} = ${value};`);
      return t.identifier(id);
    },
  };
  supplyPatterns(program);
  supplyErrors(program, around.properties.has('name'));
  const edits: Edit[] = [];
  const temporaries = new Temporaries();
  const safeForms = new SafeForms(temporaries, around.properties.has('valueOf'));
  eachPath(program, mayNeedSupply, (path) => {
    const edit =
      supplyGlobal(path, around.contents) ??
      supplyDate(path) ??
      supplyMethod(path, around) ??
      supplyLength(path) ??
      safeForms.editFor(path);
    if (edit) edits.push(edit);
  });
  applyEdits(edits);
  temporaries.finish();
  program.node.body.unshift(...dispatchers.values());
}

/** Gives lowered code the parts of the library that it needs. */
export const supply: Step = (tree) => {
  const declared = Object.keys(tree.path.scope.bindings);
  supplyBuiltIns(tree.path);
  supplyIteration(tree.path);
  tree.forgetScopes();
  link(tree, declared, lower);
};
