// What the whole program has in it. One that lacks a thing needs no safe forms for it.
import type { NodePath } from '@babel/core';
import * as t from '@babel/types';
import * as K from '../../types/kinds.ts';
import {
  globalCalledBy,
  isCall,
  isDefiner,
  ownProperties,
  partOf,
  propertyName,
  writeTarget,
} from '../babel.ts';
import { isBuiltIn, MODULES } from '../built-ins.ts';
import { isBare } from '../bare.ts';
import { mayBe } from '../infer.ts';
import { contains, pathsIn } from '../tree.ts';
import { isLibrary } from './link.ts';
import { isItemWrite, isWrittenOut, Resizing } from './resizing.ts';
import { isEspruinosObject, mayBeBuiltIn } from './members.ts';
import { isIndirect } from './reach.ts';

const GIVES_TYPED_ARRAYS = /^(\w+Array|E|SPI\d?|I2C\d?|Waveform|OneWire|require)$/;

const isForeignGlobal = ([name, id]: [string, t.Node]): boolean =>
  /^(global(This)?|exports)$/.test(name) ||
  !(isBuiltIn(name) || name in globalThis || isLibrary(id));

const requiresForeign = (node: t.Node): boolean =>
  t.isCallExpression(node) &&
  t.isIdentifier(node.callee, { name: 'require' }) &&
  !(t.isStringLiteral(node.arguments[0]) && MODULES.has(node.arguments[0].value));

/** `Array(n)`, unless all of it is filled or copied at once. */
function makesEmptyArray(path: NodePath, node: t.CallExpression | t.NewExpression): boolean {
  const { parent, parentPath } = path;
  if (node.arguments.length !== 1 || globalCalledBy(path) !== 'Array') return false;
  // The lowering fills its own.
  if (!isWrittenOut(node)) return false;
  if (t.isCallExpression(parent))
    return !isLibrary(parent.callee, 'copy') && globalCalledBy(parentPath!) !== 'Array.from';
  const use = parentPath!.parent;
  const name = propertyName(parent) ?? '';
  return !t.isCallExpression(use) || !/^(fill|join|keys)$/.test(name) || use.arguments.length > 1;
}

function leavesGaps(path: NodePath): boolean {
  const { node } = path;
  if (isCall(node)) return isLibrary(node.callee, 'sparse') || makesEmptyArray(path, node);
  const isEmptied = t.isAssignmentExpression(node) && t.isNumericLiteral(node.right, { value: 0 });
  if (propertyName(writeTarget(node) ?? node) !== 'length') return isItemWrite(path);
  return (
    t.isAssignmentExpression(node) && !isEmptied && mayBe(partOf(path, 'left.object'), K.ARRAY)
  );
}

const readsBuiltInClass = (member: NodePath<t.MemberExpression>): boolean =>
  propertyName(member.node) === 'constructor' &&
  !isBare(member) &&
  !t.isThisExpression(member.node.object) &&
  mayBe(partOf(member, 'object'), K.ARRAY | K.STRING | K.NUMBER);

/** `Object.keys(table)` is no such use. */
const makesIterator = (member: NodePath<t.MemberExpression>): boolean =>
  /^(keys|values|entries|matchAll)$/.test(propertyName(member.node) ?? '') &&
  (member.key === 'callee' || isIndirect(propertyName(member.parent))) &&
  !isEspruinosObject(member.get('object')) &&
  mayBeBuiltIn(member.get('object'));

export class Contents {
  /** For each property name, the values that the program gives it. */
  readonly properties: Map<string, t.Node[]>;
  /** Can code that is not part of the build hand it values? */
  readonly isOpen: boolean;
  /** Can an array have empty slots? */
  readonly hasGaps: boolean;
  readonly hasTypedArrays: boolean;
  readonly hasIterators: boolean;
  /** Espruino rounds what goes into a Uint8ClampedArray wrongly. */
  readonly hasClamped: boolean;
  /** On an object itself, not on its class. */
  readonly hasGetters: boolean;
  readonly hasSetters: boolean;
  /** Of what may be an array, a string or a number. */
  readonly readsConstructors: boolean;
  readonly resizing: Resizing;

  constructor(program: NodePath<t.Program>, closed: boolean) {
    this.properties = ownProperties(program.node);
    const { globals } = program.scope;
    const hasForeign = Object.entries(globals).some(isForeignGlobal);
    this.isOpen = !closed && (hasForeign || contains(program.node, requiresForeign));
    this.hasGaps =
      this.isOpen || pathsIn(program, t.isExpression).some((it) => leavesGaps(it) && !isBare(it));
    const members = pathsIn(program, t.isMemberExpression);
    this.hasIterators = 'Map' in globals || 'Set' in globals || members.some(makesIterator);
    const isClamped = ({ extra }: t.Node): boolean => !!((extra?.kinds as K.Kinds) & K.CLAMPED);
    this.hasClamped = 'Uint8ClampedArray' in globals || contains(program.node, isClamped);
    this.hasTypedArrays =
      hasForeign || Object.keys(globals).some((name) => GIVES_TYPED_ARRAYS.test(name));
    const has = (test: (node: t.Node) => boolean): boolean =>
      pathsIn(program, test).some((it) => !isBare(it));
    this.hasGetters = has(
      (it) => isWrittenOut(it) && (isDefiner(it) || t.isObjectMethod(it, { kind: 'get' })),
    );
    this.hasSetters = has(
      (it) =>
        isDefiner(it) || isLibrary(it, 'defineAccessor') || t.isObjectMethod(it, { kind: 'set' }),
    );
    this.readsConstructors = members.some(readsBuiltInClass);
    this.resizing = new Resizing(program);
  }
}
