// Whether a parameter of an implementation can be replaced, where it is used, by the expression
// that it would receive.
import type { NodePath } from '@babel/traverse';
import * as t from '@babel/types';
import { mayAct, propertyName } from '../espruino/babel.ts';
import type { Part } from '../read/signature.ts';
import { KEPT, runsLater, usageOf } from '../read/usage.ts';
import { js, member } from '../build.ts';
import { pathsIn } from '../espruino/tree.ts';

export interface Alias {
  path: NodePath;
  /** The code for this use, given that for the whole part. */
  code: (whole: t.Expression) => t.Expression;
  usage: string[];
}

/** True if nothing that could change an object can have run by the time that `use` is reached. */
function comesFirst(use: NodePath, fn: NodePath): boolean {
  const repeating = use.findParent((part) => part === fn || part.isLoop() || part.isFunction());
  const until = repeating === fn ? use.node.start! : fn.node.end! + 1;
  return pathsIn(fn, (node) => mayAct(node) || t.isOptionalCallExpression(node)).every((effect) => {
    const isAround = repeating !== fn && effect.isAncestor(use) && !repeating!.isAncestor(effect);
    return effect.node.end! > until || isAround;
  });
}

function referencesOf(name: NodePath): NodePath[] | undefined {
  const binding = name.isIdentifier() ? name.scope.getBinding(name.node.name) : undefined;
  return binding?.constant ? binding.referencePaths : undefined;
}

/** A destructured field is read on entry. Reading it where it is used must give the same. */
function fieldAliases(field: NodePath, part: Part, fn: NodePath): Alias[] | undefined {
  const key = field.isObjectProperty() && propertyName(field.node);
  if (!key) return undefined;
  const value = field.get('value') as NodePath;
  const fallback = value.isAssignmentPattern() ? value.node.right : undefined;
  const isPlain =
    t.isNumericLiteral(fallback) || t.isStringLiteral(fallback) || t.isBooleanLiteral(fallback);
  const uses = referencesOf(value.isAssignmentPattern() ? value.get('left') : value);
  if (!uses?.length || (fallback && !isPlain)) return undefined;

  // The context's fields change only between implementations, and fixed params never do.
  const isSteady = part.name === 'context' || part.name === 'params';
  const isSame = (use: NodePath): boolean =>
    use.key !== 'callee' && !runsLater(use, fn) && (isSteady || comesFirst(use, fn));
  if (!uses.every(isSame)) return undefined;
  const code = (whole: t.Expression): t.Expression => {
    const read = member(whole, key);
    return isPlain ? js`${read} === undefined ? ${fallback.value} : ${read}` : read;
  };
  return uses.map((path) => ({ path, code, usage: [key] }));
}

/** Undefined if the part has to stay a parameter. `all` holds the function's other parts too. */
export function aliasesOf(part: Part, all: Part[], fn: NodePath): Alias[] | undefined {
  const { pattern, reads, name } = part;
  if (pattern?.isObjectPattern()) {
    if (all.some((other) => other.name === name && other.usage.includes(KEPT))) return undefined;
    const fields = pattern.get('properties').map((field) => fieldAliases(field, part, fn));
    return fields.length && fields.every((aliases) => !!aliases) ? fields.flat() : undefined;
  }
  const uses = pattern ? referencesOf(pattern) : reads;
  return uses?.map((path) => ({ path, code: (whole) => whole, usage: usageOf(path, fn) }));
}
