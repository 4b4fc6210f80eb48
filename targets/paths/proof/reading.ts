// What a program's text shows: whether it keeps to what a proof can follow, and whether it reads its input.
import { traverse, type NodePath } from '@babel/core';
import { parse } from '@babel/parser';
import * as t from '@babel/types';
import { decodedMap, TraceMap } from '@jridgewell/trace-mapping';
import { TURN } from '../../../tools/errors/endless-loop.ts';
import { words } from '../../../tools/text/words.ts';
import { pinNamesOf } from '../../boards/board.ts';
import { boardNamed } from '../../boards/index.ts';
import type { Program } from '../../node/program/program.ts';
import { isVariable } from './closures.ts';

export const READS_CLOCK = 'the code reads the clock';

const MATH = Object.getOwnPropertyNames(Math).filter((name) => !/^rand/.test(name));
const membersOf = (holder: string, names: string[]): string[] =>
  names.map((name) => `${holder}.${name}`);

/** These keep no state, or only what `Board` looks at. Whatever is not listed is not trusted. */
const FOLLOWED = new Set([
  ...words(`undefined NaN Infinity arguments require ${TURN} Array Boolean Number String Map Set
    RegExp Promise Error RangeError TypeError ArrayBuffer Uint8Array Int8Array Uint16Array
    Int16Array Uint32Array Int32Array Float32Array Float64Array Uint8ClampedArray parseInt
    parseFloat isNaN isFinite setTimeout setInterval clearTimeout clearInterval setWatch clearWatch
    pinMode getPinMode digitalRead digitalWrite digitalPulse analogRead analogWrite HIGH LOW print
    E.clip JSON.parse JSON.stringify String.fromCharCode`),
  ...membersOf('Math', [...MATH, 'clip', 'wrap']),
  ...membersOf('Object', words('keys values entries fromEntries assign freeze is hasOwn')),
  ...membersOf('Array', words('isArray from of')),
  ...membersOf('Number', Object.getOwnPropertyNames(Number)),
  ...membersOf('Promise', words('resolve reject all race')),
  ...membersOf('console', words('log debug info warn error')),
]);

/** They lead to what is shared between runs, or to XState's own clock and counters. */
const BACK_DOORS =
  /^(constructor|prototype|__proto__|sessionId|scheduler|_clock|_scheduledEvents)$/;

export interface Reading {
  /** Why there can be no proof. */
  obstacle?: string;
  /** Those that it uses, such as `Math.min`. */
  globals: Set<string>;
  /** It reads an `input` which may be the root's, elsewhere than in the parameter of a `context`. */
  readsInput: boolean;
}

function keyOf(node: t.Node): string | undefined {
  const isMember = t.isMemberExpression(node) || t.isOptionalMemberExpression(node);
  if (!isMember && !t.isObjectProperty(node)) return undefined;
  const key = t.isObjectProperty(node) ? node.key : node.property;
  if (t.isStringLiteral(key)) return key.value;
  return t.isIdentifier(key) && !node.computed ? key.name : undefined;
}

/** A pattern that is the parameter of a `context`, or of the function that an actor is made from. */
function isOwnInput({ listKey, parentPath: holder }: NodePath): boolean {
  if (listKey !== 'params') return false;
  const { node, parent } = holder!;
  if (t.isObjectMethod(node)) return t.isIdentifier(node.key, { name: 'context' });
  if (!t.isCallExpression(parent)) return keyOf(parent) === 'context';
  // The bundler writes a call of an import as (0, xstate.name)().
  const callee = t.isSequenceExpression(parent.callee) && parent.callee.expressions.at(-1);
  return !!callee && /^from(Callback|Promise|Transition)$/.test(keyOf(callee) ?? '');
}

function obstacleFor(name: string): string {
  if (/^(Date|getTime|setTime|performance)\b/.test(name)) return READS_CLOCK;
  if (/^(Math\.rand|E\.hwRand)/.test(name)) return 'the code uses random numbers';
  return `the code uses \`${name}\`, which a proof cannot follow`;
}

export function read({ code, map, board }: Program): Reading {
  const pins = pinNamesOf(boardNamed(board));
  const { mappings } = decodedMap(new TraceMap(map));
  const reading: Reading = { globals: new Set(), readsInput: false };
  const refuse = (name: string): void => void (reading.obstacle ??= obstacleFor(name));

  function noteGlobal(path: NodePath, name: string): void {
    const isHolder = path.key === 'object' && !pins.includes(name);
    const used = isHolder ? `${name}.${keyOf(path.parent) ?? '…'}` : name;
    let whole = path;
    while (whole.key === 'object') whole = whole.parentPath!;
    const { node, parent, parentPath } = whole;
    const isChanged =
      t.isUpdateExpression(parent) ||
      (whole.key === 'left' && t.isForXStatement(parent)) ||
      !t.isReferenced(node, parent, parentPath!.parent);
    // What is hung on a pin is part of the state.
    if (pins.includes(name) && !(isChanged && whole === path)) return;
    if (isChanged || !FOLLOWED.has(used)) refuse(used);
    else reading.globals.add(used);
  }

  traverse(parse(code, { attachComment: false }), {
    enter(path) {
      const { node, parent, parentPath, scope } = path;
      // The bundler's helpers come from no file.
      if (!parentPath || !mappings[node.loc!.start.line - 1]?.length) return;
      if (t.isClass(node) || t.isSuper(node)) refuse('class');
      if (t.isIdentifier(node) && !scope.getBinding(node.name)) {
        // The bundler itself assigns the exports.
        if (code.startsWith('module.exports = __toCommonJS(', node.start!)) return;
        if (isVariable(path)) noteGlobal(path, node.name);
      }
      const key = t.isObjectExpression(parent) ? undefined : keyOf(node);
      if (key === 'input')
        reading.readsInput ||= !t.isObjectPattern(parent) || !isOwnInput(parentPath);
      else if (key === 'now' && keyOf((node as t.MemberExpression).object ?? node) === 'clock')
        refuse('Date');
      else if (key && BACK_DOORS.test(key)) refuse(key);
    },
  });
  return reading;
}
