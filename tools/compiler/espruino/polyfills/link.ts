// The one way in which code from library/ gets into a program: a pass names what it wants with
// `fromLibrary`, and `link` puts those parts, and no others, in front of the program.
import { fileURLToPath } from 'node:url';
import * as t from '@babel/types';
import { bundleOwn } from '../../typescript.ts';
import { namesIn, parseModule, Tree, type Step } from '../tree.ts';
import type * as Library from '../library/index.ts';
import { nodesIn } from '../babel.ts';

export type Part = keyof typeof Library;

const FOLDER = fileURLToPath(new URL('../library', import.meta.url));

/** No name of the program's starts like this. */
const nameFor = (part: string): string => `library$$${part}`;

export const fromLibrary = (part: Part): t.Identifier => ({
  ...t.identifier(nameFor(part)),
  extra: { part },
});

/** Does it name that part, or any? Compression forgets this, and later passes ask `tree.linked`. */
export const isLibrary = ({ extra }: t.Node, part?: Part): boolean =>
  part ? extra?.part === part : !!extra?.part;

export const callLibrary = (part: Part, args: t.CallExpression['arguments']): t.CallExpression =>
  t.callExpression(fromLibrary(part), args);

const partsIn = ({ node }: Tree): string[] =>
  nodesIn(node, isLibrary).map(({ extra }) => extra!.part as string);

function bundle(parts: Set<string>, lower: Step): Tree {
  const source = bundleOwn(`export { ${[...parts].sort().join()} } from './index.ts';`, FOLDER);
  const library = new Tree(t.removePropertiesDeep(parseModule(source)));
  lower(library);
  // Lowering the library can call for more of it.
  const all = new Set([...parts, ...partsIn(library)]);
  return all.size > parts.size ? bundle(all, lower) : library;
}

/** `declared` holds the program's top-level names. */
export function link(tree: Tree, declared: string[], lower: Step): void {
  const wanted = new Set(partsIn(tree));
  if (!wanted.size) return;
  const { path: library, node } = bundle(wanted, lower);
  const list = node.body.find((it) => t.isExportNamedDeclaration(it))!;
  const specifiers = list.specifiers as { local: t.Identifier; exported: t.Identifier }[];
  const parts = new Map(specifiers.map(({ local, exported }) => [local.name, exported.name]));
  node.body = node.body.filter((it) => it !== list);
  for (const [id, binding] of namesIn(library)) {
    if (binding?.scope !== library.scope) continue;
    const part = parts.get(id.name) ?? `_${id.name}`;
    tree.linked.add(Object.assign(id, { name: nameFor(part), extra: { part } }).name);
  }
  for (const name of Object.keys(library.scope.globals))
    if (declared.includes(name)) tree.path.scope.rename(name);
  tree.node.body.unshift(...node.body);
}
