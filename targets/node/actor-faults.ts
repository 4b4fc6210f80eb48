// Makes a machine's children fail, hang or give a result, under real XState.
import {
  fromPromise,
  type AnyActorLogic,
  type AnyActorRef,
  type AnyStateMachine,
  type InspectionEvent,
} from 'xstate';
import { machinesUnder, statesOf } from '../../tools/chart/model.ts';
import { InjectedFault } from '../../tools/errors/injected-fault.ts';
import { printable, quote } from '../../tools/errors/printable.ts';
import { Mistake } from './parts/words.ts';

export type ActorFault = 'fail' | 'hang';

/** What XState's types hide of an actor. */
export type Child = AnyActorRef & { logic: AnyActorLogic };

/** An actor that a chart can start, by one of its names. */
type Known = [name: string, logic: unknown];

export const ERROR_OF = 'xstate.error.actor.';
const STOP = { type: 'xstate.stop' };
const RESOLVE = 'xstate.promise.resolve';
const MOST_LISTED = 12;

/** XState gives its kinds of logic no mark, but each kind has its own code. */
const PROMISE_CODE = String(fromPromise(() => Promise.resolve()).transition);
export const isPromise = (logic: unknown): boolean =>
  String((logic as AnyActorLogic | undefined)?.transition) === PROMISE_CODE;

const namesOf = ({ id, src }: AnyActorRef): string[] =>
  typeof src === 'string' ? [src, id] : [id];

export function logicOf(machine: AnyStateMachine, src: unknown): unknown {
  if (typeof src !== 'string') return src;
  const [, index, id] = /^xstate\.invoke\.(\d+)\.(.*)/s.exec(src) ?? [];
  if (!id) return (machine.implementations.actors as Record<string, unknown>)[src];
  return [machine.getStateNodeById(id).config.invoke].flat()[+index]?.src;
}

const knownIn = (root: AnyStateMachine): Known[] =>
  machinesUnder(root).flatMap((machine): Known[] => {
    const states = statesOf(machine.root);
    const handled = states.flatMap(({ transitions }) => [...transitions.keys()]);
    return [
      ...Object.entries(machine.implementations.actors),
      ...states
        .flatMap(({ invoke }) => invoke)
        .map(({ id, src }): Known => [id, logicOf(machine, src)]),
      ...handled
        .filter((type) => type.startsWith(ERROR_OF) && !type.endsWith('*'))
        .map((type): Known => [type.slice(ERROR_OF.length), undefined]),
    ];
  });

/** The logic is shared with other actors, so this one gets a variant of its own. */
function override(actor: Child, methods: Partial<AnyActorLogic>): void {
  actor.logic = Object.assign(Object.create(actor.logic) as AnyActorLogic, methods);
}

const errorFor = (name: string): Error =>
  new InjectedFault(`The actor ${printable(name)} failed, as the scenario asked.`);

export class ActorFaults {
  /** What awaits the next starts of each name. It holds through power cycles. */
  readonly armed = new Map<string, ActorFault[]>();
  /** The result for the next start of each name. It too holds through power cycles. */
  readonly results = new Map<string, unknown>();
  /** The promises of this boot that were made to hang, with the names that the steps gave. */
  readonly hung = new Map<Child, string>();
  /** The latest child of each name to start. */
  readonly started = new Map<string, Child>();
  #children: Child[] = [];

  constructor(private readonly machine: () => AnyStateMachine) {}

