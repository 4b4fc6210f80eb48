// Turns the part of a bundle that defines machines into a script that reports on itself as it
// runs: where each function and object came from, and which calls gave a machine.
import type { Binding, NodePath } from '@babel/traverse';
import * as t from '@babel/types';
import MagicString from 'magic-string';
import { pathsIn } from '../espruino/tree.ts';
import { isSteadyName, liveData, makesMachine } from './data.ts';
import type { Parsed } from './hygiene.ts';
import { declarationOf, dependentsOf, statementOf, type Statement } from './statements.ts';
import { contains, endOf, startOf } from './syntax.ts';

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
  const callsFactory = ({ node, scope }: NodePath<t.CallExpression>): boolean => {
    const binding = node.callee.type === 'Identifier' && scope.getBinding(node.callee.name);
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

function capturesOf(path: NodePath<t.Function>): Binding[] {
  const captures: Binding[] = [];
  for (let scope = path.scope.parent; scope.parent; scope = scope.parent) {
    for (const binding of Object.values(scope.bindings)) {
      const uses = [...binding.referencePaths, ...binding.constantViolations];
      if (uses.some((use) => contains(path, use))) captures.push(binding);
    }
  }
  return captures;
}

function tagFunction(path: NodePath<t.Function>, text: MagicString, open: string): void {
  const { node } = path;
  // What an async function does cannot be waited for here, so it does nothing.
  if (node.async && node.body.type === 'BlockStatement') {
    text.appendLeft(node.body.start! + 1, 'return $$.waits();');
  } else if (node.async) {
    text.prependRight(node.body.start!, '$$.waits() && (').appendLeft(node.body.end!, ')');
  }
  if (node.type === 'FunctionDeclaration') {
    const block = path.findParent((part) => part.isBlock())!;
    text.appendLeft(block.isProgram() ? 0 : startOf(block) + 1, `${open}${node.id!.name});`);
  } else if (node.type === 'ObjectMethod') {
    if (node.kind !== 'method' || node.computed || node.generator) return;
    if (node.async) text.update(node.start!, node.key.start!, '');
    text.appendLeft(node.key.end!, `: ${open}${node.async ? 'async ' : ''}function`);
    text.appendLeft(endOf(path), ')');
  } else if (path.isExpression()) {
    text.prependRight(startOf(path), open).appendLeft(endOf(path), ')');
  }
}

function removeModuleSyntax(statement: Statement, text: MagicString): void {
  const { node } = statement;
  if (node.type === 'ExportDefaultDeclaration') {
    const isNamed = statement.isDeclaration() && 'id' in node.declaration && node.declaration.id;
    text.update(
      node.start!,
      node.start! + 'export default'.length,
      isNamed ? '' : 'const $$default =',
    );
  } else if (node.type === 'ExportNamedDeclaration' && node.declaration) {
    text.update(node.start!, node.start! + 'export'.length, '');
  } else if (statement.isImportDeclaration() || statement.isExportDeclaration()) {
    text.update(node.start!, node.end!, '');
  }
}

export interface Instrumented {
  /** Runs only these statements. */
  scriptFor: (statements: Statement[]) => string;
  sites: Site[];
  literals: NodePath[];
}

/** The script calls the hooks of `$$`, which load.ts defines. */
export function instrument({ source, program }: Parsed, candidates: NodePath[]): Instrumented {
  const text = new MagicString(source);
  const sites: Site[] = [];
  const literals: NodePath[] = [];
  const wrap = (path: NodePath, open: string, close = ')'): void =>
    void text.prependRight(startOf(path), open).appendLeft(endOf(path), close);

  for (const name of liveData(program).filter(isSteadyName)) {
    const code = `$$.data(${JSON.stringify(name.node.name)}, () => ${name.node.name})`;
    if (name.parentPath.isObjectProperty({ shorthand: true }))
      text.appendLeft(endOf(name), `: ${code}`);
    else text.update(startOf(name), endOf(name), code);
  }
  const calls = new Map(candidates.map(({ node }, index) => [node, index]));
  const isWatched = (node: t.Node): boolean =>
    t.isFunction(node) || t.isObjectExpression(node) || t.isLoop(node) || calls.has(node);
  // From the inside out.
  for (const path of pathsIn(program, isWatched).reverse()) {
    if (path.isFunction()) {
      const captures = capturesOf(path);
      const readers = captures.map(({ identifier }) => `() => ${identifier.name}`).join();
      tagFunction(path, text, `$$.origin(${sites.push({ path, captures }) - 1}, [${readers}], `);
    } else if (path.isObjectExpression()) wrap(path, `$$.literal(${literals.push(path) - 1}, `);
    else if (path.isLoop()) wrap(path.get('body'), `{$$.turn(${startOf(path)});`, '}');
    else wrap(path, `$$.machine(${calls.get(path.node)}, () => `);
  }
  const body = program.get('body');
  for (const statement of body) {
    removeModuleSyntax(statement, text);
    text.prependRight(startOf(statement), `;$$.at(${statement.key as number});`);
  }
  const readers = Object.keys(program.scope.bindings).map((name) => `() => ${name}`);
  function scriptFor(statements: Statement[]): string {
    const [isRun, left] = [new Set(statements), text.clone()];
    for (const one of body) if (!isRun.has(one)) left.remove(startOf(one), endOf(one));
    return `'use strict';$$.names([${readers.join()}]);${left.toString()}\n;$$.at();`;
  }
  return { scriptFor, sites, literals };
}
