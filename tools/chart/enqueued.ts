// Finds the names with no implementation that the code in `enqueueActions` spells out.
import { parseExpression } from '@babel/parser';
import * as t from '@babel/types';
import type { AnyStateMachine } from 'xstate';
import { statesOf } from './model.ts';
import { actionsOf, implemented, type Unimplemented } from './unimplemented.ts';

const KINDS = { enqueue: 'action', check: 'guard' } as const;

const fieldOf = ({ properties }: t.ObjectPattern | t.ObjectExpression, name: string): t.Node[] =>
  properties.flatMap((it) =>
    t.isObjectProperty(it) && !it.computed && t.isIdentifier(it.key, { name }) ? it.value : [],
  );

function namesIn(node?: t.Node): string[] {
  if (t.isStringLiteral(node)) return [node.value];
  if (t.isConditionalExpression(node)) return [node.consequent, node.alternate].flatMap(namesIn);
  return t.isObjectExpression(node) ? fieldOf(node, 'type').flatMap(namesIn) : [];
}

/** What a function gives to the `tool` of its first parameter. */
function givenTo(tool: string, collect: t.Function): string[] {
  const [tools] = collect.params;
  const [local] = t.isObjectPattern(tools) ? fieldOf(tools, tool) : [];
  const isTool = (callee: t.Node): boolean =>
    t.isIdentifier(tools)
      ? t.matchesPattern(callee, [tools.name, tool])
      : t.isIdentifier(local) && t.isIdentifier(callee, { name: local.name });
  const names: string[] = [];
  t.traverseFast(collect.body, (node) => {
    if (t.isCallExpression(node) && isTool(node.callee)) names.push(...namesIn(node.arguments[0]));
  });
  return names;
}

function collectorOf(action: unknown): t.Function | undefined {
  const { type, collect } = Object(action) as { type?: string; collect?: () => void };
  if (type !== 'xstate.enqueueActions') return undefined;
  try {
    const node = parseExpression(String(collect));
    return t.isFunction(node) ? node : undefined;
  } catch {
    // A method's text, or a bound function's, is no expression.
    return undefined;
  }
}

export function unimplementedEnqueuedIn(machine: AnyStateMachine): Unimplemented[] {
  const { root, implementations } = machine;
  const places = [
    ...statesOf(root).flatMap((state) => actionsOf(state).map((it) => [state.id, it] as const)),
    ...Object.values(implementations.actions).map((it) => [root.id, it] as const),
  ];
  return places.flatMap(([state, action]) => {
    const collect = collectorOf(action);
    return Object.entries(collect ? KINDS : {}).flatMap(([tool, given]) => {
      const kind = given as Unimplemented['kind'];
      const known = implemented(machine, kind);
      const names = givenTo(tool, collect!).filter((name) => !known.includes(name));
      return names.map((name) => ({ kind, name, state, known }));
    });
  });
}
