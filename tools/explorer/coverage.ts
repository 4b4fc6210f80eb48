// Counts the states and transitions that the actors really went through.
import { createConsole } from '../../machines/console.ts';
import { machinesUnder, statesOf, transitionId, transitionsOf } from '../chart/model.ts';
import { cartridgeOf } from '../../targets/node/setup.ts';

export const machinesOf = (setup) => machinesUnder(createConsole(cartridgeOf(setup).games));

function describe(transition) {
  const { source, eventType, guard, target } = transition;
  const condition = guard ? ` [${guard.type ?? guard}]` : '';
  return `${source.id}: ${eventType || 'always'}${condition} → ${target?.[0].key ?? 'stays'}`;
}

export class Coverage {
  #states = new Set();
  #transitions = new Set();

  /** Takes any inspection event. A state that is left at once shows only as a source. */
  note({ snapshot, _transitions: transitions = [] }) {
    for (const node of snapshot?._nodes ?? []) this.#states.add(node.id);
    for (const transition of transitions) {
      this.#states.add(transition.source.id);
      this.#transitions.add(transitionId(transition));
    }
  }

  of(machine) {
    const states = statesOf(machine.root);
    const transitions = states.flatMap(transitionsOf);
    const unseen = states.filter(({ id }) => !this.#states.has(id));
    const untaken = transitions.filter((each) => !this.#transitions.has(transitionId(each)));
    return {
      states: `${states.length - unseen.length}/${states.length}`,
      transitions: `${transitions.length - untaken.length}/${transitions.length}`,
      missed: [...unseen.map(({ id }) => `state ${id}`), ...untaken.map(describe)],
    };
  }

  table(machines) {
    const row = (id, { states, transitions }) =>
      `${id.padEnd(16)}${states.padStart(8)}${transitions.padStart(13)}\n`;
    const rows = machines.map((machine) => row(machine.id, this.of(machine)));
    return row('machine', { states: 'states', transitions: 'transitions' }) + rows.join('');
  }
}
