// A function marked "jit" is one that has to be quick. A call costs as much as three statements
// even in compiled code, so the small functions that it calls are written out inside it.
import type { NodePath } from '@babel/core';
import * as t from '@babel/types';
import { executedNodes, isJit, rewrite, sizeOf } from '../babel.ts';

/** In syntax nodes. */
const LARGEST_INLINED = 90;

const canBeWrittenOut = (body: t.Node): boolean =>
  sizeOf(body) <= LARGEST_INLINED &&
  !executedNodes(body).some((node) => t.isFunction(node) || t.isThisExpression(node));

/** A statement as an expression, if it neither loops nor returns. */
function asExpression(statement: t.Statement): t.Expression | undefined {
  const all = (parts: (t.Expression | undefined)[]): t.Expression | undefined =>
    parts.length && parts.every((part) => !!part) ? t.sequenceExpression(parts) : undefined;
  if (t.isExpressionStatement(statement)) return statement.expression;
  if (t.isBlockStatement(statement)) return all(statement.body.map(asExpression));
  if (t.isVariableDeclaration(statement)) {
    return all(
      statement.declarations.map(({ id, init }) =>
        t.isIdentifier(id) && init ? t.assignmentExpression('=', id, init) : undefined,
      ),
    );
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

function calleeOf(call: NodePath<t.CallExpression>): NodePath<t.Function> | undefined {
  const { callee } = call.node;
  const binding = t.isIdentifier(callee) ? call.scope.getBinding(callee.name) : undefined;
  if (!binding?.constant) return undefined;
  const fn = binding.path.isVariableDeclarator() ? binding.path.get('init') : binding.path;
  if (!fn.isFunction() || isJit(fn) || !canBeWrittenOut(fn.node.body)) return undefined;
  const callsItself = binding.referencePaths.some((use) => use.isDescendant(fn));
  const { params } = fn.node;
  return !callsItself &&
    params.length === call.node.arguments.length &&
    params.every((param) => t.isIdentifier(param))
    ? fn
    : undefined;
}

function inline(call: NodePath<t.CallExpression>, host: NodePath<t.Function>): void {
  const fn = calleeOf(call);
  const body = fn && bodyAsExpression(t.cloneNode(fn.node.body));
  if (!fn || !body) return;
  const locals = fn.scope.bindings;
  const names: t.Identifier[] = [];
  t.traverse(body, (node, ancestors) => {
    const parent = ancestors.at(-1);
    const isKey =
      (parent?.key === 'property' || parent?.key === 'key') &&
      !(parent.node as t.MemberExpression).computed;
    if (t.isObjectProperty(node)) node.shorthand = false;
    if (t.isIdentifier(node) && !isKey) names.push(node);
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
    if (
      t.isIdentifier(argument) &&
      local.constant &&
      call.scope.getBinding(argument.name)?.constant
    ) {
      renamed.set(name, argument.name);
      continue;
    }
    const id = host.scope.generateUidIdentifier(name);
    host.scope.push({ id, kind: 'var' });
    renamed.set(name, id.name);
    if (argument) setUp.push(t.assignmentExpression('=', t.cloneNode(id), argument));
  }
  for (const node of names) node.name = renamed.get(node.name) ?? node.name;
  call.replaceWith(t.sequenceExpression([...setUp, body]));
}

/** What has been written out is visited in turn, so calls within calls go too. */
export const inlineIntoHot = (code: string): string =>
  rewrite(code, {
    CallExpression(call) {
      const host = call.getFunctionParent();
      if (host && isJit(host)) inline(call, host);
    },
  });

/**
 * Each time that the JIT of Espruino 2v29 compiles a `var` with no value, it loses a variable for
 * good. That adds up in a function that is made again and again, so there each one gets a value.
 */
export const plugJitLeak = (code: string): string =>
  rewrite(code, {
    VariableDeclarator(path) {
      const { node, parentPath, scope } = path;
      const host = path.getFunctionParent();
      if (node.init || !host || !isJit(host) || !host.getFunctionParent()) return;
      const statement = parentPath.key === 'init' ? parentPath.parentPath! : parentPath;
      const isFirst = scope.getBinding((node.id as t.Identifier).name)?.path === path;
      if (isFirst && statement.parent === host.node.body) node.init = t.identifier('undefined');
    },
  });

export const dropJit = (code: string): string =>
  rewrite(code, { Directive: (path) => void (path.node.value.value === 'jit' && path.remove()) });
