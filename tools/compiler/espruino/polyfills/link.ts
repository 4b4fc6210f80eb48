// The one way in which code from library/ gets into a program: a pass names what it wants with
// `fromLibrary`, and `link` puts those parts, and no others, in front of the program.
import { fileURLToPath } from 'node:url';
import * as t from '@babel/types';
import { buildSync } from 'esbuild';
import { TSCONFIG } from '../../typescript.ts';
import { namesIn, parseModule, Tree, type Step } from '../tree.ts';
import type * as Library from '../library/index.ts';
import { nodesIn } from '../babel.ts';

export type Part = keyof typeof Library;

const FOLDER = fileURLToPath(new URL('../library', import.meta.url));
const PREFIX = 'library$$';

export const fromLibrary = (part: Part): t.Identifier => t.identifier(PREFIX + part);

/** Is it the name of that part, or of any? */
export const isLibrary = (node: t.Node, part?: Part): boolean =>
  t.isIdentifier(node) && (part ? node.name === PREFIX + part : node.name.startsWith(PREFIX));

export const callLibrary = (part: Part, args: t.CallExpression['arguments']): t.CallExpression =>
  t.callExpression(fromLibrary(part), args);

interface Bundle {
  statements: t.Statement[];
  /** The built-ins that it uses. */
  globals: string[];
}

function bundle(parts: string, lower: Step): Bundle {
  const { outputFiles } = buildSync({
    stdin: { contents: `export { ${parts} } from './index.ts';`, resolveDir: FOLDER },
    bundle: true,
    format: 'esm',
    write: false,
    tsconfigRaw: TSCONFIG,
  });
  const tree = new Tree(parseModule(outputFiles[0].text));
  lower(tree);
  const { path: program, node } = tree;
  const { scope } = program;
  const list = node.body.find((it) => t.isExportNamedDeclaration(it))!;
  const specifiers = list.specifiers as { local: t.Identifier; exported: t.Identifier }[];
  const names = new Map(specifiers.map(({ local, exported }) => [local.name, exported.name]));
  node.body = node.body.filter((it) => it !== list);
  for (const [id, binding] of namesIn(program))
    if (binding?.scope === scope) id.name = PREFIX + (names.get(id.name) ?? `_${id.name}`);
  return { statements: t.removePropertiesDeep(node).body, globals: Object.keys(scope.globals) };
}

const partsAmong = (names: string[]): string[] =>
  names.flatMap((name) => (name.startsWith(PREFIX) ? name.slice(PREFIX.length) : []));

const bundles = new Map<string, Bundle>();

/** Lowering the library can call for more of it. */
function bundleWith(wanted: string[], lower: Step): Bundle {
  const parts = [...new Set(wanted)].sort().join();
  if (!bundles.has(parts)) bundles.set(parts, bundle(parts, lower));
  const library = bundles.get(parts)!;
  const more = partsAmong(library.globals).filter((part) => !wanted.includes(part));
  return more.length ? bundleWith([...wanted, ...more], lower) : library;
}

/** `declared` holds the program's top-level names. */
export function link(tree: Tree, declared: string[], lower: Step): void {
  const wanted = partsAmong(nodesIn(tree.node, t.isIdentifier).map(({ name }) => name));
  if (!wanted.length) return;
  const { statements, globals } = bundleWith(wanted, lower);
  for (const name of globals) if (declared.includes(name)) tree.path.scope.rename(name);
  tree.node.body.unshift(...statements.map((it) => t.cloneNode(it)));
}
