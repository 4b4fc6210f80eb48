// The globals and methods that Espruino lacks, or has in another form.
import type { NodePath } from '@babel/core';
import * as t from '@babel/types';
import { globalName, isGlobal, propertyName } from '../babel.ts';
import { isBuiltIn, KINDS, STATICS, UNIVERSAL_MEMBERS, type Kind } from '../built-ins.ts';
import { DO_WITHOUT } from '../polyfills/catalogue.ts';
import { certainKindOf } from '../polyfills/unsupported.ts';
import { isGuarded } from './guarded.ts';
import type { Absent, Program, Rule } from './rule.ts';

export function absenceAt(
  path: NodePath,
  globals: string[],
  absent: Absent,
): Absent[string] | false {
  const name = globalName(path);
  if (!name || !Object.hasOwn(absent, name) || globals.includes(name)) return false;
  const isAsked = t.isUnaryExpression(path.parent, { operator: 'typeof' });
  if (isAsked || isGuarded(path, globals, absent)) return false;
  const [problem, fix] = absent[name];
  return [
    problem,
    isGlobal(path) ? `${fix} If it is your own, declare it: /* global ${name} */.` : fix,
  ];
}

const unknownGlobal: Rule = (path, { globals }) => {
  if (!isGlobal(path) || t.isUnaryExpression(path.parent, { operator: 'typeof' })) return false;
  const { name } = path.node;
  if (isBuiltIn(name) || globals.includes(name) || isGuarded(path, globals)) return false;
  const fix = `If the board has it, declare it: /* global ${name} */. Otherwise use one that docs/build.md lists.`;
  return [`the global ${name}`, fix];
};

export const unknownStatic: Rule = (path, { globals }) => {
  if (!path.isMemberExpression()) return false;
  const object = path.get('object');
  const name = propertyName(path.node);
  if (!name || !isGlobal(object)) return false;
  const members = STATICS.get(object.node.name);
  if (!members || members.has(name) || name === 'prototype') return false;
  const member = `${object.node.name}.${name}`;
  return !globals.includes(member) && [member, DO_WITHOUT];
};

const isDoubtful = (name: string): boolean =>
  /^(sort|split|replace)/.test(name) ||
  Object.values(KINDS).some(({ host, methods }) => name in host && !methods.has(name));

/** The method that `path` calls, if Espruino may lack or mistreat it, and the kinds of built-in value that it may be called on. */
export function builtInCall(
  path: NodePath,
  program: Program,
): { name: string; kinds: Kind[] } | undefined {
  if (!path.isMemberExpression()) return undefined;
  const name = propertyName(path.node);
  const object = path.get('object');
  if (!name || UNIVERSAL_MEMBERS.has(name) || isGlobal(object)) return undefined;
  const isCalled =
    path.key === 'callee' || /^(call|apply|bind)$/.test(propertyName(path.parent) ?? '');
  // Working out the kinds is slow, so that comes last.
  if (!isCalled || !isDoubtful(name)) return undefined;
  const kind = certainKindOf(object);
  if (!kind && program.properties.has(name)) return undefined;
  const kinds = kind ? [kind] : (Object.keys(KINDS) as Kind[]);
  return { name, kinds: kinds.filter((it) => name in KINDS[it].host) };
}

const missingMethod: Rule = (path, program) => {
  const call = builtInCall(path, program);
  const kind = call?.kinds.find((it) => !KINDS[it].methods.has(call.name));
  return kind && [`the ${kind} method ${call!.name}`, DO_WITHOUT];
};

export const differentMethod: Rule = (path, program) => {
  const { name } = builtInCall(path, program) ?? {};
  if (!name) return false;
  const [, second] = t.isCallExpression(path.parent) ? path.parent.arguments : [];
  if (name === 'sort') return ['sort', 'It is unstable there: insert each item in its place.'];
  if (name === 'split' && second) return ['a limit for split', 'It is ignored there: use slice.'];
  if (/^replace/.test(name) && t.isStringLiteral(second) && /\$[$&`'<]/.test(second.value)) {
    return ['a $ pattern in a replacement', 'Only $1 to $9 work there: pass a function.'];
  }
  return false;
};

export const LIBRARY_RULES = { unknownGlobal, unknownStatic, missingMethod, differentMethod };
