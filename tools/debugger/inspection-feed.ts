// One tab's stream for Stately's inspector. It introduces each actor before anything is said of
// it, so it can start at any moment, and start again after a seek or a power cycle.
import { createInspector, type StatelyInspectionEvent } from '@statelyai/inspect';
import type {
  AnyActor,
  AnyActorRef,
  AnyEventObject,
  AnyMachineSnapshot,
  InspectionEvent,
} from 'xstate';
import { definitionOf } from '../chart/export/definition.ts';
import { contextOf, machineOf } from './actor-tree.ts';
import type { Observer } from './observer.ts';
import { plainNameOf } from './plain-actor.ts';
import { copyIfAny, copyOfError, payloadOf } from './values.ts';

/** The package's own limit of 10 turns nested states into "[Object]". */
const DEEPEST_DEFINITION = 100;
const LONGEST_BACKLOG = 2000;

const FAILURE = { type: 'xstate.error' };
/** Those by which XState tells how an actor has ended. */
const ENDING = /^xstate\.(done\.actor|error\.actor|promise)\./;

/** Any other event can carry a whole game world, so only its plain fields go out. */
const plainFieldsOf = (event: AnyEventObject): AnyEventObject => ({
  ...Object.fromEntries(Object.entries(event).filter(([, value]) => Object(value) !== value)),
  ...(ENDING.test(event.type) && (payloadOf(event) as object)),
  type: event.type,
});

type Summary = Pick<AnyMachineSnapshot, 'status'> & Record<string, unknown>;

function summaryOf(actor: AnyActorRef): Summary {
  const { status, value, context, output, error } = actor.getSnapshot() as Summary;
  const { input } = (actor as AnyActor).options;
  return {
    ...(machineOf(actor)
      ? { value, context: contextOf(actor) ?? {} }
      : { input: copyIfAny(input), context: copyIfAny(context) }),
    status,
    output: copyIfAny(output),
    error: status === 'error' ? copyOfError(error) : undefined,
  };
}

/** The package reads the machine's config, and would call any combined guard just "and". */
function withDefinition(actor: AnyActorRef): AnyActorRef {
  const machine = machineOf(actor);
  const config = machine ? definitionOf(machine) : { id: plainNameOf(actor) };
  return Object.create(actor, { logic: { value: { config } } }) as AnyActorRef;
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
    if (inspection.rootId !== this.#root?.sessionId) return;
    if (this.#backlog.length > LONGEST_BACKLOG) {
      // The tab is not keeping up. It starts anew when it does.
      this.#backlog = [];
      this.#root = undefined;
    } else if (inspection.type === '@xstate.event') {
      const sender = inspection.sourceRef as AnyActorRef | undefined;
      // An actor that throws reports no last snapshot.
      if (inspection.event.type.startsWith('xstate.error.') && this.#introduced.has(sender!))
        this.#inspector.snapshot(sender!.sessionId, summaryOf(sender!), { event: FAILURE });
      this.#introduce(actor);
      const source = sender?.sessionId;
      this.#inspector.event(actor.sessionId, plainFieldsOf(inspection.event), { source });
    } else if (inspection.type === '@xstate.snapshot') {
      this.#introduce(actor);
      this.#report(actor, summaryOf(actor), plainFieldsOf(inspection.event));
    }
  }

  /** All that is new. There is an observer only while the power is on. */
  take(observer: Observer | undefined): StatelyInspectionEvent[] {
    const root = observer?.root;
    if (root !== this.#root) {
      // A power cut stops no actor, so the inspector has to be told that they are gone.
      for (const actor of this.#introduced) {
        const summary = summaryOf(actor);
        if (summary.status === 'active') summary.status = 'stopped';
        this.#report(actor, summary, { type: 'xstate.stop' });
      }
      this.#root = root;
      for (const actor of observer?.roster.running ?? []) {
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
    // It got its name that way, but has no chart to draw.
    if (!machineOf(actor)) Object.assign(this.#backlog.at(-1)!, { definition: undefined });
  }

  #report(actor: AnyActorRef, summary: Summary, event: AnyEventObject): void {
    this.#inspector.snapshot(actor.sessionId, summary, { event });
    if (summary.status !== 'active') this.#introduced.delete(actor);
  }
}
