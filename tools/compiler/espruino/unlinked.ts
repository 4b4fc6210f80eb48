// A bundle that still has imports, XState's among them, made fit for the check of all the rest.
import type { NodePath } from '@babel/core';
import * as t from '@babel/types';
import MagicString from 'magic-string';
import { locationAt } from '../locations/comments.ts';
import { propertyName } from './babel.ts';
import { inspect, visiting } from './tree.ts';

const DEFINES_MACHINE = /^(createMachine|setup|provide)$/;

function definesMachine(path: NodePath): boolean {
  if (!path.isCallExpression()) return false;
  const { callee } = path.node;
  return DEFINES_MACHINE.test((t.isIdentifier(callee) ? callee.name : propertyName(callee)) ?? '');
}

export interface Unlinked {
  code: string;
  /** The lines of machines that hold no function. They run on Node, so anything goes there. */
  buildTime: Set<string | undefined>;
}

export function unlink(bundle: string): Unlinked {
  const text = new MagicString(bundle);
  const [inMachines, inFunctions] = [new Set<string | undefined>(), new Set<string | undefined>()];
  inspect(
    bundle,
    visiting({
      ImportDeclaration({ node }) {
        const unknowns = node.specifiers.map(({ local }) => `var ${local.name} = global.unknown;`);
        text.update(node.start!, node.end!, unknowns.join(' ') || ';');
      },
      Expression(path) {
        const around = path.findParent((it) => it.isFunction() || definesMachine(it));
        if (around)
          (around.isFunction() ? inFunctions : inMachines).add(
            locationAt(bundle, path.node.start!),
          );
      },
    }),
  );
  const buildTime = [...inMachines].filter((location) => location && !inFunctions.has(location));
  return { code: text.toString(), buildTime: new Set(buildTime) };
}
