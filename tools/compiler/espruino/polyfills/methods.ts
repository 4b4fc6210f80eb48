// Calls of the methods of lists, strings and numbers.
import type { NodePath } from '@babel/core';
import * as t from '@babel/types';
import * as K from '../../types/kinds.ts';
import { functionNamed, globalCalledBy, partOf, propertyName, valueNamed } from '../babel.ts';
import { KINDS } from '../built-ins.ts';
import { isBare } from '../bare.ts';
import { isOnly, mayBe } from '../infer.ts';
import { POLYFILLED_METHODS } from './catalogue.ts';
import type { Contents } from './contents.ts';
import type { Edit } from './edit.ts';
import { converter, formFor, type Call, type Form } from './forms.ts';
import { callLibrary, fromLibrary } from './link.ts';
import { BUILT_IN, isEspruinosObject, mayBeBuiltIn } from './members.ts';
import { isWrittenOut } from './resizing.ts';
import { js } from '../../build.ts';

/** Lowered code has no spread arguments. */
type MethodCall = Omit<t.CallExpression, 'arguments'> & {
  callee: t.MemberExpression;
  arguments: t.Expression[];
};

const isNative = (name: string): boolean =>
  name === 'toString' || Object.values(KINDS).some(({ methods }) => methods.has(name));

/** Of a constant that `Graphics` plainly made. Espruino's `bind` is right for it, and adds no call. */
function isGraphicsMethod(fn: NodePath, { properties }: Contents): boolean {
  if (!fn.isMemberExpression() || properties.has(propertyName(fn.node)!)) return false;
  const value = valueNamed(partOf(fn, 'object'));
  const maker = value?.isCallExpression() && functionNamed(partOf(value, 'callee'));
  const made = maker ? partOf(maker, 'body') : value;
  return !fn.node.computed && !!made && globalCalledBy(made) === 'Graphics.createArrayBuffer';
}

function isPolyfilled(name: string, object: NodePath): boolean {
  if (!POLYFILLED_METHODS.has(name) || isEspruinosObject(object)) return false;
  return mayBeBuiltIn(object) && !(isNative(name) && name !== 'sort' && isBare(object));
}

const mayBeOwn = (name: string, { object, contents }: Call): boolean =>
  contents.properties.has(name) && !isOnly(object, BUILT_IN | K.NULLISH);

/** The part, or else a function that chooses between it and an object's own method. */
function functionFor(name: string, { part, takesAnything }: Form, call: Call): () => t.Identifier {
  const { object } = call;
  if (takesAnything ? !mayBeOwn(name, call) : isOnly(object, BUILT_IN | K.NULLISH))
    return () => fromLibrary(part!);
  return () => {
    const [id, top] = [t.identifier(`dispatch$$${part}`), object.scope.getProgramParent()];
    const init = callLibrary('orOwn', [t.stringLiteral(name), fromLibrary(part!)]);
    // Written out, it would look to the check like a call of the missing method.
    t.addComment(init, 'leading', '@__NOINLINE__');
    if (!top.hasOwnBinding(id.name)) top.push({ id: { ...id }, init });
    return id;
  };
}

function ofFunction(node: MethodCall, name: string, call: Call): Edit | undefined {
  const { object: fn, args, contents } = call;
  const isOwn = contents.properties.has(name) && !isOnly(fn, K.FUNCTION);
  if (isOwn || !mayBe(fn, K.FUNCTION) || !isWrittenOut(node.callee) || isBare(fn)) return undefined;
  // Espruino's `apply` takes undefined for no arguments, but not null.
  if (name === 'apply' && args[1] && mayBe(args[1], K.NULL))
    return () => js`${node.callee}(${node.arguments[0]}, ${node.arguments[1]} || [])`;
  const plain = (functionNamed(fn) ?? fn).node;
  const isPlain = t.isFunctionExpression(plain) || t.isFunctionDeclaration(plain);
  if (name !== 'bind' || isPlain || isGraphicsMethod(fn, contents)) return undefined;
  return () => callLibrary('bound', [node.callee.object, t.arrayExpression(node.arguments)]);
}

/** `list.splice.apply(list, args)`, as a call with spread arguments is lowered, or `[].map.call(list, …)`. */
function indirect(node: MethodCall, how: string, call: Call): Edit | undefined {
  const { object: method, args } = call;
  if (how === 'bind' || !method.isMemberExpression()) return undefined;
  const [name, object] = [propertyName(method.node) ?? '', partOf(method, 'object')];
  if (!args[0] || !isPolyfilled(name, object)) return undefined;
  const owner = object.node;
  const held = t.isAssignmentExpression(owner) ? owner.left : owner;
  const isItsOwn = t.isNodesEquivalent(held, args[0].node);
  // What is borrowed for another kind of value stays Espruino's, or is for the check to refuse.
  const isBorrowed = t.isArrayExpression(owner) && isOnly(args[0], K.ARRAY) && args.length > 1;
  if (!isItsOwn && !isBorrowed) return undefined;
  const fn = functionFor(name, POLYFILLED_METHODS.get(name)!.at(-1)!, { ...call, object });
  return () => {
    const given = isItsOwn ? node.arguments.with(0, method.node.object) : node.arguments;
    return how === 'call'
      ? t.callExpression(fn(), given)
      : callLibrary('applyTo', [fn(), ...given]);
  };
}

export function polyfillMethod(path: NodePath, contents: Contents): Edit | undefined {
  if (!path.isCallExpression() || !t.isMemberExpression(path.node.callee)) return undefined;
  const node = path.node as MethodCall;
  const name = propertyName(node.callee) ?? '';
  const call = { args: path.get('arguments'), object: partOf(path, 'callee.object'), contents };
  if (name === 'finally' && !contents.properties.has(name))
    return () => callLibrary('promiseFinally', [node.callee.object, ...node.arguments]);
  if (/^(call|apply|bind)$/.test(name))
    return indirect(node, name, call) ?? ofFunction(node, name, call);
  if (!isPolyfilled(name, call.object)) return undefined;

  const forms = POLYFILLED_METHODS.get(name)!;
  let form = formFor(forms, call);
  let convert = converter(form, call);
  // An object's own method has to get its arguments as they are.
  if (convert && mayBeOwn(name, call)) [form, convert] = [forms.at(-1)!, undefined];
  const args = (): t.Expression[] => convert?.(node.arguments) ?? node.arguments;
  if (!form.part) return convert && (() => Object.assign(node, { arguments: args() }));
  const fn = functionFor(name, form, call);
  return () => t.callExpression(fn(), [node.callee.object, ...args()]);
}
