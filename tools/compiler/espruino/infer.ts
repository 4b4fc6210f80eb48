// What an expression can give: its declared type, narrowed by what the code itself shows.
import type { NodePath } from '@babel/core';
import type { Binding, Scope } from '@babel/traverse';
import * as t from '@babel/types';
import * as K from '../types/kinds.ts';
import {
  callsOf,
  functionNamed,
  globalName,
  isGlobal,
  listOf,
  ownProperties,
  partOf,
  propertyName,
  writeTarget,
} from './babel.ts';
import { orderIn } from './order.ts';
import { arithmetic, itemsOf, resultOfGlobal, resultOfMethod } from './results.ts';
import { contains, pathsIn } from './tree.ts';
import { perProgram } from './scopes.ts';
import { isLibrary } from './polyfills/link.ts';

const COMPARES = /^([=!]==?|[<>]=?|in|instanceof)$/;
const VISITS = /^(forEach|map|filter|some|every|find(Last)?(Index)?|flatMap)$/;
const LITERALS: Partial<Record<t.Node['type'], K.Kinds>> = {
  TemplateLiteral: K.STRING,
  BooleanLiteral: K.BOOLEAN,
  NullLiteral: K.NULL,
  ArrayExpression: K.ARRAY,
  ObjectExpression: K.OBJECT,
  RegExpLiteral: K.OBJECT,
  ArrowFunctionExpression: K.FUNCTION,
  FunctionExpression: K.FUNCTION,
};

/** A `var` is undefined where its declaration may not have run. */
function isReadEarly({ path, referencePaths, scope }: Binding): boolean {
  const block = path.parentPath!.parentPath!;
  const order = orderIn(scope);
  const isBranch = !path.parentPath!.inList && !block.isFor();
  return referencePaths.some(
    (use) =>
      isBranch ||
      block.isSwitchCase() ||
      !use.isDescendant(block) ||
      (use.scope.getFunctionParent() === scope.getFunctionParent() &&
        order.startOf(use.node) < order.endOf(path.node)),
  );
}

/** Within `for (…; i >= 0; …)` or `while (i--)`, if the body leaves `i` alone. */
function isCountingDown(use: NodePath<t.Identifier>, binding: Binding): boolean {
  const isIt = (node: t.Node): boolean => t.isIdentifier(node, { name: use.node.name });
  const body = use.find((it) => it.isFunction() || (it.key === 'body' && t.isLoop(it.parent)));
  const test = body?.key === 'body' && !body.isFunction() && (body.parent as t.While).test;
  if (!test || t.isDoWhileStatement(body.parent)) return false;
  const isTested =
    t.isBinaryExpression(test) &&
    /^>=?$/.test(test.operator) &&
    isIt(test.left) &&
    t.isNumericLiteral(test.right);
  const owner = use.scope.getFunctionParent();
  return (
    isTested &&
    binding.constantViolations.every(
      (it) => !it.isDescendant(body) && it.scope.getFunctionParent() === owner,
    )
  );
}

/** A variable, or a function for its result. */
type Holder = Binding | t.Node;

class Inference {
  /** What is true of nothing in particular. */
  readonly #unknown: K.Kinds;
  readonly #hasOwnLength: boolean;
  /** They grow until none changes. Only the `readers` of one that grows are worked out again. */
  readonly #found = new Map<Holder, { kinds: K.Kinds; readers: Set<Holder> }>();
  #reader?: Holder;

  constructor(program: Scope) {
    const makesDate = (node: t.Node): boolean =>
      t.isNewExpression(node) && t.isIdentifier(node.callee, { name: 'Date' });
    this.#unknown = contains(program.block, makesDate) ? K.ANY : K.ANY & ~K.DATE;
    this.#hasOwnLength = ownProperties(program.block).has('length');
    const owners = pathsIn(program.path, (node) => t.isScopable(node));
    const bindings = new Set(owners.flatMap(({ scope }) => Object.values(scope.bindings)));
    const rules = new Map<Holder, () => K.Kinds>();
    for (const binding of bindings) rules.set(binding, this.#ruleFor(binding));
    for (const fn of owners) if (fn.isFunction()) rules.set(fn.node, this.#resultRuleFor(fn));
    for (const key of rules.keys()) this.#found.set(key, { kinds: 0, readers: new Set() });
    for (const stale = new Set(rules.keys()); stale.size;) {
      for (const [key, rule] of rules) {
        if (!stale.delete(key)) continue;
        const found = this.#found.get((this.#reader = key))!;
        const before = found.kinds;
        found.kinds |= rule();
        if (found.kinds !== before) for (const reader of found.readers) stale.add(reader);
      }
    }
  }

  #held(holder: Holder): K.Kinds {
    const found = this.#found.get(holder);
    found?.readers.add(this.#reader!);
    return found?.kinds ?? this.#unknown;
  }

  #of(path: NodePath, key: string): K.Kinds {
    return this.kindsOf(partOf(path, key));
  }

  #all(paths: NodePath[], besides = 0): K.Kinds {
    return paths.reduce((kinds, path) => kinds | this.kindsOf(path), besides);
  }

