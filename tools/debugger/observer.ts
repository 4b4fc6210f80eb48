// Follows every actor through XState's inspection events, and explains each step: what one
// actor did with one event.
import type {
  AnyActorRef,
  AnyEventObject,
  AnyMachineSnapshot,
  AnyStateMachine,
  InspectionEvent,
} from 'xstate';
import { machineOf, snapshotOf } from './actor-tree.ts';
import type { Charts } from './charts.ts';
import { PlainActor } from './plain-actor.ts';
import { Pool } from './pool.ts';
import type { Explanation } from './protocol.ts';
import { Roster } from './roster.ts';
import { Trace, traced, tracing } from './trace.ts';
import { copyIfAny, payloadOf } from './values.ts';
import { stateOf, Watched } from './watched.ts';

export interface Step {
  actor: string;
  explanation: Explanation;
  /** Copies of the actor's context. */
  before: unknown;
  after: unknown;
}

export interface Recorder {
  /** The latest step has had its effects, and the next has had none yet. */
  between(): void;
  step(step: Step): void;
}

/** Where an error began. */
export interface Blame {
  actor: string;
  machine: string;
  state: string;
  /** Such as `the action draw`. */
  what?: string;
  /** The error as the user's code threw it. */
  cause: unknown;
}

const MOST_EVENTS_AT_ONCE = 10_000;

const isOwn = ({ type }: AnyEventObject): boolean => type.startsWith('xstate.');

export class Observer {
  /** How many steps there have been. */
  steps = 0;
  /** The latest boot's root actor. */
  root: AnyActorRef | undefined;
  readonly roster = new Roster(() => this.now());
  #recorder: Recorder | undefined;
  #actors = 0;
  #plainActors = 0;
  #burst = { ms: 0, events: 0 };
  #culprit: { error: unknown; blame: Blame } | undefined;
  readonly #watched = new WeakMap<AnyActorRef, Watched>();
  /** The events of a background actor's that only keep time. */
  readonly #ticks = new WeakSet<AnyEventObject>();
  readonly #plain = new WeakMap<object, PlainActor>();
  /** Who sent each of the events by which XState tells a parent of its child. */
  readonly #senders = new WeakMap<AnyEventObject, Watched | PlainActor | undefined>();
  readonly #explanations = new Pool<Explanation>();

  constructor(
    private readonly now: () => number,
    private readonly charts: Charts,
  ) {}

  /** Until this is called, steps are only counted, which is much quicker. */
  record(recorder: Recorder): void {
    this.#recorder = recorder;
    this.roster.record();
  }

  blameFor(error: unknown): Blame | undefined {
    return this.#culprit && this.#culprit.error === error ? this.#culprit.blame : undefined;
  }

  /** A power cut stops no actor. */
  forgetActors(): void {
    this.root = this.#culprit = undefined;
    this.#burst.events = 0;
    this.roster.clear();
  }

  note(inspection: InspectionEvent): void {
    const actor = inspection.actorRef as AnyActorRef;
    if (inspection.type === '@xstate.actor') {
      // A board can restart by itself, as when its watchdog bites.
      if (!actor._parent) this.forgetActors();
      return this.#watch(actor);
    }
    const watched = this.#watched.get(actor);
    if (!watched) return this.#notePlain(inspection);
    if (inspection.type === '@xstate.event') {
      const { event, sourceRef } = inspection;
      if (event.type === 'tick' && this.#isBackground(sourceRef)) this.#ticks.add(event);
      if (event.type === 'xstate.init') this.#start(watched, event);
      else if (sourceRef && isOwn(event)) this.#hearChild(watched, sourceRef as AnyActorRef, event);
    } else if (inspection.type === '@xstate.action') {
      // An actor's first actions are put off until it starts, which is after their probes.
      const { type } = inspection.action;
      if (watched.trace.isPutOff && !type.startsWith('xstate.')) {
        watched.trace.doing = { what: `the action ${type}`, state: stateOf(watched.snapshot) };
      }
    } else if (inspection.type === '@xstate.snapshot') {
      const { status, error } = actor.getSnapshot() as AnyMachineSnapshot;
      if (status === 'error') this.#blame(watched, error);
      watched.settle(this.now());
      // By the next view, a timer that is due at this instant may have been taken off the list.
      if (this.#recorder) watched.view(this.now());
      this.roster.changed(watched);
    }
  }

  #isBackground(actor: unknown): boolean {
    return !!this.#watched.get(actor as AnyActorRef)?.snapshot?.hasTag('background');
  }

  #notePlain(inspection: InspectionEvent): void {
    const plain = this.#plain.get(inspection.actorRef);
    if (!plain) return;
    if (inspection.type === '@xstate.event' && inspection.event.type === 'xstate.init') {
      plain.input = copyIfAny(inspection.event.input);
      this.roster.add(plain);
    }
    this.roster.changed(plain);
  }

