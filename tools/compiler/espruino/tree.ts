// How a pass reads and changes the program.
import { traverse } from '@babel/core';
import { parse } from '@babel/parser';
import type { Binding, NodePath, Scope } from '@babel/traverse';
import * as t from '@babel/types';
import { isKey, type Test } from './babel.ts';
import { nowAt, type Faults } from './faults.ts';
import { outlineOf, pathFor, withScopes } from './scopes.ts';

/** What the chart compiler says of a variable, in the `extra` of its nodes. */
interface Role {
  /** It holds that machine's logic. */
  machineId?: string;
  /** It is a function that a machine's actors share, and no user's code sees. */
  isMethod?: boolean;
  /** It is a function that only calls the functions that it is given. */
  onlyCalls?: boolean;
  isContext?: boolean;
  isRuntimes?: boolean;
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

  /** Whether only the chart runtime has a property of this name. */
  isRuntimes = (name = ''): boolean => !!this.roles.get(name)?.isRuntimes;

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

/** From a node to one of its parts. The part's path is made only if it is asked for. */
type Way = t.TraversalAncestors[number] & { path?: NodePath };

function pathAt(root: NodePath, ways: Way[], at: number): NodePath {
  if (at < 0) return root;
  const { node: parent, key, index } = ways[at];
  const list = { container: parent[key as never], listKey: key, key: index };
  const slot = index === undefined ? { container: parent, key } : list;
  return (ways[at].path ??= pathFor({ parentPath: pathAt(root, ways, at - 1), parent, ...slot }));
}

/** `root` and the paths below it whose nodes pass `test`. Babel's own search is slow: it makes every path. */
export function pathsIn<T extends t.Node = t.Node>(root: NodePath, test: Test<T>): NodePath<T>[] {
  const found: NodePath[] = [];
  t.traverse(
    root.node,
    (node, ways) => test(node) && found.push(pathAt(root, ways, ways.length - 1)),
  );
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

export const inspect = (code: string, step: Step): void => step(new Tree(parseModule(code)));
