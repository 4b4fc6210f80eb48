// How a pass reads and changes code. Parsing it and resolving its scopes cost far more than most
// passes do, so passes are steps on one tree, and say when its scopes are out of date.
import {
  transformFromAstSync,
  traverse,
  type PluginItem,
  type PluginObj,
  type TransformOptions,
} from '@babel/core';
import { generate, type GeneratorOptions } from '@babel/generator';
import { parse } from '@babel/parser';
import type { NodePath, Visitor } from '@babel/traverse';
import type { Binding, Scope } from '@babel/traverse';
import * as t from '@babel/types';
import { currentMapChain } from '../locations/map-chain.ts';
import { nowAt, watchVisits, workingOn } from './faults.ts';
import { withScopes } from './scopes.ts';
import { isKey } from './babel.ts';

export interface Tree {
  readonly file: t.File;
  readonly node: t.Program;
  /** Scopes are resolved when this is first read. They know little of what a step changes later. */
  readonly path: NodePath<t.Program>;
  /** Has the scopes resolved again when they are next needed. */
  invalidateScopes(): void;
}

export type Step = (tree: Tree) => void;

/** Goes between a step that changes the tree and one that needs true scopes. */
export const invalidateScopes: Step = (tree) => tree.invalidateScopes();

export const parseModule = (code: string): t.File => parse(code, { sourceType: 'module' });

/** A step that visits the nodes below the program, and those that it puts in their place. */
export const visiting =
  (visitor: Visitor): Step =>
  ({ path }) =>
    path.traverse(traverse.visitors.merge([visitor], [], watchVisits as never));

type Test<T extends t.Node> = ((node: t.Node) => node is T) | ((node: t.Node) => boolean);

/** `root` and the paths below it whose nodes pass `test`. */
export function pathsIn<T extends t.Node = t.Node>(root: NodePath, test: Test<T>): NodePath<T>[] {
  const found = test(root.node) ? [root] : [];
  root.traverse({ enter: (path) => void (test(path.node) && found.push(path)) });
  return found as NodePath<T>[];
}

/** Visits `pathsIn(root, test)`, as they were before the first visit. */
export function eachPath<T extends t.Node = t.Node>(
  root: NodePath,
  test: Test<T>,
  visit: (path: NodePath<T>) => void,
): void {
  for (const path of pathsIn(root, test)) {
    nowAt(path as NodePath);
    visit(path);
  }
}

/** A name that stands for a variable, and that variable unless it is the board's own. */
export type Mention = [node: t.Identifier, binding: Binding | undefined, scope: Scope];

export const namesIn = (root: NodePath): Mention[] =>
  pathsIn(root, t.isIdentifier)
    .filter(({ parent, key }) => !isKey({ node: parent, key: key as string }))
    .map(({ node, key, parent, scope: own }) => {
      const scope = key === 'id' && t.isFunctionDeclaration(parent) ? own.parent : own;
      return [node, scope.getBinding(node.name), scope];
    });

export const anyNode = (): boolean => true;

export const contains = (root: t.Node, test: (node: t.Node) => boolean): boolean =>
  t.traverseFast(root, (node) => (test(node) ? t.traverseFast.stop : undefined));

/** Paths from an earlier tree are of no use afterwards. */
export const inspect = (code: string, ...steps: Step[]): t.File =>
  workingOn(code, () => {
    const file = parseModule(code);
    let path: NodePath<t.Program> | undefined;
    const tree: Tree = {
      file,
      node: file.program,
      get path() {
        if (!path) traverse.cache.clear();
        return (path ??= withScopes(file));
      },
      invalidateScopes: () => (path = undefined),
    };
    for (const step of steps) step(tree);
    return file;
  });

// A pass must get its text from `print` or `rewrite`. Otherwise refusals and source maps lose the
// user's lines.

/** `file` is the tree that was read from `code`. */
export function print(code: string, file: t.File, options: GeneratorOptions = {}): string {
  const chain = currentMapChain();
  const mapping = { sourceMaps: !!chain, sourceFileName: 'input' };
  const result = generate(file, { compact: false, ...options, ...mapping });
  chain?.note(code, result.code, (result as { decodedMap?: object }).decodedMap!);
  return result.code;
}

export const rewrite = (code: string, ...steps: Step[]): string =>
  print(code, inspect(code, ...steps));

/** Runs Babel's plugins. */
export function transform(tree: Tree, plugins: PluginItem[], options: TransformOptions): void {
  const { hub, parent: file } = tree.path;
  // Babel takes over the paths, and its plugins ask a path's hub for their helpers.
  const shareHub = (): PluginObj => ({ visitor: {}, pre: (it) => void Object.assign(hub, it.hub) });
  transformFromAstSync(file, undefined, {
    ...options,
    // Neither a user's own Babel configuration nor a map that a file names has a say in this build.
    babelrc: false,
    configFile: false,
    browserslistConfigFile: false,
    inputSourceMap: false as never,
    cloneInputAst: false,
    code: false,
    wrapPluginVisitorMethod: watchVisits,
    plugins: [shareHub, ...plugins],
  });
  tree.invalidateScopes();
}
