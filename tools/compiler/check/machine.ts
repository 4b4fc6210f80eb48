// Everything in one machine that the compiler has to refuse.
import type { AnyStateMachine } from 'xstate';
import type { Refusal } from '../locations/refusals.ts';
import type { StateInventory } from '../read/inventory.ts';
import { delayOf, type Action, type Node } from '../read/model.ts';
import type { Names } from '../read/names.ts';
import { timersOf } from '../read/nodes.ts';
import { TABLE_NAMES, type Inventory } from '../read/tables.ts';
import { refusalOf, type Fault } from './fault.ts';
import { rivalFaults } from './rivals.ts';
import { stateFaults } from './states.ts';
import { ValueCheck } from './values.ts';

const missing = (kind: string, name: string): Fault => ({
  problem: `the ${kind} "${name}" has no implementation`,
  fix: `Add it to \`${kind}s\` in setup() or provide().`,
  clue: name,
});

/** `childIds` is unset if the machine can spawn, and so may have any child. */
function* actionFaults(action: Action, node: Node, childIds?: string[]): Iterable<Fault> {
  const id = 'id' in action ? action.id : undefined;
  if (typeof id === 'string' && id.startsWith('xstate.') && !timersOf(node).includes(id)) {
    yield { problem: `the timer id "${id}" is XState's own`, fix: 'Choose another.', clue: id };
  }
  if (action.kind !== 'raise' && action.kind !== 'send') return;
  const { event, delay } = action;
  if (typeof event === 'string') {
    yield {
      problem: `the event "${event}" is not an object`,
      fix: `Write { type: "${event}" }.`,
      clue: event,
    };
  }
  if (typeof delay === 'string' && delayOf(node.machine, delay) === undefined)
    yield missing('delay', delay);
  if (action.kind !== 'send') return;
  if ((event as { type?: unknown } | undefined)?.type === 'xstate.error') {
    yield {
      problem: 'an "xstate.error" event is sent',
      fix: 'Throw the error in an action.',
      clue: event,
    };
  }
  const isChild = childIds?.some((id) => action.to === id || action.to === `#_${id}`) ?? true;
  if (!isChild && action.to !== '#_parent' && action.to !== '#_internal') {
    const problem = `sendTo names "${action.to}", but no invoke has that id`;
    yield { problem, fix: 'Give the invoke that `id`, or correct the name.', clue: action.to };
  }
}

export interface Checked {
  refusals: Refusal[];
  /** The machines that this one refers to. */
  machines: Set<AnyStateMachine>;
}

export function checkMachine({ states, tables }: Inventory, names: Names): Checked {
  const childIds = states.flatMap(({ invocations }) => invocations.map(({ id }) => id));
  const values = new ValueCheck(names);

  function* faultsIn(state: StateInventory): Iterable<Fault> {
    const { node, actions, guards, invocations } = state;
    yield* stateFaults(node);
    for (const action of actions)
      yield* actionFaults(action, node, tables.gainsChildren ? undefined : childIds);
    for (const guard of guards) if (guard.kind === 'missing') yield missing('guard', guard.name);
    for (const { logic, src } of invocations) if (!logic) yield missing('actor', src);
    if (tables.showsMeta) yield* values.faultsIn(node.meta);
    for (const value of state.values) yield* values.faultsIn(value);
  }

  const refuse = (node: Node, faults: Iterable<Fault>): Refusal[] =>
    [...faults].map((fault) => refusalOf(names.loaded, node, fault));
  const refusals = states.flatMap((state) => refuse(state.node, faultsIn(state)));
  if (!refusals.length)
    refusals.push(...states.flatMap(({ node }) => refuse(node, rivalFaults(node))));
  for (const value of TABLE_NAMES.flatMap((name) => [...tables[name].values()]))
    refusals.push(...refuse(states[0].node, values.faultsIn(value)));
  return { refusals, machines: values.machines };
}
