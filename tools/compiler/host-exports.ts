// Leaves out what a machine's file exports for the simulator, with whatever only that uses. Rollup
// alone would keep any call among it whose effects it cannot see.
import { runInNewContext } from 'node:vm';
import type { Binding, NodePath } from '@babel/traverse';
import * as t from '@babel/types';
import MagicString from 'magic-string';
import type { Plugin } from 'rollup';
import { executedNodes, isGlobal, mayAct } from './espruino/babel.ts';
import { parseModule, pathsIn, Tree } from './espruino/tree.ts';
import { nameIn } from './locations/files.ts';
import { declarationOf, mentionsIn, reachedFrom, type Statement } from './read/statements.ts';

const HOST_EXPORTS = ['parts', 'rules', 'samples'];

function exportedBy({ node }: Statement): string[] {
  if (!t.isExportNamedDeclaration(node)) return t.isExportDeclaration(node) ? ['default'] : [];
  return node.declaration
    ? Object.keys(t.getOuterBindingIdentifiers(node.declaration))
    : node.specifiers.map(({ exported }) => nameIn(exported)!);
}

const isFixedValue = ({ constant, path }: Binding): boolean =>
  constant && path.isVariableDeclarator() && !!path.node.init && t.isImmutable(path.node.init);

/** The statements that nothing on the board needs. */
function hostOnly(program: NodePath<t.Program>, names: string[]): Set<Statement> {
  const body = program.get('body');
  const mentions = mentionsIn(program);
  const isHosts = (one: Statement): boolean =>
    exportedBy(one).length > 0 && exportedBy(one).every((name) => names.includes(name));
  const roots = body.filter(isHosts);
  const reached = reachedFrom(mentions, roots);
  // Such as a loop that fills a table for a part.
  const fillers = body.filter(
    (one) => !one.isDeclaration() && mentions.get(one)!.some((it) => reached.has(it)),
  );
  const seeds = [...roots, ...fillers];
  const dead = new Set([...seeds, ...[...reachedFrom(mentions, seeds)].map(declarationOf)]);

  for (const one of body) if (exportedBy(one).length && !isHosts(one)) dead.delete(one);

  const standard = new Set(runInNewContext('Object.getOwnPropertyNames(globalThis)') as string[]);
  for (const name of ['console', 'globalThis']) standard.delete(name);
  const usesBoard = (one: Statement): boolean =>
    pathsIn(one, t.isIdentifier).some((it) => isGlobal(it) && !standard.has(it.node.name));
  /** What it does as the file loads could show on the board, or in the rest of the program. */
  function hasEffects(one: Statement): boolean {
    if (one.isFunctionDeclaration() || !executedNodes(one.node).some(mayAct)) return false;
    const bindings = [...reachedFrom(mentions, [one])];
    return (
      bindings.some((it) => !dead.has(declarationOf(it)) && !isFixedValue(it)) ||
      [one, ...bindings.map(declarationOf)].some(usesBoard)
    );
  }

  for (let size = -1; size !== dead.size;) {
    size = dead.size;
    const live = body.filter((one) => !dead.has(one));
    for (const binding of reachedFrom(mentions, live)) dead.delete(declarationOf(binding));
    for (const one of dead) if (!roots.includes(one) && hasEffects(one)) dead.delete(one);
  }
  return dead;
}

/** `export { parts, machine }` becomes a statement for each, on the same lines. */
function withExportsApart(code: string): string {
  const text = new MagicString(code);
  for (const node of parseModule(code).program.body) {
    if (!t.isExportNamedDeclaration(node) || node.attributes?.length) continue;
    const from = node.source ? `from${JSON.stringify(node.source.value)}` : '';
    for (const { start } of node.specifiers.slice(1)) text.appendLeft(start!, `}${from};export{`);
  }
  return text.toString();
}

function withoutHostExports(source: string, names: string[]): string | undefined {
  let code: string;
  try {
    code = withExportsApart(source);
  } catch {
    // Another plugin says what is wrong with it.
    return undefined;
  }
  const text = new MagicString(code);
  for (const { node } of hostOnly(new Tree(parseModule(code)).path, names)) {
    const [start, end] = [node.start!, node.end!];
    text.update(start, end, `;${code.slice(start + 1, end).replace(/./g, ' ')}`);
  }
  return text.hasChanged() ? text.toString() : undefined;
}

/** For the file at `path`, whose export `kept` is the machine. It comes after types are stripped. */
export const hostExports = (path: string, kept: string): Plugin => ({
  name: 'host-exports',
  async transform(source, id) {
    const names = HOST_EXPORTS.filter((name) => name !== kept && source.includes(name));
    // A link to the file is followed.
    if (!names.length || id !== (await this.resolve(path))?.id) return null;
    const code = withoutHostExports(source, names);
    // What stays is where it was, so the map so far still holds.
    return code ? { code, map: null } : null;
  },
});