  get running(): Child[] {
    return (this.#children = this.#children.filter(
      (child) => (child.getSnapshot() as { status: string }).status === 'active',
    ));
  }

  hear(event: InspectionEvent): void {
    // This comes just before the logic is started.
    if (event.type !== '@xstate.event' || event.event.type !== 'xstate.init') return;
    const actor = event.actorRef as Child;
    if (!actor._parent) return;
    this.running.push(actor);
    const names = namesOf(actor);
    // XState's own ids count the actors of the whole process, so no replay would find one.
    if (names[0] !== actor.sessionId) this.started.set(names[0], actor);
    const name = names.find((each) => this.armed.has(each));
    if (name !== undefined) this.#strikeAtStart(actor, name);
    else if (this.results.size) this.#resolveAtStart(actor);
  }

  /** A power cut drops the actors without stopping them. */
  forgetActors(): void {
    this.#children = [];
    this.hung.clear();
  }

  /** Strikes the oldest that is running, if one is, and then the next to start: `count` in all. */
  inject(fault: ActorFault, name: string, count: number): void {
    const named = this.running.filter((child) => namesOf(child).includes(name));
    const logics = named.length ? named.map(({ logic }) => logic) : this.#logicsNamed(name);
    if (fault === 'hang' && logics.some(Boolean) && !logics.some(isPromise))
      throw new Mistake(`only a promise can hang, and ${quote(name)} is none.`);
    const actor = named.find((child) => fault === 'fail' || !this.hung.has(child));
    const later = Array<ActorFault>(count - (actor ? 1 : 0)).fill(fault);
    if (later.length) this.armed.set(name, [...(this.armed.get(name) ?? []), ...later]);
    if (actor) this.#strike(fault, actor, name);
  }

  isPending(name: string): boolean {
    return !!this.#pending(name);
  }

  /** Settles the oldest that is running, or else the next to start, whose own code is then not run. */
  resolve(name: string, result: unknown): void {
    const actor = this.#pending(name);
    if (actor) return actor.send({ type: RESOLVE, data: result });
    const logics = this.#logicsNamed(name);
    if (logics.some(Boolean) && !logics.some(isPromise))
      throw new Mistake(`only a promise can be resolved, and ${quote(name)} is none.`);
    this.results.set(name, result);
  }

  #pending(name: string): Child | undefined {
    return this.running.find(
      (child) => namesOf(child).includes(name) && isPromise(child.logic) && !this.hung.has(child),
    );
  }

  #resolveAtStart(actor: Child): void {
    const name = namesOf(actor).find((each) => this.results.has(each));
    if (name === undefined || !isPromise(actor.logic)) return;
    const result = this.results.get(name);
    this.results.delete(name);
    override(
      actor,
      fromPromise(() => Promise.resolve(result)),
    );
  }

  #logicsNamed(name: string): unknown[] {
    const known = [
      ...knownIn(this.machine()),
      ...[...this.started].map(([key, { logic }]): Known => [key, logic]),
    ];
    const logics = known.filter(([each]) => each === name).map(([, logic]) => logic);
    if (logics.length) return logics;
    const names = [...new Set(known.map(([each]) => printable(each)))].slice(0, MOST_LISTED);
    throw new Mistake(
      `there is no actor named ${quote(name)}. ` +
        (names.length ? `Give one of: ${names.join(', ')}.` : 'The machine starts none.'),
    );
  }

  #strikeAtStart(actor: Child, name: string): void {
    const faults = this.armed.get(name)!;
    if (faults[0] === 'hang' && !isPromise(actor.logic)) return;
    const fault = faults.shift();
    if (!faults.length) this.armed.delete(name);
    if (fault === 'hang') this.hung.set(actor, name);
    override(actor, {
      start() {
        if (fault === 'fail') throw errorFor(name);
      },
    });
  }

  #strike(fault: ActorFault, actor: Child, name: string): void {
    const { logic } = actor;
    if (fault === 'hang') this.hung.set(actor, name);
    override(actor, {
      transition(snapshot: object, event: { type: string }, scope): unknown {
        if (event.type !== STOP.type) return snapshot;
        // It is stopped first, so that no timer or child of its own outlives it.
        const stopped = logic.transition(snapshot, event, scope) as object;
        return fault === 'hang' ? stopped : { ...stopped, status: 'error', error: errorFor(name) };
      },
    });
    if (fault === 'fail') actor.send(STOP);
  }
}
