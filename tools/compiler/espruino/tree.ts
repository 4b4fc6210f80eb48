// How a pass reads and changes code. Parsing it and resolving its scopes cost far more than most
// passes do, so those that can bear each other's changes are steps on one tree.
import type { PluginItem, PluginObj, TransformOptions } from '@babel/core';
import type { NodePath, Visitor } from '@babel/traverse';
import * as t from '@babel/types';
import type MagicString from 'magic-string';
import { generate, parse, Path, transformSync, traverse } from '../packages.ts';
import { currentTrail } from '../places/trail.ts';
import { nowAt, watchVisits, workingOn } from './faults.ts';

export interface Tree {
  readonly node: t.Program;
  /** Scopes are resolved when this is first read. They know little of what a step changes later. */
  readonly path: NodePath<t.Program>;
}

export type Step = (tree: Tree) => void;

export const parseModule = (code: string): t.File => parse(code, { sourceType: 'module' });

export function withScopes(file: t.File): NodePath<t.Program> {
  let program!: NodePath<t.Program>;
  traverse(file, {
    Program(path) {
      program = path;
      path.stop();
    },
  });
  return program;
}

/** A step that visits the nodes below the program, and those that it puts in their place. */
export const visiting =
  (visitor: Visitor): Step =>
  ({ path }) =>
    path.traverse(traverse.visitors.merge([visitor], [], watchVisits as never));

interface Place {
  node: t.Node;
  parent?: Place;
  key?: string;
  index?: number;
  path?: NodePath;
}

function pathAt(place: Place): NodePath {
  if (place.path) return place.path;
  const { key, index } = place;
  const parentPath = pathAt(place.parent!);
  const parent = parentPath.node;
  const where =
    index === undefined
      ? { container: parent, key }
      : { container: parent[key as never], listKey: key, key: index };
  const path = (Path.get as (options: object) => NodePath)({ parentPath, parent, ...where });
  return (place.path = path.scope ? path : path.setContext());
}

/** `root` and the paths below it whose nodes pass `test`. Several times quicker than a visitor. */
export function pathsIn<T extends t.Node = t.Node>(
  root: NodePath,
  test: ((node: t.Node) => node is T) | ((node: t.Node) => boolean),
): NodePath<T>[] {
  const found: NodePath[] = [];
  function search(parent: Place): void {
    if (test(parent.node)) found.push(pathAt(parent));
    for (const key of t.VISITOR_KEYS[parent.node.type]) {
      const part = parent.node[key as never] as t.Node | (t.Node | null)[] | null;
      if (!Array.isArray(part)) {
        if (part) search({ node: part, parent, key, index: undefined, path: undefined });
        continue;
      }
      for (let index = 0; index < part.length; index++) {
        if (part[index]) search({ node: part[index]!, parent, key, index, path: undefined });
      }
    }
  }
  search({ node: root.node, parent: undefined, key: undefined, index: undefined, path: root });
  return found as NodePath<T>[];
}

/** Visits `pathsIn(root, test)`, as they were before the first visit. */
export function eachPath<T extends t.Node = t.Node>(
  root: NodePath,
  test: ((node: t.Node) => node is T) | ((node: t.Node) => boolean),
  visit: (path: NodePath<T>) => void,
): void {
  for (const path of pathsIn(root, test)) {
    nowAt(path as NodePath);
    visit(path);
  }
}

export const anyNode = (): boolean => true;

/** Babel has one weak map for all paths, which slows every collection until it is dropped. */
const forgetPaths = (): void => traverse.cache.clear();

/** Passes do not nest: paths from an earlier tree are of no use afterwards. */
export const inspect = (code: string, ...steps: Step[]): t.File =>
  workingOn(code, () => {
    forgetPaths();
    const file = parseModule(code);
    let path: NodePath<t.Program> | undefined;
    const tree = {
      node: file.program,
      get path() {
        return (path ??= withScopes(file));
      },
    };
    for (const step of steps) step(tree);
    return file;
  });

function print(code: string, file: t.File): string {
  const trail = currentTrail();
  const result = generate(file, { compact: false, sourceMaps: !!trail, sourceFileName: 'input' });
  trail?.note(code, result.code, (result as { decodedMap?: object }).decodedMap!);
  return result.code;
}

// A pass must get its result from one of the next three, or only put text around one's result.
// Otherwise refusals and source maps lose the user's lines.

export const rewrite = (code: string, ...steps: Step[]): string =>
  print(code, inspect(code, ...steps));

/** A step as one of Babel's plugins. It runs before the visitors of its group. */
export const asPlugin = (step: Step): PluginObj => ({
  visitor: {},
  pre: ({ path }) => step({ node: path.node, path }),
});

/** Runs Babel's plugins, one group after another. */
export function transform(code: string, groups: PluginItem[][], options: TransformOptions): string {
  const ours = {
    // Neither a user's own Babel configuration nor a map that a file names has a say in this build.
    babelrc: false,
    configFile: false,
    browserslistConfigFile: false,
    inputSourceMap: false as never,
    code: false,
    ast: true,
    wrapPluginVisitorMethod: watchVisits,
    passPerPreset: true,
    presets: groups.map((plugins) => ({ plugins })),
  };
  forgetPaths();
  return print(
    code,
    workingOn(code, () => transformSync(code, { ...options, ...ours })!.ast!),
  );
}

export function edited(text: MagicString): string {
  const code = text.toString();
  currentTrail()?.note(text.original, code, text.generateDecodedMap({ hires: 'boundary' }));
  return code;
}
