// Whether code may add items to an array or remove some, while a loop goes through it.
import type { NodePath } from '@babel/core';
import type { Binding } from '@babel/traverse';
import * as t from '@babel/types';
import * as K from '../../types/kinds.ts';
import {
  bindingOf,
  functionNamed,
  globalCalledBy,
  isCall,
  listOf,
  partOf,
  propertyName,
  writeTarget,
} from '../babel.ts';
import { isBare } from '../bare.ts';
import { mayBe } from '../infer.ts';
import { pathsIn } from '../tree.ts';
import { isLibrary } from './link.ts';
import { isCallback, isIndirect, Reach } from './reach.ts';

const RESIZES = /^(push|pop|shift|unshift|splice|sort|reverse)$/;
const MAKES_LIST =
  /^(slice|concat|map|filter|split|flat|flatMap|to(Sorted|Reversed|Spliced)|with)$/;
const MAKES_ARRAY = /^(Array(\.from|\.of)?|Object\.(keys|values|entries))$/;
/** These hand the list itself to no one. */
const KEEPS_LIST = /^(push|pop|shift|unshift|splice|length|join|includes|indexOf|slice|concat|at)$/;

/** Did the user write it, and not the lowering? */
export const isWrittenOut = (node: t.Node): boolean => typeof node.start === 'number';

/** An array that this very expression makes, so that nothing else has it yet. */
function isFresh(path: NodePath): boolean {
  const { node } = path;
  if (!isCall(node)) return t.isArrayExpression(node);
  const name = propertyName(node.callee) ?? '';
  if (/^(fill|sort|reverse)$/.test(name)) return isFresh(partOf(path, 'callee.object'));
  return (
    MAKES_LIST.test(name) ||
    isLibrary(node.callee, 'copy') ||
    MAKES_ARRAY.test(globalCalledBy(path))
  );
}

/** `list[at] = item` or `delete list[at]`, which may leave empty slots or add one. */
export function isItemWrite(path: NodePath): boolean {
  const { node } = path;
  const isDelete = t.isUnaryExpression(node, { operator: 'delete' });
  if (!isDelete && !t.isAssignmentExpression(node, { operator: '=' })) return false;
  const target = partOf(path, isDelete ? 'argument' : 'left');
  // The lowering's own are for a rest parameter or a computed key.
  if (!target.isMemberExpression() || !isWrittenOut(target.node)) return false;
  return propertyName(target.node) === undefined && mayBe(partOf(target, 'object'), K.ARRAY);
}

/** The array that a call or a write may resize. */
function resizedBy(path: NodePath): NodePath | undefined {
  const { node } = path;
  if (isItemWrite(path) || propertyName(writeTarget(node) ?? t.noop()) === 'length')
    return partOf(path, t.isAssignmentExpression(node) ? 'left.object' : 'argument.object');
  if (!t.isCallExpression(node) || !t.isMemberExpression(node.callee)) return undefined;
  const name = propertyName(node.callee);
  if (RESIZES.test(name ?? '')) return partOf(path, 'callee.object');
  const isBorrowed = isIndirect(name) && RESIZES.test(propertyName(node.callee.object) ?? '');
  return isBorrowed ? listOf(path, 'arguments')[0] : undefined;
}

/** The variable that `list` names, if it always holds an array that was made for it. */
function ownerOf(list: NodePath): Binding | undefined {
  const binding = bindingOf(list);
  const isDeclared = binding?.path.isVariableDeclarator() && binding.path.node.init;
  const isAlways = binding?.constantViolations.every((it) => it.node === binding.path.node);
  return isDeclared && isAlways && isFresh(partOf(binding!.path, 'init')) ? binding : undefined;
}

/** Is it neither looped over nor handed to anything, until its function is done with it and returns it? */
function isPrivate({ referencePaths: uses, scope }: Binding): boolean {
  const owner = scope.getFunctionParent()?.block;
  const runsWithin = (use: NodePath): boolean => {
    const fn = use.getFunctionParent()!;
    return fn.node === owner || (isCallback(fn) && runsWithin(fn));
  };
  const isReturned = (use: NodePath): boolean =>
    t.isReturnStatement(use.parent) &&
    use.getFunctionParent()!.node === owner &&
    uses.every(runsWithin);
  return uses.every((use) =>
    use.key === 'object' ? KEEPS_LIST.test(propertyName(use.parent) ?? 'at') : isReturned(use),
  );
}

export class Resizing {
  readonly #reach: Reach;

  constructor(program: NodePath<t.Program>) {
    const effects = pathsIn(program, t.isExpression).flatMap((path) => {
      const list = resizedBy(path);
      if (!list || !mayBe(list, K.ARRAY) || isFresh(list) || isBare(path)) return [];
      const owner = ownerOf(list);
      // What is made while the loop runs is not what the loop goes through.
      const counts = (body: NodePath): boolean => !owner?.path.isDescendant(body);
      return owner && isPrivate(owner) ? [] : [[path.node, counts] as const];
    });
    this.#reach = new Reach(program, new Map(effects));
  }

  /** May calling `callback` resize `list`? */
  mayCallResize(list: NodePath, callback: NodePath): boolean {
    const { params } = (functionNamed(callback) ?? callback).node as Partial<t.Function>;
    // A third parameter is given the list itself.
    const isOutOfReach = isFresh(list) && (params?.length ?? 0) < 3;
    return mayBe(list, K.ARRAY) && !isOutOfReach && this.#reach.byCalling(callback);
  }

  /** May running `body` resize `list`? */
  mayRunResize(list: NodePath, body: NodePath): boolean {
    return mayBe(list, K.ARRAY) && !isFresh(list) && this.#reach.byRunning(body);
  }
}
