// Uses of built-ins that are refused while the declared types are still at hand.
import type { NodePath } from '@babel/core';
import * as t from '@babel/types';
import { DATE, LIST, NULLISH, NUMBER, STRING, TYPED_ARRAY } from '../../types/kinds.ts';
import { bindingOf, globalCalledBy, isWritten, partOf, propertyName } from '../babel.ts';
import { KINDS, UNIVERSAL_MEMBERS, type Kind } from '../built-ins.ts';
import { refuse } from '../faults.ts';
import { isOnly, mayBe } from '../infer.ts';
import { DO_WITHOUT, POLYFILLED_METHODS } from './catalogue.ts';
import { isDateMethod } from './dates.ts';
import { isWrittenOut } from './resizing.ts';
import { eachPath } from '../tree.ts';

const RECEIVERS = { 'typed array': TYPED_ARRAY, array: LIST, string: STRING, number: NUMBER };

export const certainKindOf = (path: NodePath, besides = 0): Kind | undefined =>
  Object.entries(RECEIVERS).find(([, kinds]) => isOnly(path, kinds | besides))?.[0] as Kind;

/** The check finds the rest, where the program has no property of that name. */
function refuseMissingMethod(callee: NodePath, name: string, isOwn: boolean): void {
  const object = partOf(callee, 'object');
  if (UNIVERSAL_MEMBERS.has(name) || POLYFILLED_METHODS.has(name)) return;
  const certain = certainKindOf(object, NULLISH);
  const isLacked = certain && name in KINDS[certain].host && !KINDS[certain].methods.has(name);
  const isOfDate =
    Object.hasOwn(Date.prototype, name) &&
    !isDateMethod(name) &&
    (isOwn ? isOnly(object, DATE | NULLISH) : mayBe(object, DATE) && name !== 'toLocaleString');
  const kind = isOfDate ? 'date' : isOwn && isLacked && certain;
  if (kind) refuse(`Espruino lacks or mistreats the ${kind} method ${name}`, DO_WITHOUT, callee);
}

const CHANGES_LIST = /^(push|pop|shift|unshift|splice|sort|reverse|fill)$/;

function changes(use: NodePath): boolean {
  const outer = use.parentPath!;
  if (use.key === 0) return /^Object\.(assign|definePropert(y|ies))$/.test(globalCalledBy(outer));
  if (use.key !== 'object') return false;
  const isMethod = outer.key === 'callee' && CHANGES_LIST.test(propertyName(outer.node) ?? '');
  return isMethod || isWritten(outer);
}

/** `Object.freeze` does nothing on the board. */
function refuseFrozenWrites(call: NodePath<t.CallExpression>): void {
  const { node, parentPath } = call;
  const usesOf = (name: NodePath): NodePath[] =>
    bindingOf(name)?.constant ? bindingOf(name)!.referencePaths : [];
  const [name, frozen] = [partOf(parentPath, 'id'), call.get('arguments').at(0) ?? call];
  const block = call.getStatementParent()!;
  const isAfter = (use: NodePath): boolean =>
    block.inList &&
    use.isDescendant(block.parentPath) &&
    use.node.start! > node.end! &&
    !use.getFunctionParent()?.isDescendant(block.parentPath);
  for (const use of new Set([call, ...usesOf(name), ...usesOf(frozen).filter(isAfter)])) {
    if (!changes(use)) continue;
    const fix = 'Node throws here, and the board would make the change. Change a copy.';
    refuse('This changes a frozen object', fix, use.parentPath!);
  }
}

const LISTS_KEYS = /^(Object\.(keys|values|entries|assign)|JSON\.stringify)$/;

/** Espruino lists every property. */
function refuseHiddenProperty(call: NodePath<t.CallExpression>): void {
  const descriptor = call.node.arguments[2];
  const isListed = ({ parent, parentPath }: NodePath): boolean =>
    t.isForInStatement(parent) || LISTS_KEYS.test(globalCalledBy(parentPath!));
  const shows = (it: t.Node): boolean =>
    t.isObjectProperty(it) &&
    propertyName(it) === 'enumerable' &&
    !t.isBooleanLiteral(it.value, { value: false });
  if (!t.isObjectExpression(descriptor) || descriptor.properties.some(shows)) return;
  if (bindingOf(partOf(call, 'arguments.0'))?.referencePaths.some(isListed))
    refuse(
      'Espruino cannot hide a property from a list of keys',
      'Give it `enumerable: true`, or keep it in a variable.',
      call,
    );
}

export function checkUses(
  program: NodePath<t.Program>,
  properties: ReadonlyMap<string, unknown>,
): void {
  eachPath(program, t.isCallExpression, (path) => {
    const callee = partOf(path, 'callee');
    const name = callee.isMemberExpression() && propertyName(callee.node);
    if (name) refuseMissingMethod(callee, name, properties.has(name));
    const called = globalCalledBy(path);
    if (called === 'Object.freeze') refuseFrozenWrites(path);
    if (called === 'Object.defineProperty' && isWrittenOut(path.node)) refuseHiddenProperty(path);
    if (called === 'Object.create' && path.node.arguments.length > 1)
      refuse(
        'Espruino lacks a second argument for Object.create',
        'Assign the properties afterwards.',
        path,
      );
  });
}
