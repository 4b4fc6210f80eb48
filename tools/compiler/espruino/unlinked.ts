// A bundle that still has imports, XState's among them, made fit for the check of all the rest.
import { template, type NodePath } from '@babel/core';
import * as t from '@babel/types';
import { locationOf } from '../locations/place.ts';
import { propertyName } from './babel.ts';
import { pathsIn, Tree } from './tree.ts';
import { nameIn } from '../locations/files.ts';

const definesMachine = ({ node }: NodePath): boolean =>
  t.isCallExpression(node) &&
  /^(createMachine|setup|provide)$/.test(propertyName(node.callee) ?? nameIn(node.callee) ?? '');

/** Gives the lines of machines that hold no function. They run on Node, so anything goes there. */
export function unlink(file: t.File): Set<string | undefined> {
  const [inMachines, inFunctions] = [new Set<string | undefined>(), new Set<string | undefined>()];
  for (const path of pathsIn(new Tree(file).path, t.isExpression)) {
    const around = path.findParent((it) => it.isFunction() || definesMachine(it));
    if (around) (around.isFunction() ? inFunctions : inMachines).add(locationOf(path.node));
  }
  file.program.body = file.program.body.flatMap((it) =>
    t.isImportDeclaration(it)
      ? it.specifiers.map(({ local }) => template.statement.ast`var ${local} = global.unknown;`)
      : it,
  );
  return new Set([...inMachines].filter((location) => location && !inFunctions.has(location)));
}
