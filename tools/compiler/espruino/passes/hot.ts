// A function marked "jit" is one that has to be quick. A call costs as much as three statements
// even in compiled code, so the small functions that it calls are written out inside it.
// One marked "inline" gets the same, and stays interpreted.
import type { NodePath } from '@babel/core';
import type { Binding } from '@babel/traverse';
import * as t from '@babel/types';
import {
  executedNodes,
  functionNamed,
  hasDirective,
  isJitFunction,
  isKey,
  isThisOrArguments,
  partOf,
  sizeOf,
  variableOf,
} from '../babel.ts';
import { contains, eachPath, pathsIn, type Step } from '../tree.ts';
import { blockerIn, hasArrayOrObject, isInArrayOrObject } from '../jit/limits.ts';
import { slotsFor, STACK_SLOTS } from '../jit/stack.ts';
import { withReached } from '../../reached.ts';
import { js } from '../../build.ts';

/** In syntax nodes. */
const LARGEST_INLINED = 90;

const canBeWrittenOut = (body: t.Node): boolean =>
  sizeOf(body) <= LARGEST_INLINED &&
  !executedNodes(body).some((node) => t.isFunction(node) || isThisOrArguments(node));

/** A statement as an expression, if it neither loops nor returns. */
function asExpression(statement: t.Statement): t.Expression | undefined {
  const all = (parts: (t.Expression | undefined)[]): t.Expression | undefined =>
    parts.length && parts.every((part) => !!part) ? t.sequenceExpression(parts) : undefined;
  if (t.isExpressionStatement(statement)) return statement.expression;
  if (t.isBlockStatement(statement)) return all(statement.body.map(asExpression));
  if (t.isVariableDeclaration(statement)) {
    const store = ({ id, init }: t.VariableDeclarator): t.Expression | undefined =>
      t.isIdentifier(id) && init ? js`${id} = ${init}` : undefined;
    return all(statement.declarations.map(store));
  }
  if (!t.isIfStatement(statement) || statement.alternate) return undefined;
  const consequent = asExpression(statement.consequent);
  return consequent && t.logicalExpression('&&', statement.test, consequent);
}

function bodyAsExpression(body: t.Function['body']): t.Expression | undefined {
  if (t.isExpression(body)) return body;
  const last = body.body.at(-1);
  const result = t.isReturnStatement(last) ? last.argument : undefined;
  const steps = body.body.slice(0, result ? -1 : undefined).map(asExpression);
  if (!steps.every((step) => !!step)) return undefined;
  return t.sequenceExpression([...steps, result ?? t.identifier('undefined')]);
}

const calleeOf = (call: NodePath<t.CallExpression>): NodePath<t.Function> | undefined =>
  functionNamed(partOf(call, 'callee'));

const calleesOf = (fn: NodePath<t.Function>): NodePath<t.Function>[] =>
  pathsIn(fn, t.isCallExpression).flatMap((call) => calleeOf(call) ?? []);

/** Would the JIT still compile the caller, with the body of `fn` in place of `call`? */
const suitsJit = (fn: NodePath<t.Function>, call: NodePath): boolean =>
  !blockerIn(fn) &&
  !(isInArrayOrObject(call) && hasArrayOrObject(fn.node.body)) &&
  slotsFor(call.getFunctionParent()!.node.body) + slotsFor(fn.node.body) <= STACK_SLOTS;

function isRecursive(fn: NodePath<t.Function>): boolean {
  const hasOwnName = ({ kind, referenced }: Binding): boolean =>
    (kind as string) === 'local' && referenced;
  return (
    Object.values(fn.scope.bindings).some(hasOwnName) ||
    [...withReached(calleesOf(fn), calleesOf)].some(({ node }) => node === fn.node)
  );
}

function fitsCall(fn: NodePath<t.Function>, call: NodePath<t.CallExpression>): boolean {
  const { params } = fn.node;
  return (
    // Written out there, a result such as `o.m` would be taken with its object.
    call.key !== 'callee' &&
    !t.isUnaryExpression(call.parent, { operator: 'delete' }) &&
    params.length === call.node.arguments.length &&
    params.every((param) => t.isIdentifier(param)) &&
    !isRecursive(fn)
  );
}

/** Does every use of the variable come after its declaration has given it a value? */
export function isSetBeforeUse({ path, referencePaths, constantViolations }: Binding): boolean {
  const follows = (it: NodePath, first: NodePath): boolean =>
    it.inList && it.container === first.container && (it.key as number) > (first.key as number);
  return [...referencePaths, ...constantViolations].every((use) =>
    use.find((it) => follows(it, path) || follows(it, path.parentPath!)),
  );
}

