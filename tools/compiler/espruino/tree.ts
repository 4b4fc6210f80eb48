// How a pass reads and changes the program.
import {
  transformFromAstSync,
  traverse,
  type PluginItem,
  type PluginObj,
  type TransformOptions,
} from '@babel/core';
import { parse } from '@babel/parser';
import type { Binding, NodePath, Scope } from '@babel/traverse';
import * as t from '@babel/types';
import { isKey, type Test } from './babel.ts';
import { nowAt, watchVisits, type Faults } from './faults.ts';
import { outlineOf, pathFor, withScopes } from './scopes.ts';

/** What the chart compiler says of a variable, in the `extra` of its nodes. */
export interface Role {
  /** It holds that machine's logic. */
  machineId?: string;
  /** It is a function that a machine's actors share, and no user's code sees. */
  isMethod?: boolean;
  /** It is a function that only calls the functions that it is given. */
  onlyCalls?: boolean;
  isContext?: boolean;
}

export class Tree {
  /** The top-level names that the library has added. */
  readonly linked = new Set<string>();
  /** By name, since nodes do not outlast compression. */
  readonly roles = new Map<string, Role>();
  #resolved?: { path: NodePath<t.Program>; outline: unknown[] };

  constructor(
    readonly file: t.File,
    readonly faults?: Faults,
  ) {}

  get node(): t.Program {
    return this.file.program;
  }

  /**
   * With true scopes. Resolving them costs more than most passes do, so it is done again only if the
   * tree has changed. Earlier paths are then of no use.
   */
  get path(): NodePath<t.Program> {
    const old = this.#resolved;
    if (old && outlineOf(this.node).every((it, at) => it === old.outline[at])) return old.path;
    traverse.cache.clear();
    const path = withScopes(this.file, this.faults);
    this.#resolved = { path, outline: outlineOf(this.node) };
    return path;
  }

  /** As `pathsIn`, but with no scopes resolved if there is nothing to find. */
  find<T extends t.Node = t.Node>(test: Test<T>): NodePath<T>[] {
    return contains(this.node, test) ? pathsIn(this.path, test) : [];
  }
}

export type Step = (tree: Tree) => void;

export const parseModule = (code: string): t.File => parse(code, { sourceType: 'module' });

/** The way from a root to one of its nodes. Its path is made only if it is asked for. */
interface Way {
  from?: Way;
  key?: string;
  index?: number;
  path?: NodePath;
}

function pathAt(way: Way): NodePath {
  if (way.path) return way.path;
  const { key, index } = way;
  const parentPath = pathAt(way.from!);
  const parent = parentPath.node;
  const slot =
    index === undefined
      ? { container: parent, key }
      : { container: parent[key as never], listKey: key, key: index };
  return (way.path = pathFor({ parentPath, parent, ...slot }));
}

/** Babel's own traversal makes a path for every node, which is most of its time. */
function search(node: t.Node, way: Way, test: Test<t.Node>, found: NodePath[]): NodePath[] {
  if (test(node)) found.push(pathAt(way));
  for (const key of t.VISITOR_KEYS[node.type]) {
    const part = node[key as never] as t.Node | (t.Node | null)[] | null;
    if (Array.isArray(part))
      part.forEach((it, index) => it && search(it, { from: way, key, index }, test, found));
    else if (part) search(part, { from: way, key }, test, found);
  }
  return found;
}

/** `root` and the paths below it whose nodes pass `test`. */
export const pathsIn = <T extends t.Node = t.Node>(root: NodePath, test: Test<T>): NodePath<T>[] =>
  search(root.node, { path: root }, test, []) as NodePath<T>[];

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

export const inspect = (code: string, step: Step): void => step(new Tree(parseModule(code)));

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
}
