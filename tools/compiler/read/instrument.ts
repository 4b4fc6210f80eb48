// Turns the part of a bundle that defines machines into a script that reports on itself as it
// runs: where each function and object came from, and which calls gave a machine.
import { generate } from '@babel/generator';
import type { Binding, NodePath } from '@babel/traverse';
import * as t from '@babel/types';
import { pathsIn } from '../espruino/tree.ts';
import { isSteadyName, liveData, makesMachine } from './data.ts';
import { declarationOf, dependentsOf, statementOf, type Statement } from './statements.ts';
import { contains } from './syntax.ts';
import { bindingOf, usesOf } from '../espruino/babel.ts';
import { copy } from '../build.ts';

export interface Site {
  path: NodePath<t.Function>;
  /** The variables that it shares with enclosing functions. */
  captures: Binding[];
}

/** The calls outside any function that may give a machine, themselves or through a factory. */
export function findCandidates(program: NodePath<t.Program>): NodePath[] {
  const calls = pathsIn(program, t.isCallExpression);
  const inFunctions = calls.filter((call) => call.getFunctionParent() && makesMachine(call));
  const factories = dependentsOf(program, inFunctions.map(statementOf));
  const callsFactory = (call: NodePath<t.CallExpression>): boolean => {
    const binding = bindingOf(call.get('callee'));
    return !!binding && factories.has(declarationOf(binding));
  };
  // A bare call such as `main()` keeps no machine, and may well start the program.
  const isKept = (call: NodePath): boolean =>
    !!call.findParent((part) => part.isDeclaration() || part.isAssignmentExpression());
  return calls.filter(
    (call) =>
      !call.getFunctionParent() && (makesMachine(call) || (callsFactory(call) && isKept(call))),
  );
}

const capturesOf = (path: NodePath): Binding[] =>
  Object.values(path.scope.parent.getAllBindings()).filter(
    (binding) => binding.scope.parent && usesOf(binding).some((use) => contains(path, use)),
  );

/** A call of one of the hooks that load.ts defines. */
const hook = (name: string, ...args: (t.Node | number)[]): t.Expression =>
  t.callExpression(
    t.memberExpression(t.identifier('$$'), t.identifier(name)),
    args.map((it) => (typeof it === 'number' ? t.numericLiteral(it) : (it as t.Expression))),
  );

const lazy = (value: t.Node): t.Expression => t.arrowFunctionExpression([], value as t.Expression);

/** What stands for a function's copy. `tag` wraps its value, and a declaration is left to its block. */
function tagged(fn: t.Function, tag: (value: t.Node) => t.Expression): t.Node {
  // What an async function does cannot be waited for here, so it does nothing.
  if (fn.async && t.isBlockStatement(fn.body)) {
    fn.body.body.unshift(t.returnStatement(hook('waits')));
  } else if (fn.async) fn.body = hook('waits');
  if (t.isExpression(fn)) return tag(fn);
  if (!t.isObjectMethod(fn, { kind: 'method', computed: false }) || fn.generator) return fn;
  const { key, params, body, async } = fn;
  return t.objectProperty(key, tag(t.functionExpression(null, params, body, false, async)));
}

function withoutModuleSyntax(node: t.Node): t.Node {
  if (!t.isImportOrExportDeclaration(node)) return node;
  const inner = 'declaration' in node && node.declaration;
  if (!inner) return t.emptyStatement();
  if (t.isExportNamedDeclaration(node) || (t.isDeclaration(inner) && 'id' in inner && inner.id))
    return inner;
  const value = t.toExpression(inner as t.Expression);
  return t.variableDeclaration('const', [t.variableDeclarator(t.identifier('$$default'), value)]);
}

type Changes = Map<t.Node, (copy: never) => t.Node>;

/** A copy of a tree, with the copies of some nodes changed. */
function copyOf(node: t.Node, changes: Changes): t.Node {
  const made = copy(node, (it) =>
    it !== node && changes.has(it) ? copyOf(it, changes) : undefined,
  );
  return changes.get(node)?.(made as never) ?? made;
}

export interface Instrumented {
  /** Runs only these statements. */
  scriptFor: (statements: Statement[]) => string;
  candidates: NodePath[];
  sites: Site[];
  /** The object literals and the loops. */
  paths: NodePath[];
}

export function instrument(program: NodePath<t.Program>, candidates: NodePath[]): Instrumented {
  const [sites, paths]: [Site[], NodePath[]] = [[], []];
  const changes: Changes = new Map();
  /** By block, the tags of the functions that it declares. They come first, as those are hoisted. */
  const tags = new Map<t.Node, t.Statement[]>([[program.node, []]]);

  for (const { node } of liveData(program).filter(isSteadyName))
    changes.set(node, (made) => hook('data', t.stringLiteral(node.name), lazy(made)));
  for (const [index, { node }] of candidates.entries())
    changes.set(node, (made) => hook('machine', index, lazy(made)));
  const isWatched = (node: t.Node): boolean =>
    t.isFunction(node) || t.isObjectExpression(node) || t.isLoop(node);
  for (const path of pathsIn(program, isWatched)) {
    if (path.isFunction()) {
      const captures = capturesOf(path);
      const index = sites.push({ path, captures }) - 1;
      const readers = t.arrayExpression(captures.map(({ identifier }) => lazy(identifier)));
      const tag = (value: t.Node): t.Expression => hook('origin', index, readers, value);
      changes.set(path.node, (made) => tagged(made, tag));
      if (!t.isFunctionDeclaration(path.node)) continue;
      const block = path.findParent((part) => part.isBlock())!.node;
      tags.set(block, [...(tags.get(block) ?? []), t.expressionStatement(tag(path.node.id!))]);
    } else if (path.isObjectExpression()) {
      const index = paths.push(path) - 1;
      changes.set(path.node, (made) => hook('literal', index, made));
    } else {
      const turn = t.expressionStatement(hook('turn', paths.push(path) - 1));
      changes.set(path.node, (it: t.Loop) => ({ ...it, body: t.blockStatement([turn, it.body]) }));
    }
  }
  for (const [block, first] of tags)
    changes.set(block, (it: t.BlockStatement) => ({ ...it, body: [...first, ...it.body] }));

  const print = (node: t.Node): string => generate(node, { comments: false }).code;
  const readers = Object.keys(program.scope.bindings).map((name) => `() => ${name}`);
  const start = `'use strict';$$.names([${readers.join()}]);${tags.get(program.node)!.map(print).join('')}`;
  const texts = program.node.body.map((node) => print(withoutModuleSyntax(copyOf(node, changes))));
  const textOf = ({ key }: Statement): string => `$$.at(${key});${texts[key as number]}\n`;
  const scriptFor = (statements: Statement[]): string =>
    `${start}${statements.map(textOf).join('')}$$.at();`;
  return { scriptFor, candidates, sites, paths };
}