function inline(call: NodePath<t.CallExpression>, host: NodePath<t.Function>): void {
  const fn = calleeOf(call);
  if (!fn || isHot(fn.node) || !canBeWrittenOut(fn.node.body)) return;
  const body =
    fitsCall(fn, call) && suitsJit(fn, call) && bodyAsExpression(t.cloneNode(fn.node.body));
  if (!body) return;
  const locals = fn.scope.bindings;
  const names: t.Identifier[] = [];
  t.traverse(body, (node, ancestors) => {
    if (t.isObjectProperty(node)) node.shorthand = false;
    if (t.isIdentifier(node) && !isKey(ancestors.at(-1))) names.push(node);
  });
  const isShadowed = ({ name }: t.Identifier): boolean =>
    !locals[name] && call.scope.getBinding(name) !== fn.scope.getBinding(name);
  if (names.some(isShadowed)) return;

  const setUp: t.Expression[] = [];
  const renamed = new Map<string, string>();
  for (const [name, local] of Object.entries(locals)) {
    const argument =
      local.kind === 'param'
        ? (call.node.arguments[local.path.key as number] as t.Expression)
        : undefined;
    const passed = t.isIdentifier(argument) && call.scope.getBinding(argument.name);
    if (passed && passed.constant && local.constant) {
      renamed.set(name, passed.identifier.name);
      continue;
    }
    const id = host.scope.generateUidIdentifier(name);
    host.scope.push({ id, kind: 'var' });
    // A call within this body may be written out next, and asks whether its arguments can change.
    host.scope.getBinding(id.name)!.constant = local.constant;
    renamed.set(name, id.name);
    // It is now the caller's variable, and would keep its value from one turn of a loop to the next.
    if (argument || !isSetBeforeUse(local))
      setUp.push(js`${{ ...id }} = ${argument ?? js`undefined`}`);
  }
  for (const node of names) node.name = renamed.get(node.name) ?? node.name;
  call.replaceWith(t.sequenceExpression([...setUp, body]));
}

/** Terser writes out a function that has one caller, whatever is in it. */
function keepFromMinifier(call: NodePath<t.CallExpression>): void {
  const fn = calleeOf(call);
  if (!fn || [...withReached([fn], calleesOf)].every((it) => suitsJit(it, call))) return;
  call.addComment('leading', '@__NOINLINE__');
}

const isInlining = (node: t.Node): node is t.Function => hasDirective(node, 'inline');

const isHot = (node: t.Node): boolean => isJitFunction(node) || isInlining(node);

function atHotCalls(
  program: NodePath,
  visit: (call: NodePath<t.CallExpression>, host: NodePath<t.Function>) => void,
): void {
  eachPath<t.Function>(program, isHot, (host) =>
    host.traverse({
      Function: (inner) => inner.skip(),
      CallExpression: (call) => visit(call, host),
    }),
  );
}

/** Written out in a long caller, its body would be read through each time that it is passed over. */
function dropInlineDirective(fn: NodePath<t.Function>): void {
  (fn.node.body as t.BlockStatement).directives.shift();
  for (const use of variableOf(fn)?.referencePaths ?? [])
    if (use.key === 'callee') use.parentPath!.addComment('leading', '@__NOINLINE__');
}

/** What has been written out is visited in turn, so calls within calls go too. */
export const inlineIntoHot: Step = (tree) => {
  if (!contains(tree.node, isHot)) return;
  const program = tree.path;
  atHotCalls(program, inline);
  atHotCalls(program, keepFromMinifier);
  eachPath(program, isInlining, dropInlineDirective);
};

/**
 * Each time that the JIT compiles a `var` with no value, it loses a variable for
 * good. That adds up in a function that is made again and again, so there each one gets a value.
 */
export const plugJitLeak =
  (isSplit: boolean): Step =>
  (tree) =>
    tree.find(isJitFunction).forEach((host) => {
      if (!isSplit && !host.getFunctionParent()) return;
      for (const { path } of Object.values(host.scope.bindings)) {
        if (!path.isVariableDeclarator() || path.node.init) continue;
        const { parentPath } = path;
        const statement = parentPath.key === 'init' ? parentPath.parentPath! : parentPath;
        if (statement.parent === host.node.body) path.node.init = t.identifier('undefined');
      }
    });

export const dropJit: Step = (tree) =>
  void t.traverseFast(tree.node, (node) => {
    if (t.isBlock(node) && 'directives' in node)
      node.directives = node.directives.filter(({ value }) => value.value !== 'jit');
  });
