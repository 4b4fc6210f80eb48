// Calls of the methods of lists, strings and numbers.
import { template, type NodePath } from '@babel/core';
import * as t from '@babel/types';
import * as K from '../../types/kinds.ts';
import { functionNamed, globalCalledBy, partOf, propertyName, valueNamed } from '../babel.ts';
import { KINDS } from '../built-ins.ts';
import { isBare } from '../bare.ts';
import { isOnly, mayBe } from '../infer.ts';
import { POLYFILLED_METHODS } from './catalogue.ts';
import type { Contents } from './contents.ts';
import type { Edit } from './edit.ts';
import { converter, formFor, type Form } from './forms.ts';
import { callLibrary, fromLibrary, type Part } from './link.ts';
import { isEspruinosObject } from './members.ts';
import { isWrittenOut } from './resizing.ts';

const BUILT_IN = K.LIST | K.STRING | K.NUMBER;

const isOwnObject = (path: NodePath): boolean => path.isThisExpression() || !mayBe(path, BUILT_IN);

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

export class Methods {
  /** Each chooses between a part and an object's own method. */
  readonly dispatchers = new Map<string, t.Statement>();

  constructor(private readonly contents: Contents) {}

  editFor(path: NodePath): Edit | undefined {
    if (!path.isCallExpression() || !t.isMemberExpression(path.node.callee)) return undefined;
    const { node } = path;
    const callee = path.node.callee;
    const name = propertyName(callee) ?? '';
    const object = path.get('callee.object');
    const { contents } = this;
    if (name === 'finally' && !contents.properties.has(name))
      return [path, () => callLibrary('promiseFinally', [callee.object, ...node.arguments])];
    if (/^(call|apply|bind)$/.test(name))
      return this.#indirect(path, name) ?? this.#ofFunction(path, name);
    if (!this.#isPolyfilled(name, object)) return undefined;

    const forms = POLYFILLED_METHODS.get(name)!;
    const call = { args: path.get('arguments'), object, contents };
    let form = formFor(forms, call);
    let convert = converter(form, call);
    if (!form.part && !convert) return undefined;
    // An object's own method has to get its arguments as they are.
    if (convert && this.#mayBeOwn(name, object)) [form, convert] = [forms.at(-1)!, undefined];
    const args = (): t.CallExpression['arguments'] => convert?.(node.arguments) ?? node.arguments;
    if (!form.part) return [path, () => Object.assign(node, { arguments: args() })];
    const fn = this.#functionFor(name, form, object);
    return [path, () => t.callExpression(fn, [callee.object, ...args()])];
  }

  #isPolyfilled(name: string, object: NodePath): boolean {
    if (!POLYFILLED_METHODS.has(name) || isEspruinosObject(object) || isOwnObject(object))
      return false;
    return !(isNative(name) && name !== 'sort' && isBare(object));
  }

  #mayBeOwn(name: string, object: NodePath): boolean {
    return this.contents.properties.has(name) && !isOnly(object, BUILT_IN | K.NULLISH);
  }

  #functionFor(name: string, { part, takesAnything }: Form, object: NodePath): t.Identifier {
    const isDirect = takesAnything
      ? !this.#mayBeOwn(name, object)
      : isOnly(object, BUILT_IN | K.NULLISH);
    return isDirect ? fromLibrary(part!) : this.#dispatcher(name, part!);
  }

  #dispatcher(name: string, part: Part): t.Identifier {
    const id = `dispatch$$${part}`;
    const value = callLibrary('orOwn', [t.stringLiteral(name), fromLibrary(part)]);
    // Written out, it would look to the check like a call of the missing method.
    t.addComment(value, 'leading', '@__NOINLINE__');
    this.dispatchers.set(id, template.statement.ast`var ${id} = ${value};`);
    return t.identifier(id);
  }

  #ofFunction(path: NodePath<t.CallExpression>, name: string): Edit | undefined {
    const { node } = path;
    const fn = partOf(path, 'callee.object');
    const isOwn = this.contents.properties.has(name) && !isOnly(fn, K.FUNCTION);
    if (isOwn || !mayBe(fn, K.FUNCTION) || !isWrittenOut(node.callee) || isBare(path))
      return undefined;
    const [, list] = path.get('arguments');
    // Espruino's `apply` takes undefined for no arguments, but not null.
    if (name === 'apply' && list && mayBe(list, K.NULL)) {
      const orNone = (): t.Expression =>
        t.logicalExpression('||', node.arguments[1] as t.Expression, t.arrayExpression());
      return [path, () => t.callExpression(node.callee, [node.arguments[0], orNone()])];
    }
    const plain = (functionNamed(fn) ?? fn).node;
    if (isGraphicsMethod(fn, this.contents)) return undefined;
    if (name !== 'bind' || t.isFunctionExpression(plain) || t.isFunctionDeclaration(plain))
      return undefined;
    return [
      path,
      () =>
        callLibrary('bound', [
          (node.callee as t.MemberExpression).object,
          t.arrayExpression(node.arguments as t.Expression[]),
        ]),
    ];
  }

  /** `list.splice.apply(list, args)`, as a call with spread arguments is lowered, or `[].map.call(list, …)`. */
  #indirect(path: NodePath<t.CallExpression>, how: string): Edit | undefined {
    const method = partOf(path, 'callee.object');
    if (how === 'bind' || !method.isMemberExpression()) return undefined;
    const [name, object] = [propertyName(method.node) ?? '', partOf(method, 'object')];
    const [self, ...others] = path.get('arguments');
    if (!self || !this.#isPolyfilled(name, object)) return undefined;
    const owner = object.node;
    const held = t.isAssignmentExpression(owner) ? owner.left : owner;
    const isItsOwn = t.isNodesEquivalent(held, self.node);
    // What is borrowed for another kind of value stays Espruino's, or is for the check to refuse.
    const isBorrowed = t.isArrayExpression(owner) && isOnly(self, K.ARRAY) && others.length > 0;
    if (!isItsOwn && !isBorrowed) return undefined;
    const fn = this.#functionFor(name, POLYFILLED_METHODS.get(name)!.at(-1)!, object);
    return [
      path,
      () => {
        const [first, ...rest] = path.node.arguments as t.Expression[];
        const receiver = isItsOwn ? method.node.object : first;
        if (how === 'call') return t.callExpression(fn, [receiver, ...rest]);
        return callLibrary('applyTo', [fn, receiver, ...rest]);
      },
    ];
  }
}

/** `items.length = 0`. */
export function polyfillLength(path: NodePath): Edit | undefined {
  if (!t.isAssignmentExpression(path.node, { operator: '=' })) return undefined;
  const { node } = path;
  const left = node.left as t.MemberExpression;
  if (propertyName(left) !== 'length' || isOwnObject(partOf(path, 'left.object'))) return undefined;
  return [path, () => callLibrary('setLength', [left.object, node.right])];
}
