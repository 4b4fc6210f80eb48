// Makes a machine's children fail, hang or give a result, under real XState.
import {
  fromPromise,
  type AnyActorLogic,
  type AnyActorRef,
  type AnyStateMachine,
  type InspectionEvent,
} from 'xstate';
import { machinesUnder, statesOf } from '../../tools/chart/model.ts';
import {
  givenIdOf,
  INLINE,
  kindOfLogic,
  nameOfNext,
  namesOf,
} from '../../tools/debugger/actor-kinds.ts';
import { InjectedFault } from '../../tools/errors/injected-fault.ts';
import { printable, quote } from '../../tools/errors/printable.ts';
import { Mistake } from './parts/words.ts';

export type ActorFault = 'fail' | 'hang';

/** How an actor is to end. */
interface Outcome {
  hasFailed: boolean;
  value: unknown;
}

/** What XState's types hide of an actor. */
export type Child = AnyActorRef & { logic: AnyActorLogic };

/** An actor that a chart can start, by one of its names. */
type Known = [name: string, logic: unknown];

export const ERROR_OF = 'xstate.error.actor.';
const STOP = { type: 'xstate.stop' };
const RESOLVE = 'xstate.promise.resolve';
/** Such as `job[2]`, the second oldest of that name that is running. */
const NUMBERED = /^(.+)\[([1-9]\d*)\]$/s;
const MOST_LISTED = 12;

export const isPromise = (logic: unknown): boolean => kindOfLogic(logic) === 'promise';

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

/** It is stopped first, so that no timer or child of its own outlives it. */
function end(actor: Child, { hasFailed, value }: Outcome): void {
  const { logic } = actor;
  const ending = hasFailed ? { status: 'error', error: value } : { status: 'done', output: value };
  override(actor, {
    transition: (snapshot: object, event: { type: string }, scope): unknown =>
      event.type === STOP.type
        ? { ...logic.transition(snapshot, event, scope), ...ending }
        : snapshot,
  });
  actor.send(STOP);
}

const errorFor = (name: string): Error =>
  new InjectedFault(`The actor ${printable(name)} failed, as the scenario asked.`);

export class ActorFaults {
  /** What awaits the next starts of each name. It holds through power cycles. */
  readonly armed = new Map<string, ActorFault[]>();
  /** The outcome of the next start of each name. It too holds through power cycles. */
  readonly results = new Map<string, Outcome>();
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
    if (typeof actor.src === 'string' || actor.id !== actor.sessionId)
      this.started.set(names[0], actor);
    const name = names.find((each) => this.armed.has(each));
    if (name !== undefined) this.#strikeAtStart(actor, name);
    else if (this.results.size) this.#settleAtStart(actor);
  }

  /** A power cut drops the actors without stopping them. */
  forgetActors(): void {
    this.#children = [];
    this.hung.clear();
  }

  /** Those that are running, the oldest first. */
  named(name: string): Child[] {
    const all = (it: string): Child[] => this.running.filter((one) => namesOf(one).includes(it));
    const [, shared, place] = NUMBERED.exec(name) ?? [];
    return !shared || all(name).length ? all(name) : all(shared).slice(+place - 1, +place);
  }

  /** What a step calls this running actor, and no other. */
  nameOf(actor: AnyActorRef): string {
    const name = givenIdOf(actor) ?? nameOfNext(actor);
    const place = this.named(name).indexOf(actor as Child);
    return place || this.hung.has(actor as Child) ? `${name}[${place + 1}]` : name;
  }

  /** Strikes the oldest that is running, if one is, and then the next to start: `count` in all. */
  inject(fault: ActorFault, name: string, count: number): void {
    const named = this.named(name);
    const logics = named.length ? named.map(({ logic }) => logic) : this.#logicsNamed(name);
    if (fault === 'hang' && logics.some(Boolean) && !logics.some(isPromise))
      throw new Mistake(`only a promise can hang, and ${quote(name)} is none.`);
    const actor = named.find((child) => fault === 'fail' || !this.hung.has(child));
    if (count > 1 && actor && !namesOf(actor).includes(name))
      throw new Mistake(`${quote(name)} is one actor, so it takes no count.`);
    const later = Array<ActorFault>(count - (actor ? 1 : 0)).fill(fault);
    if (later.length) this.armed.set(name, [...(this.armed.get(name) ?? []), ...later]);
    if (actor) this.#strike(fault, actor, name);
  }

  isPending(name: string): boolean {
    return !!this.#pending(name);
  }

  /** Settles the oldest that is running, or else the next to start, whose own code is then not run. */
  settle(name: string, outcome: Outcome): void {
    const { hasFailed, value } = outcome;
    const actor = hasFailed ? this.named(name)[0] : this.#pending(name);
    if (actor && !hasFailed && isPromise(actor.logic))
      return actor.send({ type: RESOLVE, data: value });
    if (actor) return end(actor, outcome);
    const logics = this.#logicsNamed(name);
    if (!hasFailed && logics.some(Boolean) && !logics.some(isPromise))
      throw new Mistake(
        `only a promise or a running observable can be resolved, and ${quote(name)} is none.`,
      );
    this.results.set(name, outcome);
  }

  /** One that was made to hang is passed over, unless it is asked for by its number. */
  #pending(name: string): Child | undefined {
    return this.named(name).find((child) =>
      this.hung.has(child)
        ? !namesOf(child).includes(name)
        : ['promise', 'observable'].includes(kindOfLogic(child.logic)),
    );
  }

  #settleAtStart(actor: Child): void {
    const name = namesOf(actor).find((each) => this.results.has(each));
    if (name === undefined) return;
    const { hasFailed, value } = this.results.get(name)!;
    if (!hasFailed && !isPromise(actor.logic)) return;
    this.results.delete(name);
    const fail = (): never => {
      throw value;
    };
    const give = (): Promise<unknown> => Promise.resolve(value).then(hasFailed ? fail : undefined);
    override(actor, isPromise(actor.logic) ? fromPromise(give) : { start: fail });
  }

  #logicsNamed(name: string): unknown[] {
    if (name === INLINE) return [];
    const known = [
      ...knownIn(this.machine()),
      ...[...this.started].map(([key, { logic }]): Known => [key, logic]),
    ];
    const logics = known.filter(([each]) => each === name).map(([, logic]) => logic);
    if (logics.length) return logics;
    const latest = [...this.started.values()].find(({ id }) => id === name);
    if (latest) return [latest.logic];
    if (NUMBERED.test(name)) throw new Mistake(`${quote(name)} is not running.`);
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
    if (fault === 'fail') return end(actor, { hasFailed: true, value: errorFor(name) });
    this.hung.set(actor, name);
    const { logic } = actor;
    override(actor, {
      transition: (snapshot: object, event: { type: string }, scope): unknown =>
        event.type === STOP.type ? logic.transition(snapshot, event, scope) : snapshot,
    });
  }
}
