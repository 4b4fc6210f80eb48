// Points each use of a built-in that Espruino lacks or gets wrong at the library's version.
import { template, type NodePath } from '@babel/core';
import * as t from '@babel/types';
import { ownProperties, rewrite } from '../babel.ts';
import { applyEdits, type Edit } from './edit.ts';
import { supplyErrors } from './errors.ts';
import { supplyDate, supplyGlobal, supplyPlus } from './globals.ts';
import { supplyIteration } from './iteration.ts';
import { callLibrary, fromLibrary } from './link.ts';
import { hideEmitterMethod, supplyLength, supplyMethod, type Surroundings } from './methods.ts';
import { supplyPatterns } from './patterns.ts';

function hasAccents(program: t.Program): boolean {
  let isFound = false;
  t.traverseFast(program, (node) => {
    // A byte that others follow in this way is the start of a wide character.
    isFound ||= t.isStringLiteral(node) && /[\xc0-\xfe](?![\x80-\xbf])/.test(node.value);
  });
  return isFound;
}

function supplyBuiltIns(program: NodePath<t.Program>): void {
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
  supplyErrors(program);
  const edits: Edit[] = [];
  program.traverse({
    Expression(path) {
      const edit =
        supplyGlobal(path, around.contents) ??
        supplyPlus(path) ??
        supplyDate(path) ??
        supplyMethod(path, around) ??
        hideEmitterMethod(path) ??
        supplyLength(path);
      if (edit) edits.push(edit);
    },
  });
  applyEdits(edits);
  program.node.body.unshift(...dispatchers.values());
  program.stop();
}

export const supply = (code: string): string =>
  supplyIteration(rewrite(code, { Program: supplyBuiltIns }));
