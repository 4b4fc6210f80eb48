// Rewrites a program so that each of its functions says which variables it closes over.
import { traverse, type NodePath } from '@babel/core';
import { parse } from '@babel/parser';
import * as t from '@babel/types';
import MagicString from 'magic-string';
import { functionName } from '../../../tools/compiler/read/function-name.ts';
import type { Program } from '../../node/program/program.ts';

/** A constant has no `set`. */
export type Variable = [name: string, get: () => unknown, set?: (value: unknown) => void];

/** What a rewritten program finds in the global of this name. */
export const HOOKS = '$$proof';

export interface Hooks {
  /** Gives the function back. `site` tells its code from that of others. */
  closure<F>(made: F, site: number, variables: () => Variable[], name?: string): F;
  /** Gives what `typeof` should see in place of a value. */
  plain(value: unknown): unknown;
  /** Gives the `require` that the program is to use. */
  load(require: (name: string) => unknown, module: { exports: object }): unknown;
}

/** A program is also loaded with no hooks, to look at its exports. */
const OPENING =
  `var ${HOOKS}=globalThis.${HOOKS}??{plain:v=>v,load:r=>r,` +
  `closure:(f,s,v,n)=>n?globalThis.Object.defineProperty(f,'name',{value:n}):f};` +
  `require=${HOOKS}.load(require,module);`;

/** Whether a name is that of a variable, be it read or written. */
export const isVariable = ({ key, parent }: NodePath): boolean =>
  !['key', 'property', 'label', 'meta'].includes(key as string) ||
  !!(parent as { computed?: boolean }).computed;

/** For each function, its variables as code. */
function variablesIn(file: t.File): Map<t.Node, Set<string>> {
  const found = new Map<t.Node, Set<string>>();
  const note = (use: NodePath, code: string, isInside: (path: NodePath) => boolean): void => {
    for (let at = use.parentPath; at && isInside(at); at = at.parentPath)
      if (at.isFunction()) found.set(at.node, (found.get(at.node) ?? new Set()).add(code));
  };
  const lexical = (use: NodePath, name: string): void =>
    note(
      use,
      `["${name}",()=>${name}]`,
      (at) => !at.isFunction() || at.isArrowFunctionExpression(),
    );
  traverse(file, {
    ThisExpression: (use) => lexical(use, 'this'),
    Identifier(use) {
      const { node, scope } = use;
      const { name } = node;
      if (!isVariable(use)) return;
      if (name === 'arguments') return lexical(use, name);
      const binding = scope.getBinding(name);
      if (!binding || binding.identifier === node) return;
      const set = ['const', 'local'].includes(binding.kind) ? '' : `,$$v=>${name}=$$v`;
      note(use, `["${name}",()=>${name}${set}]`, (at) => at.node !== binding.scope.block);
    },
  });
  return found;
}

/** Accessors and generator methods are left as they are, and so cannot be looked into. */
export function withClosuresShown(program: Program): Program {
  const file = parse(program.code, { attachComment: false });
  const text = new MagicString(program.code);
  const variables = variablesIn(file);
  const wrap = (from: number, to: number, open: string, close: string): void =>
    void text.prependRight(from, open).appendLeft(to, close);
  traverse(file, {
    UnaryExpression: {
      exit({ node: { operator, argument }, scope }) {
        const isGlobal = t.isIdentifier(argument) && !scope.getBinding(argument.name);
        if (operator === 'typeof' && !isGlobal)
          wrap(argument.start!, argument.end!, ` ${HOOKS}.plain((`, '))');
      },
    },
    Function: {
      exit(path) {
        const { node, parent } = path;
        const open = `${HOOKS}.closure(`;
        const rest = `,${node.start},()=>[${[...(variables.get(node) ?? [])].join()}]`;
        const name = `,${JSON.stringify(functionName(path))}`;
        if (t.isFunctionDeclaration(node)) {
          // It can be called from the start of its block.
          const call = `${open}${node.id!.name}${rest});`;
          if (t.isProgram(parent)) text.prepend(call);
          else if (t.isBlockStatement(parent)) text.appendLeft(parent.start! + 1, call);
        } else if (t.isExpression(node)) {
          wrap(node.start!, node.end!, `(${open}`, `${rest}${name}))`);
        } else if (t.isObjectMethod(node, { kind: 'method', computed: false, generator: false })) {
          wrap(node.key.end!, node.end!, `:${open}function`, `${rest}${name})`);
        }
      },
    },
  });
  return { ...program, code: OPENING + text.toString() };
}
