// Points each use of a built-in that Espruino lacks or gets wrong at the library's version.
import type { NodePath } from '@babel/core';
import * as t from '@babel/types';
import { template } from '../../packages.ts';
import { ownProperties } from '../babel.ts';
import { eachPath, type Step } from '../tree.ts';
import { lower } from '../passes/lower.ts';
import { applyEdits, type Edit } from './edit.ts';
import { supplyErrors } from './errors.ts';
import { supplyDate, supplyGlobal, supplyPlus } from './globals.ts';
import { supplyIteration } from './iteration.ts';
import { callLibrary, fromLibrary, link } from './link.ts';
import { hideEmitterMethod, supplyLength, supplyMethod, type Surroundings } from './methods.ts';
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
  eachPath(program, mayNeedSupply, (path) => {
    const edit =
      supplyGlobal(path, around.contents) ??
      supplyPlus(path) ??
      supplyDate(path) ??
      supplyMethod(path, around) ??
      hideEmitterMethod(path) ??
      supplyLength(path);
    if (edit) edits.push(edit);
  });
  applyEdits(edits);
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
