// What an implementation, `({ context, event }, params) => …`, takes from its arguments.
import type { NodePath } from '@babel/traverse';
import type * as t from '@babel/types';
import { bindingOf, isWritten, propertyName } from '../espruino/babel.ts';
import { memberRead, usesCallDetails } from './syntax.ts';
import { usageOf, usageOfPattern } from './usage.ts';

/** One field of the first argument, or else the params. */
export interface Part {
  name: string;
  /** The pattern that receives it. Unset if the function reads it as `args.context`. */
  pattern?: NodePath;
  /** Those reads. */
  reads: NodePath[];
  /** What the function does with it: see usage.ts. */
  usage: string[];
}

function fieldsOf(first: NodePath, fn: NodePath): Part[] | undefined {
  if (first.isObjectPattern()) {
    const parts = first.get('properties').map((field): Part | undefined => {
      const name = field.isObjectProperty() && propertyName(field.node);
      if (!name || name === 'params') return undefined;
      const pattern = field.get('value') as NodePath;
      return { name, pattern, reads: [], usage: usageOfPattern(pattern, fn) };
    });
    return parts.every((part) => !!part) ? parts : undefined;
  }
  const binding = bindingOf(first);
  if (!binding?.constant) return undefined;
  const parts = new Map<string, Part>();
  for (const use of binding.referencePaths) {
    const read = use.parentPath!;
    const name = use.key === 'object' && !isWritten(read) && memberRead(read);
    if (!name || name === 'params') return undefined;
    if (!parts.has(name)) parts.set(name, { name, reads: [], usage: [] });
    parts.get(name)!.reads.push(read);
    parts.get(name)!.usage.push(...usageOf(read, fn));
  }
  return [...parts.values()];
}

/** Undefined if the function must be called just as XState would call it. */
export function signatureOf(fn: NodePath<t.Function>): Part[] | undefined {
  const [first, second, ...rest] = fn.get('params') as (NodePath | undefined)[];
  const ownName = fn.isFunctionExpression() ? fn.node.id?.name : undefined;
  const callsItself = !!ownName && fn.scope.getOwnBinding(ownName)?.referenced;
  if (rest.length || second?.isRestElement() || callsItself || fn.node.generator) return undefined;
  if ([...fn.node.params, fn.node.body].some(usesCallDetails)) return undefined;

  const fields = first ? fieldsOf(first.isAssignmentPattern() ? first.get('left') : first, fn) : [];
  if (second)
    fields?.push({ name: 'params', pattern: second, reads: [], usage: usageOfPattern(second, fn) });
  return fields;
}
