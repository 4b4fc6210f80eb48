// Gives each node of a tree its path and its scope, as Babel's own crawl does. That runs on its
// general machinery for visitors, and takes several times as long.
import { Hub, NodePath, Scope, type Binding, type HubInterface } from '@babel/traverse';
import * as t from '@babel/types';
import { PARTS, type Part } from '../walk.ts';

/** What Babel's types leave out. */
type OpenScope = Scope & {
  inited: boolean;
  data: object;
  registerBinding(kind: string, path: NodePath, bindingPath?: NodePath): void;
};

const getPath = NodePath.get.bind(NodePath) as (options: object) => NodePath;
const typesOf = (...aliases: string[]): Set<string> =>
  new Set(aliases.flatMap((alias) => t.FLIPPED_ALIAS_KEYS[alias]));
const MAY_BE_SCOPE = typesOf('Scopable', 'Pattern').add('CatchClause');
const DECLARATIONS = typesOf('Declaration');
const FUNCTIONS = typesOf('Function');

const childOf = (
  parentPath: NodePath,
  container: object,
  key: string | number,
  listKey?: string,
): NodePath =>
  getPath({ hub: parentPath.hub, parentPath, parent: parentPath.node, container, listKey, key });

class Crawl {
  readonly references: NodePath<t.Identifier>[] = [];
  readonly assignments: NodePath[] = [];
  readonly updates: NodePath[] = [];
  readonly #outer = new Map<Scope, Scope | undefined>();
  readonly #seen = new Set<t.Node>();

  bindingOf({ node: { name }, scope: start }: NodePath<t.Identifier>): Binding | undefined {
    for (let scope: Scope | undefined = start; scope; scope = this.#outer.get(scope)) {
      // These two have rules of their own.
      if (name === 'arguments' || t.isPattern(scope.block)) return scope.getBinding(name);
      if (scope.bindings[name]) return scope.bindings[name];
    }
    return undefined;
  }

  #open(path: NodePath, outer?: Scope): Scope {
    const scope = new Scope(path) as OpenScope;
    scope.inited = true;
    scope.bindings = Object.create(null) as never;
    scope.globals = Object.create(null) as never;
    scope.data = Object.create(null) as never;
    this.#outer.set(scope, outer);
    return scope;
  }

  #declare(path: NodePath): void {
    const { node, scope } = path;
    if (t.isExportDeclaration(node)) return;
    const around = scope.path === path ? scope.parent : scope;
    const isHoisted = t.isVariableDeclaration(node, { kind: 'var' });
    const owner = isHoisted
      ? (around.getFunctionParent() ?? around.getProgramParent())
      : around.getBlockParent();
    owner.registerDeclaration(path);
    if (t.isClassDeclaration(node) && node.id)
      scope.bindings[node.id.name] = around.getBinding(node.id.name)!;
  }

  #note(path: NodePath, type: t.Node['type']): void {
    const { node } = path;
    const scope = path.scope as OpenScope;
    if (DECLARATIONS.has(type)) this.#declare(path);
    if (FUNCTIONS.has(type)) {
      const { params } = node as t.Function;
      for (let index = 0; index < params.length; index++)
        scope.registerBinding('param', childOf(path, params, index, 'params'));
    }
    switch (type) {
      case 'AssignmentExpression':
        return void this.assignments.push(path);
      case 'UpdateExpression':
        return void this.updates.push(path);
      case 'UnaryExpression':
        if ((node as t.UnaryExpression).operator === 'delete') this.updates.push(path);
        return;
      case 'ForInStatement':
      case 'ForOfStatement':
        if (!t.isVariableDeclaration((node as t.ForXStatement).left)) this.updates.push(path);
        return;
      case 'LabeledStatement':
        return scope.getBlockParent().registerDeclaration(path);
      case 'CatchClause':
        return scope.registerBinding('let', path);
      case 'FunctionExpression':
      case 'ClassExpression':
        if ((node as t.Class).id) scope.registerBinding('local', childOf(path, node, 'id'), path);
    }
  }

  /** A pass may have put one node in two places, and each place needs its own. */
  #enter(
    parent: NodePath,
    holder: object,
    key: string | number,
    scope: Scope,
    list?: string,
  ): void {
    const nodes = holder as Record<string | number, t.Node>;
    if (this.#seen.has(nodes[key])) nodes[key] = t.cloneNode(nodes[key]);
    this.#seen.add(nodes[key]);
    this.visit(childOf(parent, holder, key, list), scope);
  }

  visit(path: NodePath, outer?: Scope): void {
    const { node, parent, type } = path;
    const isScope = MAY_BE_SCOPE.has(type) && t.isScope(node, parent);
    const scope = (path.scope = isScope ? this.#open(path, outer) : outer!);
    if (type === 'Identifier') {
      if (t.isReferenced(node, parent, path.parentPath!.parent))
        this.references.push(path as NodePath<t.Identifier>);
      return;
    }
    this.#note(path, type);
    const keys = PARTS.get(type)!;
    for (let at = 0; at < keys.length; at++) {
      const key = keys[at];
      const part = node[key as never] as Part;
      if (Array.isArray(part)) {
        for (let index = 0; index < part.length; index++)
          if (part[index]) this.#enter(path, part, index, scope, key);
      } else if (part) {
        const isOutside = isScope && (key === 'key' || key === 'discriminant');
        this.#enter(path, node, key, isOutside ? outer! : scope);
      }
    }
    if (type === 'ExportNamedDeclaration' || type === 'ExportDefaultDeclaration') {
      const { declaration } = node as t.ExportNamedDeclaration;
      const names = t.isDeclaration(declaration) ? t.getOuterBindingIdentifiers(declaration) : {};
      for (const name of Object.keys(names)) scope.getBinding(name)?.reference(path);
    }
  }
}

/** Babel must have no paths yet for the nodes of `file`. */
export function withScopes(file: t.File): NodePath<t.Program> {
  const hub: HubInterface = new Hub();
  const program = getPath({ hub, parent: file, container: file, key: 'program' });
  const crawl = new Crawl();
  crawl.visit(program);
  for (const path of crawl.assignments) {
    const targets = t.getAssignmentIdentifiers(path.node);
    for (const name of Object.keys(targets)) {
      const binding = path.scope.getBinding(name);
      if (binding) binding.reassign(path);
      else program.scope.addGlobal(targets[name]);
    }
  }
  for (const path of crawl.references) {
    const binding = crawl.bindingOf(path);
    if (binding) binding.reference(path);
    else program.scope.addGlobal(path.node);
  }
  for (const path of crawl.updates) path.scope.registerConstantViolation(path);
  return program as NodePath<t.Program>;
}
