// One tab's stream for Stately's inspector. It introduces each actor before anything is said of
// it, so it can start at any moment, and start again after a seek or a power cycle.
import { createInspector, type StatelyInspectionEvent } from '@statelyai/inspect';
import type { AnyActorRef, AnyEventObject, AnyMachineSnapshot, InspectionEvent } from 'xstate';
import { definitionOf } from '../chart/export/definition.ts';
import { contextOf, machineOf, runningUnder, snapshotOf } from './actor-tree.ts';

/** The package's own limit of 10 turns nested states into "[Object]". */
const DEEPEST_DEFINITION = 100;
const LONGEST_BACKLOG = 2000;

/** An event can carry a whole game world, so only its plain fields go out. */
const plainFieldsOf = (event: AnyEventObject): AnyEventObject => ({
  ...Object.fromEntries(Object.entries(event).filter(([, value]) => Object(value) !== value)),
  type: event.type,
});

interface Summary {
  status: AnyMachineSnapshot['status'];
  value: unknown;
  context: unknown;
}

const summaryOf = (actor: AnyActorRef): Summary => ({
  status: snapshotOf(actor).status,
  value: snapshotOf(actor).value,
  context: contextOf(actor) ?? {},
});

/** The package reads the machine's config, and would call any combined guard just "and". */
function withDefinition(actor: AnyActorRef): AnyActorRef {
  const machine = machineOf(actor);
  const logic = machine && { config: definitionOf(machine) };
  return Object.create(actor, { logic: { value: logic } }) as AnyActorRef;
}

export class InspectionFeed {
  #backlog: StatelyInspectionEvent[] = [];
  #root: AnyActorRef | undefined;
  readonly #introduced = new Set<AnyActorRef>();
  readonly #inspector = createInspector(
    { send: (event) => this.#backlog.push({ ...event, rootId: this.#root?.sessionId ?? '' }) },
    { serializationDepthLimit: DEEPEST_DEFINITION },
  );

  note(inspection: InspectionEvent): void {
    const actor = inspection.actorRef as AnyActorRef;
    if (inspection.rootId !== this.#root?.sessionId || !machineOf(actor)) return;
    if (this.#backlog.length > LONGEST_BACKLOG) {
      // The tab is not keeping up. It starts anew when it does.
      this.#backlog = [];
      this.#root = undefined;
    } else if (inspection.type === '@xstate.event') {
      this.#introduce(actor);
      const source = inspection.sourceRef?.sessionId;
      this.#inspector.event(actor.sessionId, plainFieldsOf(inspection.event), { source });
    } else if (inspection.type === '@xstate.snapshot') {
      this.#introduce(actor);
      this.#report(actor, summaryOf(actor), plainFieldsOf(inspection.event));
    }
  }

  /** All that is new. `root` is the console's actor, if the power is on. */
  take(root: AnyActorRef | undefined): StatelyInspectionEvent[] {
    if (root !== this.#root) {
      // A power cut stops no actor, so the inspector has to be told that they are gone.
      for (const actor of this.#introduced) {
        this.#report(actor, { ...summaryOf(actor), status: 'stopped' }, { type: 'xstate.stop' });
      }
      this.#root = root;
      for (const actor of root ? runningUnder(root) : []) {
        this.#introduce(actor);
        this.#report(actor, summaryOf(actor), { type: 'xstate.init' });
      }
    }
    return this.#backlog.splice(0);
  }

  #introduce(actor: AnyActorRef): void {
    if (this.#introduced.has(actor)) return;
    this.#introduced.add(actor);
    // Unlike `inspect`, this names an actor by its machine: every screen's own id is "screen".
    this.#inspector.actor(withDefinition(actor), summaryOf(actor));
  }

  #report(actor: AnyActorRef, summary: Summary, event: AnyEventObject): void {
    this.#inspector.snapshot(actor.sessionId, summary, { event });
    if (summary.status !== 'active') this.#introduced.delete(actor);
  }
}
