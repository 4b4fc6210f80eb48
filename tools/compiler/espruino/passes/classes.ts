// Turns classes into functions and prototypes. Espruino's own classes cannot be skipped over, share
// their fields between instances, find `super` from the instance, and cannot extend a built-in.
import { template, type NodePath } from '@babel/core';
import * as t from '@babel/types';
import { executedNodes, isGlobal, isWritten, nodesIn, propertyName } from '../babel.ts';
import { contains, pathsIn, type Step } from '../tree.ts';
import { ERRORS, isBuiltIn } from '../built-ins.ts';
import { POLYFILLED_GLOBALS } from '../polyfills/catalogue.ts';
import { callLibrary } from '../polyfills/link.ts';
import { TOKEN_CODES } from '../token-codes.ts';
import { isClassValue, readClassFacts, type ClassFacts } from './class-facts.ts';
import { nowAt } from '../faults.ts';
import { splitExports } from './exports.ts';
import { id, js } from '../../build.ts';

type Field = t.ClassProperty;

const { expression } = template;
const run = t.expressionStatement;
const slot = (owner: t.Expression, { key, computed }: Field | t.ClassMethod): t.MemberExpression =>
  t.memberExpression(owner, key as t.Expression, computed || !t.isIdentifier(key));

const keyValue = (key: t.Node, computed?: boolean | null): t.Expression =>
  t.isIdentifier(key) && !computed ? t.stringLiteral(key.name) : (key as t.Expression);

/** An assignment is shorter and quicker, but would call a setter. */
function define(
  owner: t.Expression,
  member: Field | t.ClassMethod,
  value: t.Expression,
  facts: ClassFacts,
): t.Expression {
  const name = propertyName(member);
  const isReadOnly = member.static && (name === 'name' || name === 'length');
  const isPrivate = name?.startsWith('\xff');
  return isReadOnly || (!isPrivate && facts.mayBeAccessor(name))
    ? callLibrary('defineField', [owner, keyValue(member.key, member.computed), value])
    : t.assignmentExpression('=', slot(owner, member), value);
}

/** Computed names are worked out once, in the order of the text, before any static has a value. */
function hoistKeys({ node, scope }: NodePath<t.Class>): t.Statement[] {
  return node.body.body.flatMap((member) => {
    if (!('computed' in member) || !member.computed || t.isStringLiteral(member.key)) return [];
    const { key } = member;
    const name = scope.generateUid('key');
    member.key = t.identifier(name);
    return template.statement.ast`let ${name} = ${key};`;
  });
}

/** Visits the code that shares the member's `this`. */
function withinMember(member: NodePath, visit: (path: NodePath) => void): void {
  member.traverse({
    enter(path) {
      if (path.isClassBody() || (path.isFunction() && !path.isArrowFunctionExpression()))
        path.skip();
    },
    exit: visit,
  });
}

/** Espruino leaves out keys that start with this byte when it lists or copies an object. */
const hiddenKey = ({ id }: t.PrivateName, owner: string): t.StringLiteral =>
  t.stringLiteral(`\xff${owner}${id.name}`);

function hidePrivateNames(path: NodePath<t.Class>, owner: string): void {
  const own = path.node.body.body.flatMap((it) =>
    'key' in it && t.isPrivateName(it.key) ? [it.key.id.name] : [],
  );
  t.traverseFast(path.node.body, (node) => {
    const fields = node as unknown as Record<string, t.Node | undefined>;
    for (const field of ['key', 'property', 'left']) {
      const name = fields[field];
      if (!t.isPrivateName(name) || !own.includes(name.id.name)) continue;
      fields[field] = hiddenKey(name, owner);
      if (field === 'property') Object.assign(node, { computed: true });
      if (field === 'key') Object.assign(node, { type: node.type.replace('Private', '') });
    }
  });
}

