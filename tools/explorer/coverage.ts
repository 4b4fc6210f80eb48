// Counts the states and transitions that the actors really went through.
import {
  isMachineSnapshot,
  type AnyStateMachine,
  type AnyStateNode,
  type AnyTransitionDefinition,
  type InspectionEvent,
} from 'xstate';
import { effectWords, eventName } from '../chart/diagram/wording.ts';
import { statesOf, transitionId, transitionsOf } from '../chart/model.ts';

interface Covered {
  /** Such as `9/10`. */
  states: string;
  transitions: string;
  missed: string[];
}

function describe(transition: AnyTransitionDefinition): string {
  const { source, target } = transition;
  const guard = effectWords(transition).filter(({ role }) => role === 'guard');
  const label = [eventName(transition), ...guard.map(({ text }) => text)].join(' ');
  return `${source.id}: ${label} → ${target?.[0].key ?? 'stays'}`;
}

export class Coverage {
  readonly #states = new Set<string>();
  readonly #transitions = new Set<string>();

  note(inspection: InspectionEvent): void {
    if ('snapshot' in inspection && isMachineSnapshot(inspection.snapshot)) {
      for (const { id } of inspection.snapshot._nodes as AnyStateNode[]) this.#states.add(id);
    }
    if (inspection.type !== '@xstate.microstep') return;
    for (const transition of inspection._transitions) {
      // A state that is left at once shows only as a source.
      this.#states.add(transition.source.id);
      this.#transitions.add(transitionId(transition));
    }
  }

  of(machine: AnyStateMachine): Covered {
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

  table(machines: AnyStateMachine[]): string {
    const row = (id: string, { states, transitions }: Omit<Covered, 'missed'>): string =>
      `${id.padEnd(16)}${states.padStart(8)}${transitions.padStart(13)}\n`;
    const rows = machines.map((machine) => row(machine.id, this.of(machine)));
    return row('machine', { states: 'states', transitions: 'transitions' }) + rows.join('');
  }
}
