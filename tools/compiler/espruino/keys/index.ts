// Finds the property names that must not be shortened because they are seen as text: the keys of
// whatever can reach Object.keys, for…in, JSON, a computed key, or code that is not in the build.
import type { NodePath } from '@babel/core';
import * as t from '@babel/types';
import { STRING } from '../../types/kinds.ts';
import {
  globalName,
  isGlobal,
  isKey,
  ownerOfThis,
  ownProperties,
  partOf,
  propertyName,
  writeTarget,
} from '../babel.ts';
import { anyNode, eachPath, type Tree } from '../tree.ts';
import { hasKnownNames, MODULES } from '../built-ins.ts';
import { isBare } from '../bare.ts';
import { mayBe } from '../infer.ts';
import { isLibrary, type Part } from '../polyfills/link.ts';
import { builtInValue, resultOf, type Call } from './calls.ts';
import { Cell, Graph, type Signature } from './graph.ts';

const isForeign = (name: string): boolean =>
  name !== 'exports' && !hasKnownNames(name.split('.')[0]);

/** Reads lowered code. */
export class Reader {
  readonly graph: Graph;
  readonly written: ReadonlyMap<string, unknown>;
  readonly #cells = new Map<object, Cell>();
  readonly #signatures = new Map<t.Node, Signature>();

  constructor(tree: Tree) {
    this.graph = new Graph(tree.isRuntimes);
    this.written = ownProperties(tree.node);
  }