  /** XState tells of a new actor before it first uses its logic. */
  #watch(actor: AnyActorRef): void {
    const machine = machineOf(actor);
    const parent = actor._parent && this.#watched.get(actor._parent);
    if (!machine)
      return void this.#plain.set(actor, new PlainActor(actor, ++this.#plainActors, parent));
    const name = this.charts.add(
      machine,
      parent && !/^x:|^\d+\./.test(actor.id) ? actor.id : undefined,
    );
    const watched = new Watched(actor, ++this.#actors, name, parent);
    this.#watched.set(actor, watched);
    if (!actor._parent) this.root = actor;

    const copy = traced(machine);
    const hooks: Pick<AnyStateMachine, 'getInitialSnapshot' | 'transition'> = {
      getInitialSnapshot: (scope, input) =>
        tracing(watched.trace, () => copy.getInitialSnapshot(scope, input)),
      transition: (snapshot, event: AnyEventObject, scope) =>
        this.#transition(watched, event, () => copy.transition(snapshot, event, scope)),
    };
    Object.assign(actor, { logic: Object.assign(Object.create(copy) as object, hooks) });
  }

  #start(watched: Watched, event: AnyEventObject): void {
    this.#recorder?.between();
    this.roster.add(watched);
    watched.input = copyIfAny(event.input);
    watched.snapshot = snapshotOf(watched.actor);
    if (this.#recorder) watched.copyContext();
    this.#step(watched, event, watched.snapshot);
    watched.trace.isPutOff = true;
  }

  #transition(
    watched: Watched,
    event: AnyEventObject,
    work: () => AnyMachineSnapshot,
  ): AnyMachineSnapshot {
    this.#recorder?.between();
    const { steps } = this;
    let next = watched.snapshot;
    try {
      watched.trace = new Trace();
      this.#countEvent();
      return (next = tracing(watched.trace, work));
    } catch (error) {
      next = { ...next, status: 'error', error } as AnyMachineSnapshot;
      throw error;
    } finally {
      // An action has sent another actor an event, which that one took at once.
      if (this.steps !== steps) this.#recorder?.between();
      this.#step(watched, event, next);
    }
  }

  /** Actors that answer each other for ever, or delays of 0 that go round, would hang the host. */
  #countEvent(): void {
    const ms = this.now();
    if (ms !== this.#burst.ms) this.#burst = { ms, events: 0 };
    if (++this.#burst.events !== MOST_EVENTS_AT_ONCE) return;
    throw new Error(
      `${MOST_EVENTS_AT_ONCE} events came with no time between them, so they may never end.`,
    );
  }

  #step(watched: Watched, event: AnyEventObject, snapshot: AnyMachineSnapshot): void {
    const { trace, context: before, snapshot: earlier } = watched;
    watched.snapshot = snapshot;
    if (snapshot.status === 'error') this.#blame(watched, snapshot.error);
    const hasActed = trace.taken.length || trace.entered.length || snapshot.status === 'error';
    // What comes from outside is worth a line even if it is ignored, as is the end of a promise.
    const sender = this.#senders.get(event);
    const isEnd = sender instanceof PlainActor && !event.type.startsWith('xstate.snapshot.');
    const hasTried = trace.guards.length || trace.forbidden.length;
    const isNews = hasActed || hasTried || isEnd || (!isOwn(event) && !watched.parent);
    if (isNews) {
      this.steps++;
      const explanation = this.#recorder && this.#explain(watched, event, earlier);
      watched.light(this.now(), explanation ?? trace);
      if (explanation) {
        watched.copyContext();
        this.#recorder!.step({ actor: watched.id, explanation, before, after: watched.context });
      }
    }
    this.roster.changed(watched);
  }

  #explain(watched: Watched, event: AnyEventObject, earlier: AnyMachineSnapshot): Explanation {
    const { trace, snapshot, machine, spawnedAs } = watched;
    const { guards, actions, taken, refused, entered, forbidden } = trace;
    const { type } = event;
    const state = stateOf(snapshot);
    const hasFailed = snapshot.status === 'error';
    const isBeat = trace.beats > 0 && trace.beats === taken.length;
    const explanation: Explanation = {
      ...{ machine, spawnedAs, event: type, guards, actions, taken, refused, entered, state },
      forbidden,
      payload: payloadOf(event),
      child: this.#senders.get(event)?.title,
      outcome: hasFailed ? 'failed' : taken.length || entered.length ? 'taken' : 'ignored',
      // A tick that ends in a crash, or a beat that sets off another transition, is news.
      isTick: !hasFailed && (isBeat || this.#ticks.has(event)) && state === stateOf(earlier),
    };
    return this.#explanations.share(JSON.stringify(explanation), explanation);
  }

  /** An error goes up from actor to actor, and the first is to blame. */
  #blame(watched: Watched, error: unknown, what?: string): void {
    if (this.blameFor(error)) return;
    const { id: actor, machine, snapshot, trace } = watched;
    const doing = what ? undefined : trace.doing;
    const state = doing?.state || stateOf(snapshot);
    const cause = (what ? undefined : trace.cause) ?? error;
    this.#culprit = { error, blame: { actor, machine, state, what: what ?? doing?.what, cause } };
  }

  /** This comes before the child's own last snapshot, which one that throws never reports. */
  #hearChild(parent: Watched, child: AnyActorRef, event: AnyEventObject): void {
    if (child._parent !== parent.actor || !event.type.endsWith(`.${child.id}`)) return;
    const sender = this.#watched.get(child) ?? this.#plain.get(child);
    this.#senders.set(event, sender);
    if (sender instanceof PlainActor) this.roster.changed(sender);
    if (!sender || !event.type.startsWith('xstate.error.')) return;
    if (sender instanceof Watched) this.#blame(sender, event.error);
    else this.#blame(parent, event.error, `the actor ${sender.name}`);
  }
}
