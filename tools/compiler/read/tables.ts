// The implementations that a machine may have to look up by name as the program runs.
import type { Features } from './features.ts';
import { isDynamic, type StateInventory } from './inventory.ts';

export const TABLE_NAMES = ['actions', 'guards', 'delays', 'actors'] as const;

export type Tables = Record<(typeof TABLE_NAMES)[number], Map<string, unknown>> & {
  /** Its children may come and go in ways that only the runtime knows. */
  spawns: boolean;
  /** It may have children that it does not invoke. */
  gainsChildren: boolean;
  /** The `meta` of its states goes to the device. */
  showsMeta: boolean;
};

/** One machine, as the check and the emitter take it. */
export interface Inventory {
  states: StateInventory[];
  tables: Tables;
}

function maySpawn(states: StateInventory[], uses: Set<string>): boolean {
  const types = states.flatMap(({ actions }) =>
    actions.map((it) => it.kind === 'dynamic' && (it.action as { type?: string }).type),
  );
  return (
    uses.has('spawn') ||
    types.includes('xstate.spawnChild') ||
    (types.includes('xstate.enqueueActions') && uses.has('spawnChild'))
  );
}

export function tablesOf(states: StateInventory[], { uses, resumes, refs }: Features): Tables {
  const { machine } = states[0].node;
  const { actions, guards, delays, actors } = machine.implementations;
  const dynamic = isDynamic(states);
  const spawns = dynamic || uses.has('spawn');
  const table = (isNeeded: boolean, all: object): Map<string, unknown> =>
    new Map(isNeeded ? Object.entries(all) : []);

  const invocations = resumes && refs ? states.flatMap((state) => state.invocations) : [];
  const invoked = invocations.map(({ src, logic }) => [src, logic] as const);
  return {
    actions: table(dynamic && uses.has('enqueue'), actions),
    guards: table(dynamic && uses.has('check'), guards),
    delays: table(dynamic && uses.has('delay'), delays),
    actors: new Map([...table(spawns, actors), ...invoked]),
    spawns,
    gainsChildren: maySpawn(states, uses),
    showsMeta: uses.has('getMeta'),
  };
}