  /** For a node's value, or a variable's. */
  cell(owner: object): Cell {
    if (!this.#cells.has(owner)) this.#cells.set(owner, new Cell());
    return this.#cells.get(owner)!;
  }

  variable({ scope }: NodePath, { name }: t.Identifier): Cell {
    const binding = scope.getBinding(name);
    // What an undeclared name is given, unseen code can read.
    return binding ? this.cell(binding) : this.graph.escaped;
  }

  signature(fn: NodePath<t.Function> | null): Signature {
    const key = fn?.node ?? t.noop();
    if (!this.#signatures.has(key)) {
      const params = (fn?.node.params ?? []).map((it) => this.variable(fn!, it as t.Identifier));
      this.#signatures.set(key, { params, rest: new Cell(), self: new Cell(), result: new Cell() });
    }
    return this.#signatures.get(key)!;
  }

  assign(path: NodePath, target: t.Node, value: Cell): void {
    if (t.isVariableDeclaration(target)) this.assign(path, target.declarations[0].id, value);
    if (t.isIdentifier(target)) this.graph.flow(value, this.variable(path, target));
    if (t.isMemberExpression(target))
      this.graph.write(this.cell(target.object), propertyName(target), value);
  }

  /** A key that is worked out may be any of the object's names. */
  noteKey(key: NodePath, object: t.Node): void {
    if (key.isStringLiteral() || !mayBe(key, STRING) || isBare(key)) return;
    this.graph.flow(this.cell(object), this.graph.listed);
  }

  function(path: NodePath<t.Function>): Cell {
    const { graph } = this;
    const { node } = path;
    const site = graph.make();
    site.signature = this.signature(path);
    if (t.isExpression(node.body)) graph.flow(this.cell(node.body), site.signature.result);
    if (!t.isArrowFunctionExpression(node)) graph.add(graph.field(site, 'prototype'), graph.make());
    const value = graph.cellOf(site);
    if (t.isFunctionExpression(node) && node.id) this.assign(path, node.id, value);
    if (t.isFunctionDeclaration(node)) this.assign(path.parentPath, node.id!, value);
    return value;
  }

  object(path: NodePath<t.ObjectExpression>): Cell {
    const site = this.graph.make();
    const object = this.graph.cellOf(site);
    for (const member of path.get('properties')) {
      const { node } = member;
      const name = propertyName(node);
      let value = this.cell(t.isObjectProperty(node) ? node.value : node);
      if (member.isObjectMethod() && member.node.kind !== 'method') {
        const signature = this.signature(member);
        (member.node.kind === 'get' ? site.getters : site.setters).set(name ?? '', signature);
        value = signature.result;
      }
      this.graph.write(object, name, value);
    }
    return object;
  }

  call(path: NodePath<t.CallExpression | t.NewExpression>): Cell {
    const { graph } = this;
    const { node } = path;
    const named = (callee: NodePath): Partial<Call> => {
      const name = globalName(callee);
      const method = propertyName(callee.node);
      const isIndirect = /^(call|apply|bind)$/.test(method ?? '');
      return { builtIn: name && !isForeign(name) && !isIndirect ? name : undefined, method };
    };
    const callee = path.get('callee') as NodePath;
    const call: Call = {
      ...named(callee),
      callees: this.cell(callee.node),
      args: node.arguments.map((it) => this.cell(it)),
    };
    const isPart = (...parts: Part[]): boolean => parts.some((it) => isLibrary(callee.node, it));
    // Every destructuring goes through these, and would otherwise be mixed with every other.
    if (isPart('same', 'indexable')) return call.args[0];
    if (isPart('field', 'getMember', 'setMember')) {
      const [object, key] = path.get('arguments');
      const name = key.isStringLiteral() ? key.node.value : undefined;
      if (!name) this.noteKey(key, object.node);
      if (!isPart('setMember')) return graph.read(call.args[0], name);
      graph.write(call.args[0], name, call.args[2]);
      return call.args[2];
    }
    if (isPart('copy')) return graph.list(graph.read(call.args[0]));
    if (call.builtIn === 'require') {
      const isKnown = t.isStringLiteral(node.arguments[0]) && MODULES.has(node.arguments[0].value);
      return isKnown ? new Cell() : graph.cellOf(graph.foreign);
    }
    if (t.isNewExpression(node) && !call.builtIn) {
      const site = graph.make();
      graph.flow(graph.read(call.callees, 'prototype'), site.parents);
      const self = graph.cellOf(site);
      const given = graph.call(call.callees, self, call.args);
      return graph.union(self, given);
    }
    if (!callee.isMemberExpression()) return resultOf(graph, call);
    const self = this.cell(callee.node.object);
    return resultOf(graph, { ...call, self }, named(callee.get('object')));
  }

  /** What the node gives, if that can be an object. */
  valueOf(path: NodePath): Cell | undefined {
    const { graph } = this;
    const { node } = path;
    const of = (...nodes: (t.Node | null)[]): Cell =>
      graph.union(...nodes.flatMap((it) => (it ? [this.cell(it)] : [])));
    if (path.isFunction()) return this.function(path);
    if (path.isObjectExpression()) return this.object(path);
    if (path.isCallExpression() || path.isNewExpression()) return this.call(path);
    if (t.isArrayExpression(node)) return graph.list(of(...node.elements));
    if (t.isRegExpLiteral(node)) return graph.cellOf(graph.native);
    if (t.isThisExpression(node)) return this.signature(ownerOfThis(path)).self;
    if (t.isConditionalExpression(node)) return of(node.consequent, node.alternate);
    if (t.isLogicalExpression(node)) return of(node.left, node.right);
    if (t.isSequenceExpression(node)) return this.cell(node.expressions.at(-1)!);
    if (t.isAssignmentExpression(node, { operator: '=' })) {
      this.assign(path, node.left, this.cell(node.right));
      return this.cell(node.right);
    }
    const updated = writeTarget(node);
    if (updated) this.assign(path, updated, new Cell());

    if (isGlobal(path) && path.node.name === 'arguments')
      return graph.list(this.signature(ownerOfThis(path)).rest);
    const name = globalName(path);
    // What the program never stores there, something else has.
    if (/^global(This)?\./.test(name ?? '') && !this.written.has(propertyName(node) ?? '')) {
      return graph.union(graph.read(graph.root), graph.cellOf(graph.foreign));
    }
    if (name === 'global' || name === 'globalThis') return graph.root;
    if (name && isForeign(name) && t.isIdentifier(node)) return graph.cellOf(graph.foreign);
    if (name?.includes('.') && !isForeign(name)) {
      return path.key === 'callee' ? undefined : builtInValue(graph, name);
    }
    if (!t.isMemberExpression(node)) return undefined;
    const index = t.isNumericLiteral(node.property) ? `${node.property.value}` : undefined;
    return graph.read(this.cell(node.object), index ?? propertyName(node), !!index);
  }

  read(path: NodePath): void {
    const { graph } = this;
    const { node } = path;
    if (t.isIdentifier(node)) {
      // Most nodes are these, so they go the short way.
      if (isKey({ node: path.parent, key: path.key as string })) return;
      const binding = path.scope.getBinding(node.name);
      if (binding && path.isReferencedIdentifier()) graph.flow(this.cell(binding), this.cell(node));
      if (binding) return;
    }
    if (t.isVariableDeclarator(node) && node.init) this.assign(path, node.id, this.cell(node.init));
    if (t.isForOfStatement(node)) this.assign(path, node.left, graph.read(this.cell(node.right)));
    if (t.isForInStatement(node)) graph.flow(this.cell(node.right), graph.listed);
    if (t.isMemberExpression(node) && node.computed)
      this.noteKey(partOf(path, 'property'), node.object);
    if (t.isBinaryExpression(node, { operator: 'in' }))
      this.noteKey(partOf(path, 'left'), node.right);
    if (t.isCallExpression(node) && t.isMemberExpression(node.callee) && node.arguments.length) {
      // Also as `hasOwnProperty.call(object, key)`.
      const isBorrowed = propertyName(node.callee.object) === 'hasOwnProperty';
      if (isBorrowed || propertyName(node.callee) === 'hasOwnProperty') {
        const key = partOf(path, `arguments.${node.arguments.length - 1}`);
        this.noteKey(key, isBorrowed ? node.arguments[0] : node.callee.object);
      }
    }
    if (t.isThrowStatement(node)) graph.flow(this.cell(node.argument), graph.thrown);
    if (t.isCatchClause(node) && node.param) this.assign(path, node.param, graph.thrown);
    if (t.isReturnStatement(node) && node.argument) {
      graph.flow(this.cell(node.argument), this.signature(path.getFunctionParent()).result);
    }
    const value = this.valueOf(path);
    if (value) graph.flow(value, this.cell(node));
  }
}

export function namesSeenAsText(lowered: Tree): Set<string> {
  const reader = new Reader(lowered);
  eachPath(lowered.path, anyNode, (path) => reader.read(path));
  return new Set([...reader.graph.solve()].filter((name) => !lowered.isRuntimes(name)));
}