function resolveSuper(
  member: NodePath,
  parent: string,
  facts: ClassFacts,
  start: (call: t.CallExpression) => t.Node,
): void {
  const holder =
    (member.node as t.ClassMethod).static || member.isStaticBlock()
      ? parent
      : `${parent}.prototype`;
  withinMember(member, (path) => {
    const { node } = path;
    if (t.isCallExpression(node) && t.isSuper(node.callee)) path.replaceWith(start(node));
    if (!t.isMemberExpression(node) || !t.isSuper(node.object)) return;
    const key = keyValue(node.property, node.computed);
    const reference = [expression.ast(holder), key, t.thisExpression()];
    if (isWritten(path))
      return void path.replaceWith(js`${callLibrary('inheritedSlot', reference)}.value`);
    const isCalled = path.key === 'callee' && !t.isNewExpression(path.parent);
    const value =
      isCalled && !facts.mayBeAccessor(propertyName(node))
        ? t.memberExpression(expression.ast(holder), node.property, node.computed)
        : callLibrary('inherited', reference);
    if (!isCalled) return void path.replaceWith(value);
    const call = path.parent as t.CallExpression | t.OptionalCallExpression;
    call.arguments.unshift(t.thisExpression());
    if (!t.isOptionalCallExpression(call)) return void path.replaceWith(js`${value}.call`);
    call.optional = false;
    path.replaceWith(t.optionalMemberExpression(value, t.identifier('call'), false, true));
  });
}

/** The constructor, with the fields set where the standard sets them. */
function constructorOf(
  path: NodePath<t.Class>,
  parent: string | undefined,
  facts: ClassFacts,
): t.FunctionExpression {
  const members = path.get('body').get('body');
  const written = members.find((it) => it.isClassMethod({ kind: 'constructor' }));
  const isError = isErrorClass(path.get('superClass') as NodePath);
  const fields = path.node.body.body.filter(
    (it): it is Field => t.isClassProperty(it) && !it.static,
  );
  const setFields = (): t.Expression[] =>
    fields.map((it) =>
      t.cloneNode(define(t.thisExpression(), it, it.value ?? expression.ast('void 0'), facts)),
    );
  const start = (call: t.Expression): t.Expression =>
    t.sequenceExpression([call, ...setFields(), t.thisExpression()]);
  const callParent = (args: t.CallExpression['arguments']): t.Expression =>
    isError
      ? callLibrary('startError', [t.thisExpression(), ...args])
      : t.callExpression(expression.ast(`${parent}.call`), [t.thisExpression(), ...args]);

  // A field's value must not see the constructor's variables.
  for (const { name } of fields.flatMap(({ value }) =>
    value ? nodesIn(value, t.isIdentifier) : [],
  ))
    if (written?.scope.hasOwnBinding(name)) written.scope.rename(name);
  const others = members.filter((it) => it !== written);
  for (const member of parent ? others.concat(written ?? []) : [])
    resolveSuper(member, parent!, facts, (call) => start(callParent(call.arguments)));
  const node = written?.node as t.ClassMethod | undefined;
  const passOn = isError
    ? callParent([expression.ast('arguments[0]'), expression.ast('arguments[1]')])
    : expression.ast(`${parent}.apply(this, arguments)`);
  const first = parent ? (node ? [] : [start(passOn)]) : setFields();
  const body = t.blockStatement([...first.map(run), ...(node?.body.body ?? [])]);
  return t.functionExpression(null, (node?.params ?? []) as t.FunctionParameter[], body);
}

const isErrorClass = (parent: NodePath): boolean =>
  isGlobal(parent) && ERRORS.has(parent.node.name);

function asObjectMethod(method: t.ClassMethod): t.ObjectMethod {
  const { kind, key, params, body, computed, generator, async } = method;
  const parameters = params as t.FunctionParameter[];
  return t.objectMethod(kind as 'get', key, parameters, body, computed, generator, async);
}

/** Espruino reads an accessor in an object literal only if it has an ordinary name. */
const fitsLiteral = ({ kind, key, computed }: t.ClassMethod): boolean =>
  kind === 'method' || (!computed && t.isIdentifier(key) && !TOKEN_CODES.has(key.name));

function addMethod(owner: t.Expression, method: t.ClassMethod, facts: ClassFacts): t.Statement {
  const { kind, key, computed, params, body, generator, async } = method;
  const value = t.functionExpression(null, params as t.FunctionParameter[], body, generator, async);
  if (kind === 'method') return run(define(owner, method, value, facts));
  const half = t.objectExpression([t.objectProperty(t.identifier(kind), value)]);
  return run(callLibrary('defineAccessor', [owner, keyValue(key, computed), half]));
}

