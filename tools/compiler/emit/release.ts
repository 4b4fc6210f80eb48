// A chart's description may have to be made on the device too: a loop fills it, or it holds params.
// That can take more RAM than the compiled chart, so its variable is emptied after the last use.
import type { NodePath } from '@babel/traverse';
import * as t from '@babel/types';
import { StateMachine } from 'xstate';
import { usesOf } from '../espruino/babel.ts';
import type { Loaded } from '../read/load.ts';
import { contentsOf } from '../read/state.ts';
import { statementOf, type Statement } from '../read/statements.ts';
import { id, statements } from './build.ts';

/** In keys and values. A smaller object is better left constant, for the minifier to take apart. */
const LARGE = 200;

const sizeOf = (value: unknown): number =>
  contentsOf(value, (part) => (part instanceof StateMachine ? [] : undefined)).length;

const mayRunLater = (use: NodePath): boolean =>
  !!use.find((it) => it.isFunction() || it.isClass() || it.isExportDeclaration());

/** The nodes of `kept`, with a statement for each large object that only the start needs. */
export function withReleases(kept: Statement[], loaded: Loaded): t.Statement[] {
  const body = kept.map(({ node }) => [node]);
  for (const [{ identifier }, value] of loaded.values) {
    const binding = kept.at(0)?.scope.getProgramParent().getBinding(identifier.name);
    const declaration = binding?.path.parent;
    if (!binding || !t.isVariableDeclaration(declaration)) continue;
    const uses = usesOf(binding).filter((use) => kept.includes(statementOf(use)));
    if (!uses.length || uses.some(mayRunLater)) continue;
    if (sizeOf(value) < LARGE) continue;
    if (declaration.kind === 'const') declaration.kind = 'let';
    const last = Math.max(...uses.map((use) => kept.indexOf(statementOf(use))));
    body[last].push(...statements`${id(identifier.name)} = undefined;`);
  }
  return body.flat();
}
