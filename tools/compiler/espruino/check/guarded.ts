// Code that cannot run on the board, because a `typeof` check finds that a global is missing.
import type { NodePath } from '@babel/core';
import * as t from '@babel/types';
import { functionNamed, isGlobal, listOf, partOf, valueNamed, variableOf } from '../babel.ts';
import { isBuiltIn } from '../built-ins.ts';
import { POLYFILLED_GLOBALS } from '../polyfills/catalogue.ts';
import { pathsIn } from '../tree.ts';
import type { Absent } from './rule.ts';

/** The text that an expression is sure to give. Of `a && false`, only the truth is known. */
type Outcome = string | boolean | undefined;

function compare(operator: string, a: Outcome, b: Outcome): Outcome {
  if (typeof a !== 'string' || typeof b !== 'string') return undefined;
  if (/^[=!]=/.test(operator)) return (a === b) === (operator[0] === '=');
  return operator === '<' ? a < b : operator === '>' ? a > b : undefined;
}

const truthOf = (outcome: Outcome): boolean | undefined =>
  outcome === undefined ? outcome : !!outcome;

/** The expression that a function such as `() => typeof window !== 'undefined'` returns. */
function resultOf(fn: NodePath<t.Function> | undefined): NodePath | undefined {
  if (!fn || fn.node.async) return undefined;
  const body = partOf(fn, 'body');
  if (!body.isBlockStatement()) return body;
  const first = listOf(body, 'body').at(0);
  return first?.isReturnStatement() && first.node.argument ? partOf(first, 'argument') : undefined;
}

class Guards {
  /** Keeps the search from going round in circles. */
  readonly #asking = new Set<t.Node>();

  constructor(
    readonly declared: string[],
    readonly absent: Absent = {},
  ) {}

  isMissing(path: NodePath): boolean {
    if (!isGlobal(path)) return false;
    const { name } = path.node;
    const isThere = isBuiltIn(name) || POLYFILLED_GLOBALS.has(name) || name === 'exports';
    return (!isThere || Object.hasOwn(this.absent, name)) && !this.declared.includes(name);
  }

  isUnreachable(path: NodePath): boolean {
    return !!path.find((it) => this.#isSkipped(it) || this.#isNeverUsed(it));
  }

  #once<T>(node: t.Node, ask: () => T): T | undefined {
    if (this.#asking.has(node)) return undefined;
    this.#asking.add(node);
    const answer = ask();
    this.#asking.delete(node);
    return answer;
  }

  #outcome(path: NodePath): Outcome {
    const { node } = path;
    const of = (key: string): Outcome => this.#outcome(partOf(path, key));
    if (t.isStringLiteral(node)) return node.value;
    if (t.isUnaryExpression(node, { operator: 'typeof' }))
      return this.isMissing(partOf(path, 'argument')) ? 'undefined' : undefined;
    if (t.isUnaryExpression(node, { operator: '!' })) {
      const inner = of('argument');
      return inner === undefined ? inner : !inner;
    }
    if (t.isSequenceExpression(node)) return of(`expressions.${node.expressions.length - 1}`);
    if (t.isBinaryExpression(node)) return compare(node.operator, of('left'), of('right'));
    if (t.isLogicalExpression(node) && node.operator !== '??') {
      const [left, right, decides] = [of('left'), of('right'), node.operator === '||'];
      if (left !== undefined) return !!left === decides ? left : right;
      return truthOf(right) === decides ? decides : undefined;
    }
    const source = t.isCallExpression(node)
      ? resultOf(functionNamed(partOf(path, 'callee')))
      : valueNamed(path);
    return source && this.#once(source.node, () => this.#outcome(source));
  }

  /** Is what follows this statement never reached from it? */
  #leaves(statement: NodePath): boolean {
    const { node } = statement;
    if (t.isCompletionStatement(node)) return true;
    if (t.isBlockStatement(node)) return listOf(statement, 'body').some((it) => this.#leaves(it));
    if (!t.isIfStatement(node)) return false;
    const truth = truthOf(this.#outcome(partOf(statement, 'test')));
    const branches = [truth !== false && 'consequent', truth !== true && 'alternate'];
    return branches.every((key) => !key || this.#leaves(partOf(statement, key)));
  }

  #isCaseSkipped(path: NodePath): boolean {
    const given = this.#outcome(partOf(path.parentPath!, 'discriminant'));
    if (typeof given !== 'string') return false;
    const matches = (it: NodePath): Outcome =>
      compare('===', given, this.#outcome(partOf(it, 'test')));
    const cases = listOf(path.parentPath!, 'cases');
    const isPicked = (path.node as t.SwitchCase).test
      ? (matches(path) ?? true)
      : !cases.some(matches);
    const above = cases[(path.key as number) - 1] as NodePath | undefined;
    const isFallenInto =
      above &&
      !this.#isCaseSkipped(above) &&
      !listOf(above, 'consequent').some((it) => this.#leaves(it));
    return !isPicked && !isFallenInto;
  }

  #isSkipped(path: NodePath): boolean {
    const { node, key, parent } = path;
    const above = path.parentPath!;
    if (t.isSwitchCase(node)) return this.#isCaseSkipped(path);
    if (t.isConditional(parent) && key !== 'test')
      return truthOf(this.#outcome(partOf(above, 'test'))) === (key === 'alternate');
    if (t.isLogicalExpression(parent) && key === 'right' && parent.operator !== '??')
      return truthOf(this.#outcome(partOf(above, 'left'))) === (parent.operator === '||');
    if ((t.isWhileStatement(parent) || t.isForStatement(parent)) && /body|update/.test(`${key}`))
      return truthOf(this.#outcome(partOf(above, 'test'))) === false;
    if (!path.inList || !t.isStatement(node) || t.isFunctionDeclaration(node)) return false;
    return path.getAllPrevSiblings().some((it) => this.#leaves(it));
  }

  /** A function that only such code mentions. */
  #isNeverUsed(path: NodePath): boolean {
    const { node } = path;
    const uses = t.isFunction(node) ? variableOf(path)?.referencePaths : undefined;
    if (!uses?.length) return false;
    const isIdle = (use: NodePath): boolean =>
      !!use.find((it) => it.node === node) || this.isUnreachable(use);
    return !!this.#once(node, () => uses.every(isIdle));
  }
}

/** `declared` has the globals that the board is said to have. */
export const isGuarded = (use: NodePath, declared: string[], absent?: Absent): boolean =>
  new Guards(declared, absent).isUnreachable(use);

/** The missing globals that are used only behind a check. Lowering and minifying can hide that. */
export function guardedGlobals(
  program: NodePath<t.Program>,
  declared: string[],
  absent?: Absent,
): string[] {
  const guards = new Guards(declared, absent);
  const uses = pathsIn(program, t.isIdentifier).filter(
    (use) => guards.isMissing(use) && !t.isUnaryExpression(use.parent, { operator: 'typeof' }),
  );
  const open = uses.filter((use) => !guards.isUnreachable(use)).map(({ node }) => node.name);
  return uses.map(({ node }) => node.name).filter((name) => !open.includes(name));
}
