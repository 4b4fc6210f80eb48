// What the debugger keeps about one machine's actor, and how the page sees it.
import type {
  AnyActorRef,
  AnyMachineSnapshot,
  AnyStateMachine,
  AnyStateNode,
  StateValue,
} from 'xstate';
import { givenIdOf, invokerOf } from './actor-kinds.ts';
import { snapshotOf } from './actor-tree.ts';
import type { ActorView } from './protocol.ts';
import { Trace } from './trace.ts';
import { copyIfAny, copyOf, copyOfError } from './values.ts';

type Configuration = Pick<ActorView, 'state' | 'active' | 'accepts' | 'isBackground'>;

type SystemSnapshot = ReturnType<AnyActorRef['system']['getSnapshot']>;

const NONE: never[] = [];

function describe(value: StateValue): string {
  if (typeof value === 'string') return value;
  const paths = Object.entries(value).map(([key, inner = {}]) =>
    [key, describe(inner)].filter(Boolean).join('.'),
  );
  return paths.length > 1 ? `(${paths.join(', ')})` : paths.join();
}

export const stateOf = (snapshot?: AnyMachineSnapshot): string =>
  describe((snapshot?.value as StateValue | undefined) ?? {});

/** A run has a great many views, and they share these. */
const configurations = new WeakMap<AnyStateMachine, Map<string, Configuration>>();

function configurationOf(snapshot: AnyMachineSnapshot): Configuration {
  const { machine } = snapshot;
  if (!configurations.has(machine)) configurations.set(machine, new Map());
  const known = configurations.get(machine)!;
  const state = stateOf(snapshot);
  if (!known.has(state)) {
    const nodes: AnyStateNode[] = snapshot._nodes;
    const events = new Set(nodes.flatMap((node) => [...node.transitions.keys()]));
    known.set(state, {
      state,
      active: nodes.map(({ id }) => id),
      accepts: [...events].filter((event) => !event.startsWith('xstate.')),
      isBackground: snapshot.hasTag('background'),
    });
  }
  return known.get(state)!;
}

export class Watched {
  /** Its latest trace, or the one under way. */
  trace = new Trace();
  /** As of its latest step. The actor's own lags behind while that step's effects are run. */
  snapshot!: AnyMachineSnapshot;
  /** A copy of the context, kept up to date only while the run keeps a history. */
  context: unknown;
  input: unknown;
  readonly id: string;
  readonly spawnedAs: string | undefined;
  #instant = { ms: -1, taken: NONE as string[], refused: NONE as string[] };
  #view: ActorView | undefined;
  readonly #dueTimes = new WeakMap<object, number>();

  constructor(
    readonly actor: AnyActorRef,
    count: number,
    readonly machine: string,
    readonly parent: Watched | undefined,
  ) {
    // Counted, so that a replay gives each actor the id that it had before.
    this.id = `${machine}-${count}`;
    if (parent && !invokerOf(actor)) this.spawnedAs = givenIdOf(actor) ?? `#${count}`;
  }

  /** What its parent's log calls it. */
  get title(): string {
    return givenIdOf(this.actor) ?? [this.machine, this.spawnedAs].filter(Boolean).join(' ');
  }

  get isRunning(): boolean {
    return this.snapshot.status === 'active' && snapshotOf(this.actor).status === 'active';
  }

  copyContext(): void {
    this.context = copyOf(this.snapshot.context, this.context);
    this.#view = undefined;
  }

  /** Steps at one instant are lit together. */
  light(ms: number, { taken, refused }: Pick<ActorView, 'taken' | 'refused'>): void {
    const earlier = this.#instant;
    this.#instant =
      ms === earlier.ms
        ? {
            ms,
            taken: [...new Set([...earlier.taken, ...taken])],
            refused: [...new Set([...earlier.refused, ...refused])],
          }
        : { ms, taken, refused };
    this.#view = undefined;
  }

  /** XState stamps its timers with the wall clock, so they are stamped here while they are new. */
  timers(now: number): ActorView['timers'] {
    const timers: ActorView['timers'] = [];
    // `getSnapshot` would copy them all, at every step of a replay.
    const { _snapshot } = this.actor.system as unknown as { _snapshot: SystemSnapshot };
    for (const timer of Object.values(_snapshot._scheduledEvents)) {
      if (timer.source !== this.actor) continue;
      if (!this.#dueTimes.has(timer)) this.#dueTimes.set(timer, now + timer.delay);
      timers.push({ event: timer.event.type, dueMs: this.#dueTimes.get(timer)! });
    }
    return timers.length ? timers.slice() : NONE;
  }

  /** Its effects have run. Any view taken among them gets the timers that they went on to set. */
  settle(now: number): void {
    const timers = this.timers(now);
    if (this.#view && this.isRunning) this.#view.timers = timers;
    else this.#view = undefined;
  }

  /** The same object for as long as nothing changes. */
  view(now: number): ActorView {
    if (this.#view) return this.#view;
    const { snapshot } = this;
    const { state, active, accepts, isBackground } = configurationOf(snapshot);
    const { status, error } = snapshot.status === 'active' ? snapshotOf(this.actor) : snapshot;
    const isRunning = status === 'active';
    return (this.#view = {
      id: this.id,
      parent: this.parent?.id,
      machine: this.machine,
      isBackground,
      spawnedAs: this.spawnedAs,
      status,
      state,
      context: this.context,
      input: this.input,
      output: copyIfAny(snapshot.output),
      error: status === 'error' ? copyOfError(error) : undefined,
      active,
      accepts: isRunning ? accepts : NONE,
      taken: this.#instant.taken,
      refused: this.#instant.refused,
      timers: isRunning ? this.timers(now) : NONE,
    });
  }
}