  #resultRuleFor(fn: NodePath<t.Function>): () => K.Kinds {
    const body = partOf(fn, 'body');
    if (fn.node.async || fn.node.generator) return () => K.OBJECT;
    if (!body.isBlockStatement()) return () => this.kindsOf(body);
    const results = pathsIn(body, t.isReturnStatement)
      .filter((it) => it.getFunctionParent()!.node === fn.node)
      .map((it) => partOf(it, 'argument'));
    const atEnd = t.isReturnStatement(body.node.body.at(-1)) ? 0 : K.ABSENT;
    return () => this.#all(results, atEnd);
  }

  #parameter(path: NodePath): () => K.Kinds {
    const [fn, index] = [path.parentPath!, path.key as number];
    const calls = callsOf(fn);
    if (calls) {
      const given = calls.flatMap((call) => listOf(call, 'arguments')[index] ?? []);
      return () => this.#all(given, given.length < calls.length ? K.ABSENT : 0);
    }
    const call = fn.listKey === 'arguments' && fn.key === 0 ? fn.parentPath! : undefined;
    const method = call && propertyName((call.node as t.CallExpression).callee);
    if (index !== 1 || !VISITS.test(method ?? '')) return () => this.#unknown;
    const list = partOf(call!, 'callee.object');
    return () => (this.kindsOf(list) & ~(K.LIST | K.NULLISH) ? this.#unknown : K.WHOLE);
  }

  /** What a declaration, an assignment or a loop puts into a variable. */
  #stored(path: NodePath): () => K.Kinds {
    const { node } = path;
    if (path.isFunction()) return () => K.FUNCTION;
    if (path.listKey === 'params' && t.isIdentifier(node)) return this.#parameter(path);
    if (t.isIdentifier(writeTarget(node)))
      return () => (t.isUpdateExpression(node) ? this.#updated(path) : this.kindsOf(path));
    const isDeclared = t.isVariableDeclarator(node) && t.isIdentifier(node.id);
    const loop =
      isDeclared && path.parentPath!.key === 'left' ? path.parentPath!.parentPath! : path;
    if (loop.isForInStatement()) return () => K.STRING;
    if (loop !== path) return () => this.#items(partOf(loop, 'right')) & ~K.PAST_THE_END;
    return () => (isDeclared ? this.#of(path, 'init') : this.#unknown);
  }

  #ruleFor(binding: Binding): () => K.Kinds {
    const rules = [binding.path, ...binding.constantViolations].map((it) => this.#stored(it));
    const early =
      binding.path.isVariableDeclarator() && binding.kind === 'var' && isReadEarly(binding);
    return () => rules.reduce((kinds, rule) => kinds | rule(), early ? K.ABSENT : 0);
  }

  #items(list: NodePath): K.Kinds {
    return itemsOf(this.kindsOf(list)) ?? this.#unknown | K.PAST_THE_END;
  }

  #updated(path: NodePath): K.Kinds {
    const target = partOf(path, 'argument');
    // What is declared to be an index stays one.
    if (target.node.extra?.kinds === K.WHOLE) return K.WHOLE;
    const before = this.kindsOf(target);
    const operator = (path.node as t.UpdateExpression).operator[0];
    return before && (before & ~K.INTEGER ? K.NUMBER : arithmetic(operator, before, K.WHOLE));
  }

  #variable(path: NodePath<t.Identifier>): K.Kinds {
    const { name } = path.node;
    const binding = path.scope.getBinding(name);
    if (!binding) {
      const builtIn = { undefined: K.ABSENT, NaN: K.FLOAT, Infinity: K.FLOAT, arguments: K.ARRAY };
      return Object.hasOwn(builtIn, name) ? builtIn[name as 'NaN'] : this.#unknown;
    }
    const kinds = this.#held(binding);
    return kinds === K.INTEGER && isCountingDown(path, binding) ? K.WHOLE : kinds;
  }

  #call(path: NodePath<t.CallExpression | t.NewExpression>): K.Kinds {
    const callee = partOf(path, 'callee');
    const args = (): K.Kinds => this.#all(listOf(path, 'arguments'));
    const name = globalName(callee);
    if (name && isLibrary(callee.node, 'copy')) return K.ARRAY;
    if (name && isLibrary(callee.node, 'indexable'))
      return K.LIST | K.STRING | K.OBJECT | K.NULLISH;
    const builtIn = name && resultOfGlobal(name, path.isNewExpression(), args);
    if (builtIn !== undefined && builtIn !== '') return builtIn;
    const fn = functionNamed(callee);
    if (path.isNewExpression())
      return (
        (K.OBJECT | K.FUNCTION | K.LIST | K.DATE) &
        (fn ? this.#held(fn.node) | K.OBJECT : this.#unknown)
      );
    if (fn) return this.#held(fn.node);
    const method = callee.isMemberExpression() && propertyName(callee.node);
    if (!method) return this.#unknown;
    return resultOfMethod(method, this.#of(callee, 'object')) ?? this.#unknown;
  }

  #member(path: NodePath<t.MemberExpression>): K.Kinds {
    const object = partOf(path, 'object');
    const name = propertyName(path.node);
    if (name === undefined)
      return this.#of(path, 'property') & K.STRING ? this.#unknown : this.#items(object);
    if (isGlobal(object) && /^(Math|Number)$/.test(object.node.name) && /^[A-Z]/.test(name))
      return K.NUMBER;
    if (name !== 'length') return this.#unknown;
    if (!(this.kindsOf(object) & ~(K.LIST | K.STRING | K.NULLISH))) return K.WHOLE;
    return this.#hasOwnLength ? this.#unknown : K.WHOLE | K.ABSENT;
  }

  #shown(path: NodePath): K.Kinds {
    const { node } = path;
    switch (node.type) {
      case 'NumericLiteral':
        return K.kindOfNumber(node.value);
      case 'StringLiteral':
        return K.kindOfText(node.value);
      case 'Identifier':
        return this.#variable(path as NodePath<t.Identifier>);
      case 'MemberExpression':
        return this.#member(path as NodePath<t.MemberExpression>);
      case 'CallExpression':
      case 'NewExpression':
        return this.#call(path as NodePath<t.CallExpression>);
      case 'SequenceExpression':
        return this.#of(path, `expressions.${node.expressions.length - 1}`);
      case 'ConditionalExpression':
        return this.#of(path, 'consequent') | this.#of(path, 'alternate');
      case 'LogicalExpression':
        return (
          (node.operator === '&&' ? this.#of(path, 'left') : this.#of(path, 'left') & ~K.NULLISH) |
          this.#of(path, 'right')
        );
      case 'UpdateExpression': {
        const before = this.#of(path, 'argument');
        return node.prefix ? this.#updated(path) : before & ~K.NUMBER ? K.NUMBER : before;
      }
      case 'UnaryExpression': {
        const { operator } = node;
        if (operator === 'void') return K.ABSENT;
        if (operator === 'typeof') return K.NAME;
        if (operator === '~') return K.INTEGER;
        if (operator === '+' || operator === '-') {
          const kinds = this.#of(path, 'argument');
          return kinds & ~K.INTEGER ? K.NUMBER : arithmetic(operator, K.WHOLE, kinds);
        }
        return K.BOOLEAN;
      }
      case 'AssignmentExpression':
      case 'BinaryExpression': {
        if (node.operator === '=') return this.#of(path, 'right');
        if (COMPARES.test(node.operator)) return K.BOOLEAN;
        const operator = node.operator.replace(/=$/, '');
        if (/^(\|\||&&|\?\?)$/.test(operator))
          return this.#of(path, 'left') | this.#of(path, 'right');
        const literal = t.isNumericLiteral(node.right) ? node.right.value : undefined;
        return arithmetic(operator, this.#of(path, 'left'), this.#of(path, 'right'), literal);
      }
      default:
        return LITERALS[node.type] ?? this.#unknown;
    }
  }

  kindsOf(path: NodePath): K.Kinds {
    if (!path.node) return K.ABSENT;
    const shown = this.#shown(path);
    const declared = path.node.extra?.kinds as K.Kinds | undefined;
    if (declared === undefined || declared === K.ANY) return shown;
    if (declared === K.WHOLE) return declared;
    // A date can be declared where the program makes none.
    const both = declared & (this.#unknown & ~shown ? shown : K.ANY);
    return both ? both | (shown & K.PAST_THE_END) : shown;
  }
}

const inferenceFor = perProgram((program) => new Inference(program));

/** Of the program as it was when its scopes were resolved. */
export function kindsOf(path: NodePath): K.Kinds {
  // Code that nothing calls has been given no values.
  return inferenceFor(path.scope).kindsOf(path) || K.ANY;
}

export const mayBe = (path: NodePath, kinds: K.Kinds): boolean => !!(kindsOf(path) & kinds);

export const isOnly = (path: NodePath, kinds: K.Kinds): boolean => !(kindsOf(path) & ~kinds);