/** A static field or block. */
function runStatic(member: NodePath, name: string, facts: ClassFacts): t.Statement[] {
  const { node } = member;
  if (!t.isStaticBlock(node) && !t.isClassProperty(node, { static: true })) return [];
  withinMember(member, (it) => void (it.isThisExpression() && it.replaceWith(t.identifier(name))));
  if (!t.isStaticBlock(node))
    return [run(define(t.identifier(name), node, node.value ?? expression.ast('void 0'), facts))];
  const block = t.blockStatement(node.body);
  const hasVar = executedNodes(block).some((it) => t.isVariableDeclaration(it, { kind: 'var' }));
  return [hasVar ? run(t.callExpression(t.arrowFunctionExpression([], block), [])) : block];
}

/** The name that it was written under. The bundlers add `$1` or `_` to keep names apart. */
function nameOf({ node, parent }: NodePath<t.Class>): t.StringLiteral {
  const held = t.isVariableDeclarator(parent) && t.isIdentifier(parent.id) ? parent.id.name : '';
  const own = node.id?.name ?? held;
  return t.stringLiteral((own === `_${held}` ? held : own).replace(/\$\d+$/, ''));
}

function lowerClass(path: NodePath<t.Class>, facts: ClassFacts, isParentPlain: boolean): void {
  const { node, scope } = path;
  const superClass = path.get('superClass') as NodePath;
  const isNative =
    isGlobal(superClass) &&
    isBuiltIn(superClass.node.name) &&
    !POLYFILLED_GLOBALS.has(superClass.node.name);
  // The check refuses what is left.
  if (isNative && !isErrorClass(superClass)) return;
  const name = node.id?.name ?? scope.generateUid('class');
  const parent = node.superClass ? scope.generateUid('parent') : undefined;
  hidePrivateNames(path, scope.generateUid('private').replace(/\D/g, ''));
  const keys = hoistKeys(path);
  const constructor = constructorOf(path, parent, facts);
  const methods = node.body.body
    .filter((it) => t.isClassMethod(it))
    .filter((it) => it.kind !== 'constructor');
  const inLiteral = methods.filter((it) => !it.static && fitsLiteral(it));
  const self = (): t.Identifier => t.identifier(name);
  const above = parent ? [t.objectProperty(id('__proto__'), js`${id(parent)}.prototype`)] : [];
  const prototype = js`{ constructor: ${self()}, ${above}, ${inLiteral.map(asObjectMethod)} }`;
  const members = path.get('body').get('body');
  const later = t.valueToNode(facts.laterStatics);
  const statements = [
    ...(parent ? [template.statement.ast`let ${parent} = ${node.superClass};`] : []),
    ...keys,
    template.statement.ast`let ${name} = ${constructor};`,
    run(expression.ast`${name}.prototype = ${prototype}`),
    ...(facts.readsClassNames
      ? [run(callLibrary('defineField', [self(), t.stringLiteral('name'), nameOf(path)]))]
      : []),
    ...methods
      .filter((it) => !inLiteral.includes(it))
      .map((it) => addMethod(it.static ? self() : expression.ast`${name}.prototype`, it, facts)),
    ...(parent && !isNative && !isParentPlain
      ? [run(callLibrary('inheritStatics', [self(), t.identifier(parent), later]))]
      : []),
    ...members.flatMap((it) => runStatic(it, name, facts)),
  ];
  const enclosed = (): t.Expression => expression.ast`(() => { ${statements}; return ${name}; })()`;
  if (path.isClassExpression()) path.replaceWith(enclosed());
  // Its own code goes on seeing the class, whatever its name is given later.
  else if (!path.parentPath.scope.getBinding(name)!.constant)
    path.replaceWith(template.statement.ast`let ${name} = ${enclosed()};`);
  else if (path.inList) path.replaceWithMultiple(statements);
}

export const lowerClasses: Step = (tree) => {
  if (!contains(tree.node, t.isClass)) return;
  splitExports(tree, t.isClass);
  const facts = readClassFacts(tree.path);
  // Asked now, since a class that has been lowered no longer looks like one.
  const heirs = pathsIn(tree.path, t.isClass).filter(
    (it) => it.node.superClass && isClassValue(it.get('superClass') as NodePath),
  );
  const inheritNothing = new Set(facts.hasStatics ? [] : heirs.map(({ node }) => node));
  const exit = (path: NodePath<t.Class>): void => {
    nowAt(path);
    lowerClass(path, facts, inheritNothing.has(path.node));
  };
  tree.path.traverse({ Class: { exit } });
};
