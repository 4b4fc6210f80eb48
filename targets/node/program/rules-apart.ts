// Whether a file's rules can judge a machine that runs apart from them, as its compiled module does.
import { traverse, type NodePath } from '@babel/core';
import { parse } from '@babel/parser';
import * as t from '@babel/types';
import type { Program } from './program.ts';

type Binding = NonNullable<ReturnType<NodePath['scope']['getBinding']>>;

/** A snapshot that is made again from its value and context lacks these. */
const NOT_KEPT = /\.(children|historyValue|can)\b/;
/** Compiled code keeps text as bytes. */
const BEYOND_ASCII = /[^\0-\x7f]|\\[ux]/;

/** The machine cannot change it. */
function isFixed({ constant, path: { node } }: Binding): boolean {
  const value = t.isVariableDeclarator(node) ? node.init : node;
  return constant && (t.isFunction(value) || (t.isLiteral(value) && !t.isRegExpLiteral(value)));
}

/** What the rules use that only a run under XState has, if anything. */
export function needOfRules({ code }: Program): string | undefined {
  const used = new Set<Binding>();
  // The bundle lists its exports as `rules: () => name`.
  traverse(parse(code, { attachComment: false }), {
    ObjectProperty({ node: { key, value }, scope }) {
      if (!t.isIdentifier(key, { name: 'rules' }) || !t.isArrowFunctionExpression(value)) return;
      const binding = t.isIdentifier(value.body) && scope.getBinding(value.body.name);
      if (binding) used.add(binding);
    },
  });
  const [rules] = used;
  if (!rules) return 'an export that cannot be followed';
  const others = Object.values(rules.scope.bindings);
  for (const binding of used) {
    if (binding !== rules && !isFixed(binding)) return `the variable ${binding.identifier.name}`;
    const { start, end } = binding.path.node;
    const text = code.slice(start!, end!);
    if (NOT_KEPT.test(text)) return `the snapshot's ${NOT_KEPT.exec(text)![1]}`;
    if (BEYOND_ASCII.test(text)) return 'text beyond ASCII';
    for (const other of others)
      if (other.referencePaths.some((use) => use.isDescendant(binding.path))) used.add(other);
  }
  return undefined;
}
