// Turns classes into functions and prototypes. Espruino's own classes cannot be skipped over, share
// their fields between instances, find `super` from the instance, and cannot extend a built-in.
import type { NodePath } from '@babel/core';
import * as t from '@babel/types';
import { template } from '../../packages.ts';
import { isGlobal, writeTarget } from '../babel.ts';
import { contains, type Step, visiting } from '../tree.ts';
import { ERRORS, isBuiltIn } from '../built-ins.ts';
import { SUPPLIED_GLOBALS } from '../supply/catalogue.ts';
import { callLibrary } from '../supply/link.ts';
import { walk } from '../../walk.ts';

type Field = t.ClassProperty;

const { expression } = template;
const run = t.expressionStatement;
const isField = (node: t.Node): node is Field => t.isClassProperty(node);
const slot = (owner: t.Expression, { key, computed }: Field | t.ClassMethod): t.MemberExpression =>
  t.memberExpression(owner, key as t.Expression, computed || !t.isIdentifier(key));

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
  walk(path.node.body, (node) => {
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
    if (writeTarget(path.parent) === node) return void (node.object = t.thisExpression());
    node.object = expression.ast(holder);
    if (path.key !== 'callee') {
      const key = node.computed
        ? node.property
        : t.stringLiteral((node.property as t.Identifier).name);
      path.replaceWith(
        callLibrary('inherited', [node.object, key as t.Expression, t.thisExpression()]),
      );
      return;
    }
    (path.parent as t.CallExpression).arguments.unshift(t.thisExpression());
    path.replaceWith(t.memberExpression(node, t.identifier('call')));
  });
}

/** The constructor, with the fields set where the standard sets them. */
function constructorOf(path: NodePath<t.Class>, parent: string | undefined): t.FunctionExpression {
  const members = path.get('body').get('body');
  const written = members.find((it) => it.isClassMethod({ kind: 'constructor' }));
  const isError = isErrorClass(path.get('superClass') as NodePath);
  const fields = path.node.body.body.filter(isField).filter((it) => !it.static);
  const setFields = (): t.Expression[] =>
    fields.map((it) =>
      t.cloneNode(
        t.assignmentExpression(
          '=',
          slot(t.thisExpression(), it),
          it.value ?? expression.ast('void 0'),
        ),
      ),
    );
  const start = (call: t.Expression): t.Expression =>
    t.sequenceExpression([call, ...setFields(), t.thisExpression()]);
  const callParent = (args: t.CallExpression['arguments']): t.Expression =>
    isError
      ? callLibrary('startError', [t.thisExpression(), ...args])
      : t.callExpression(expression.ast(`${parent}.call`), [t.thisExpression(), ...args]);

  // A field's value must not see the constructor's variables.
  for (const { value } of fields) {
    if (!value) continue;
    walk(value, (node) => {
      if (t.isIdentifier(node) && written?.scope.hasOwnBinding(node.name))
        written.scope.rename(node.name);
    });
  }
  if (parent) {
    const others = members.filter((it) => it !== written);
    for (const member of written ? [...others, written] : others) {
      resolveSuper(member, parent, (call) => start(callParent(call.arguments)));
    }
  }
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
  const made = t.objectMethod(kind as 'get', key, parameters, body, computed, generator, async);
  return t.inheritsComments(made, method);
}

function setStatic(member: NodePath, name: string): t.Statement[] {
  const { node } = member;
  const self = t.identifier(name);
  if (t.isClassMethod(node) && node.static) {
    const { kind, key, computed, params, body, generator, async } = node;
    const value = t.functionExpression(
      null,
      params as t.FunctionParameter[],
      body,
      generator,
      async,
    );
    if (kind === 'method') return [run(t.assignmentExpression('=', slot(self, node), value))];
    const text = t.isIdentifier(key) && !computed ? t.stringLiteral(key.name) : key;
    return [
      run(
        expression.ast`Object.defineProperty(${self}, ${text}, { ${kind}: ${value}, configurable: true })`,
      ),
    ];
  }
  if (!t.isStaticBlock(node) && !(isField(node) && node.static)) return [];
  withinMember(member, (it) => void (it.isThisExpression() && it.replaceWith(t.identifier(name))));
  if (t.isStaticBlock(node)) return [t.blockStatement(node.body)];
  return [
    run(t.assignmentExpression('=', slot(self, node), node.value ?? expression.ast('void 0'))),
  ];
}

function lowerClass(path: NodePath<t.Class>): void {
  const { node, scope } = path;
  const superClass = path.get('superClass') as NodePath;
  const isNative =
    isGlobal(superClass) &&
    isBuiltIn(superClass.node.name) &&
    !SUPPLIED_GLOBALS.has(superClass.node.name);
  // The check refuses what is left.
  if (isNative && !isErrorClass(superClass)) return;
  const name = node.id?.name ?? scope.generateUid('class');
  const parent = node.superClass ? scope.generateUid('parent') : undefined;
  hidePrivateNames(path, scope.generateUid('private').replace(/\D/g, ''));
  const constructor = constructorOf(path, parent);
  const methods = node.body.body
    .filter((it) => t.isClassMethod(it))
    .filter((it) => !it.static && it.kind !== 'constructor');
  const link = (key: string, value: string): t.ObjectProperty =>
    t.objectProperty(t.identifier(key), expression.ast(value));
  const prototype = t.objectExpression([
    link('constructor', name),
    ...(parent ? [link('__proto__', `${parent}.prototype`)] : []),
    ...methods.map(asObjectMethod),
  ]);
  const members = path.get('body').get('body');
  const statements = [
    ...(parent ? [template.statement.ast`let ${parent} = ${node.superClass};`] : []),
    template.statement.ast`let ${name} = ${constructor};`,
    run(expression.ast`${name}.prototype = ${prototype}`),
    ...(parent && !isNative
      ? [run(callLibrary('inheritStatics', [name, parent].map(t.identifier)))]
      : []),
    ...members.filter((it) => it.isMethod()).flatMap((it) => setStatic(it, name)),
    ...members.filter((it) => !it.isMethod()).flatMap((it) => setStatic(it, name)),
  ];
  if (path.isClassDeclaration() && path.inList) path.replaceWithMultiple(statements);
  else if (path.isClassExpression())
    path.replaceWith(expression.ast`(() => { ${statements}; return ${name}; })()`);
}

const lowerEach = visiting({
  'ExportNamedDeclaration|ExportDefaultDeclaration'(path: NodePath<t.ExportNamedDeclaration>) {
    if (t.isClass(path.node.declaration))
      (path as unknown as { splitExportDeclaration(): void }).splitExportDeclaration();
  },
  Class: { exit: lowerClass },
} as Parameters<typeof visiting>[0]);

export const lowerClasses: Step = (tree) => {
  if (!contains(tree.node, t.isClass)) return;
  lowerEach(tree);
  tree.forgetScopes();
};
