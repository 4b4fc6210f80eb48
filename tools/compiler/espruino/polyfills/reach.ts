// Which of the program's code can run while a function or a loop's body does. Methods are followed by name.
import type { NodePath } from '@babel/core';
import * as t from '@babel/types';
import * as K from '../../types/kinds.ts';
import { functionNamed, globalName, isCall, partOf, propertyName, variableOf } from '../babel.ts';
import { KINDS } from '../built-ins.ts';
import { mayBe } from '../infer.ts';
import { pathsIn } from '../tree.ts';

const CALLS_FIRST = /^(forEach|map|flatMap|filter|some|every|find\w*|reduce\w*|sort|toSorted)$/;
const HOSTS = [
  ...Object.values(KINDS).map((it) => it.host),
  ...[Map, Set, Date, RegExp].map((it) => it.prototype),
];

export const isIndirect = (name = ''): boolean => /^(call|apply)$/.test(name);

/** Is it given straight to a method such as `forEach`? */
export const isCallback = ({ key, parent }: NodePath): boolean =>
  key === 0 && t.isCallExpression(parent) && CALLS_FIRST.test(propertyName(parent.callee) ?? '');

/** Could it be called through a parameter, or in any other way that does not name it? */
function isHandedOn(fn: NodePath): boolean {
  const isUsed = (use: NodePath): boolean => use.key === 'callee' || isCallback(use);
  const binding = variableOf(fn);
  return binding ? !binding.constant || !binding.referencePaths.every(isUsed) : !isUsed(fn);
}

/** Says whether an effect counts, given the body of the function or the loop in which it was found. */
type Counts = (body: NodePath) => boolean;

/** Answers for one kind of effect. */
export class Reach {
  /** For each property name, what the program stores under it. */
  readonly #stored = new Map<string, NodePath[]>();
  #isAnywhere: boolean | undefined;

  constructor(
    private readonly program: NodePath,
    private readonly effects: ReadonlyMap<t.Node, Counts>,
  ) {
    const stores = (node: t.Node): boolean =>
      t.isAssignmentExpression(node) || t.isObjectMember(node);
    for (const path of effects.size ? pathsIn(program, stores) : []) {
      const { node } = path;
      const isAssigned = t.isAssignmentExpression(node);
      const name = propertyName(isAssigned ? node.left : node);
      const value = t.isObjectMethod(node) ? path : partOf(path, isAssigned ? 'right' : 'value');
      if (name) this.#stored.set(name, [...(this.#stored.get(name) ?? []), value]);
    }
  }

  #byUnknownCall(): boolean {
    if (this.#isAnywhere !== undefined) return this.#isAnywhere;
    // An unknown call within one of these can only lead to another of them.
    this.#isAnywhere = false;
    const seen = new Set<t.Node>();
    const functions = pathsIn(this.program, t.isFunction).filter(isHandedOn);
    return (this.#isAnywhere = functions.some((fn) => this.byCalling(fn, seen)));
  }

  byCalling(callee: NodePath, seen = new Set<t.Node>()): boolean {
    const fn = callee.isFunction() ? callee : functionNamed(callee);
    const { node } = fn ?? callee;
    if (seen.has(node) || !this.effects.size) return false;
    seen.add(node);
    if (fn) return this.byRunning(partOf(fn, 'body'), seen);
    if (globalName(callee) || !mayBe(callee, K.FUNCTION)) return false;
    const name = callee.isMemberExpression() ? propertyName(callee.node) : undefined;
    if (name === undefined) return this.#byUnknownCall();
    if (isIndirect(name)) return this.byCalling(partOf(callee, 'object'), seen);
    const values = mayBe(partOf(callee, 'object'), K.OBJECT | K.FUNCTION) && this.#stored.get(name);
    if (values) return values.some((value) => this.byCalling(value, seen));
    return !HOSTS.some((host) => name in host) && this.#byUnknownCall();
  }

  byRunning(body: NodePath, seen = new Set<t.Node>()): boolean {
    if (!this.effects.size) return false;
    return pathsIn(body, (node) => isCall(node) || this.effects.has(node)).some((path) => {
      if (this.effects.get(path.node)?.(body)) return true;
      if (!isCall(path.node)) return false;
      const callback = path.node.arguments.length > 0 && partOf(path, 'arguments.0');
      return (
        this.byCalling(partOf(path, 'callee'), seen) ||
        (callback && isCallback(callback) && this.byCalling(callback, seen))
      );
    });
  }
}
