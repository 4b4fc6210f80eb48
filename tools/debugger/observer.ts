// Listens to XState's inspection events, and keeps what snapshots leave out: the log, the
// transitions that each actor took last, and when its timers fall due.
import type {
  AnyActorRef,
  AnyMachineSnapshot,
  AnyStateNode,
  AnyTransitionDefinition,
  InspectionEvent,
  StateValue,
} from 'xstate';
import { transitionsOf } from '../chart/model.ts';
import { machineOf } from './actor-tree.ts';
import type { LogEntry } from './protocol.ts';

export const LONGEST_LOG = 500;

interface History {
  id: string;
  hasStarted: boolean;
  taken: AnyTransitionDefinition[];
  state: string;
  /** The entry of a step that is under way, which eventless transitions may yet extend. */
  entry?: LogEntry;
}

interface Timer {
  event: string;
  dueMs: number;
}

function describe(value: StateValue): string {
  if (typeof value === 'string') return value;
  const paths = Object.entries(value).map(([key, inner = {}]) =>
    [key, describe(inner)].filter(Boolean).join('.'),
  );
  return paths.length > 1 ? `(${paths.join(', ')})` : paths.join();
}

const isDelayed = ({ eventType }: AnyTransitionDefinition): boolean =>
  (eventType as string).startsWith('xstate.after.');

/** Whether delays alone lead back to where this transition starts. */
function repeatsByItself(transition: AnyTransitionDefinition): boolean {
  if (!isDelayed(transition)) return false;
  const reached = new Set<AnyStateNode>(transition.target);
  for (const state of reached) {
    for (const { target = [] } of transitionsOf(state).filter(isDelayed)) {
      for (const next of target) reached.add(next);
    }
  }
  return reached.has(transition.source);
}

export class Observer {
  /** The latest entries, oldest first. */
  readonly log: LogEntry[] = [];
  /** How many entries there have ever been. */
  steps = 0;
  /** Rises whenever an actor may have changed. */
  version = 0;
  readonly #now: () => number;
  readonly #histories = new WeakMap<AnyActorRef, History>();
  readonly #dueTimes = new WeakMap<object, number>();
  #actors = 0;

  constructor(now: () => number) {
    this.#now = now;
  }

  note(inspection: InspectionEvent): void {
    const actor = inspection.actorRef as AnyActorRef;
    if (!machineOf(actor)) return;
    if (inspection.type === '@xstate.microstep' && inspection._transitions.length) {
      const value = (inspection.snapshot as AnyMachineSnapshot).value as StateValue;
      this.#noteStep(actor, inspection.event.type, value, inspection._transitions);
    } else if (inspection.type === '@xstate.snapshot') {
      const history = this.historyOf(actor);
      const value = (inspection.snapshot as AnyMachineSnapshot).value as StateValue;
      if (!history.hasStarted) this.#noteStep(actor, inspection.event.type, value, []);
      history.entry = undefined;
      // XState stamps its timers with the wall clock, so they are stamped here while they are new.
      this.timersOf(actor);
      this.version++;
    }
  }

  historyOf(actor: AnyActorRef): History {
    let history = this.#histories.get(actor);
    if (!history) {
      // Counted, so that a replay gives each actor the id that it had before.
      history = {
        id: `${machineOf(actor)?.id}-${++this.#actors}`,
        hasStarted: false,
        taken: [],
        state: '',
      };
      this.#histories.set(actor, history);
    }
    return history;
  }

  timersOf(actor: AnyActorRef): Timer[] {
    return Object.values(actor.system.getSnapshot()._scheduledEvents)
      .filter(({ source }) => source === actor)
      .map((timer) => {
        const dueMs = this.#dueTimes.get(timer) ?? this.#now() + timer.delay;
        this.#dueTimes.set(timer, dueMs);
        return { event: timer.event.type, dueMs };
      });
  }

  #noteStep(
    actor: AnyActorRef,
    event: string,
    value: StateValue,
    transitions: AnyTransitionDefinition[],
  ): void {
    const history = this.historyOf(actor);
    const state = describe(value);
    if (!history.entry) {
      const machine = machineOf(actor)!.id;
      history.entry = { index: this.steps++, ms: this.#now(), machine, event, state, isTick: true };
      history.hasStarted = true;
      history.taken = [];
      if (this.log.push(history.entry) > LONGEST_LOG) this.log.shift();
    }
    // A tick that ends in a crash is news, and stays in view.
    history.entry.isTick &&=
      event === 'tick' ? state === history.state : transitions.some(repeatsByItself);
    history.entry.state = history.state = state;
    history.taken.push(...transitions);
  }
}
