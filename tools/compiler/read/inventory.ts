// All that one machine is made of, state by state.
import { StateMachine, type AnyStateMachine } from 'xstate';
import { statesOf, transitionsOf } from '../../chart/model.ts';
import { contentsOf, isObject } from './state.ts';
import type { Loaded } from './load.ts';
import {
  delayOf,
  readActions,
  readGuard,
  readInvocations,
  SAME_EVENT,
  type Action,
  type Guard,
  type Invocation,
  type Node,
} from './model.ts';

export interface StateInventory {
  node: Node;
  actions: Action[];
  /** Those that `and`, `or` and `not` combine are listed too. */
  guards: Guard[];
  invocations: Invocation[];
  /** The values and functions of all the above, and the state's own, that go to the device. */
  values: unknown[];
}

export const isDynamic = (states: StateInventory[]): boolean =>
  states.some(({ actions }) => actions.some(({ kind }) => kind === 'dynamic'));

const guardsIn = (guard: Guard): Guard[] => [
  guard,
  ...('guards' in guard ? guard.guards.flatMap(guardsIn) : []),
];

const valuesOf = (machine: AnyStateMachine, action: Action): unknown[] =>
  Object.entries(action).flatMap(([field, value]: [string, unknown]) => {
    if (field === 'assignment' && typeof value !== 'function')
      return Object.values(value as object) as unknown[];
    return value === SAME_EVENT ? [] : [field === 'delay' ? delayOf(machine, value) : value];
  });

function inventoryOf(loaded: Loaded, node: Node): StateInventory {
  const { machine } = node;
  // A `route` is refused by name, and not for the guard that XState makes of it.
  const transitions = transitionsOf(node).filter(({ eventType }) => eventType !== 'xstate.route');
  const lists = [node.entry, node.exit, ...[node.initial, ...transitions].map((it) => it.actions)];
  const actions = readActions(loaded, node, lists.flat());
  const guards = transitions.flatMap(({ guard }) =>
    guard ? guardsIn(readGuard(machine, guard)) : [],
  );
  const invocations = readInvocations(node);
  const values: unknown[] = [
    node.output,
    node.parent ? undefined : machine.config.context,
    ...actions.flatMap((action) => valuesOf(machine, action)),
    ...guards.flatMap((guard) => (guard.kind === 'test' ? [guard.run, guard.params] : [])),
    ...invocations.flatMap(({ logic, input }) => [logic, input]),
  ];
  return { node, actions, guards, invocations, values };
}

/** The functions in a value: itself, or those given to the creator of an action or a logic. */
export function functionsIn(loaded: Loaded, value: unknown): object[] {
  const creation = isObject(value) && loaded.creations.get(value);
  if (!creation) return typeof value === 'function' ? [value] : [];
  // A reducer's first argument is its state.
  if (creation.creator === 'fromTransition') return [];
  return creation.args.flatMap((arg) =>
    (arg && typeof arg === 'object' && !('config' in arg) ? Object.values(arg) : [arg]).flatMap(
      (part) => functionsIn(loaded, part),
    ),
  );
}

/** The machines that the program defines, and all that those can reach, each with its states. */
export function machinesIn(loaded: Loaded): Map<AnyStateMachine, StateInventory[]> {
  const inventories = new Map<AnyStateMachine, StateInventory[]>();
  const found = new Set(loaded.machines.values());
  const inside = (part: object): unknown[] | undefined => {
    if (part instanceof StateMachine) return (found.add(part), []);
    return loaded.creations.get(part)?.args ?? loaded.origins.get(part)?.captured();
  };
  for (const machine of found) {
    const states = statesOf(machine.root).map((node) => inventoryOf(loaded, node));
    inventories.set(machine, states);
    contentsOf([states.map((state) => state.values), machine.implementations], inside);
  }
  return inventories;
}
