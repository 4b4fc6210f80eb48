// What XState holds of one boot: its actors, its timers, and all that the program has handed to it.
import {
  createMachine,
  StateMachine,
  StateNode,
  type AnyActorRef,
  type AnyStateNode,
} from 'xstate';
import { words } from '../../../tools/text/words.ts';
import type { Notes } from './notes.ts';

type Callback = (...given: unknown[]) => unknown;
type Fields = Record<string, unknown>;

/** What each gives depends only on its arguments. */
const MAKERS = words(`and assertEvent assign cancel createMachine emit enqueueActions forwardTo
  fromCallback fromPromise fromTransition log matchesState not or raise sendParent sendTo setup
  spawnChild stateIn stop stopChild`);

const BARE_MACHINE = createMachine({});
const BARE_SNAPSHOT = BARE_MACHINE.resolveState({ value: {} }) as unknown as Fields;
/** The fields that never change, or that follow from others. */
const OF_MACHINE = Object.keys(BARE_MACHINE);
const OF_SNAPSHOT = Object.keys(BARE_SNAPSHOT).filter(
  (key) => typeof BARE_SNAPSHOT[key] === 'function',
);

const fieldsOf = (value: object, leftOut: string[]): unknown[] =>
  Object.entries(value).flatMap(([key, field]) =>
    leftOut.includes(key) ? [] : [key, field as unknown],
  );

/** What XState's types hide of an actor. */
interface Inner extends AnyActorRef {
  systemId?: string;
  observers: Set<unknown>;
  eventListeners: Map<string, Set<unknown>>;
  _syncSnapshot?: boolean;
  _processingStatus: number;
}

export class Actors {
  #all: AnyActorRef[] = [];
  /** The listeners and the clean-up of each callback actor. */
  readonly #callbacks = new WeakMap<object, unknown[]>();

  constructor(private readonly notes: Notes) {}

  /** One that its parent has dropped may still be running. */
  get running(): AnyActorRef[] {
    return (this.#all = this.#all.filter(
      (actor) => (actor.getSnapshot() as Fields).status === 'active',
    ));
  }

  /** Call it as each actor is made. */
  meet(actor: AnyActorRef): void {
    const { notes } = this;
    const { system } = actor;
    this.#all.push(notes.standFor(actor, () => this.#partsOfActor(actor as Inner)));
    if (actor._parent) {
      if (actor.id === actor.sessionId) notes.doubt('an actor is spawned with no `id`');
      return;
    }
    notes.standFor(system, () => ['system', system.getAll()]);
    const schedule = system.scheduler.schedule.bind(system.scheduler);
    const pending = (): unknown[] => Object.values(system.getSnapshot()._scheduledEvents);
    system.scheduler.schedule = (source, target, event, delay, id): void => {
      const before = pending();
      schedule(source, target, event, delay, id);
      // A later one with the same id takes its entry, and then it cannot be cancelled.
      const entry = pending().find((each) => !before.includes(each));
      notes.nameLastTimer(() => [source, target, event, id, pending().includes(entry)]);
    };
  }

  /** The same exports, which note what they are given. */
  watched(xstate: Fields): Fields {
    const { notes } = this;
    const exports: Fields = {};
    for (const name of Object.keys(xstate)) {
      const maker = MAKERS.includes(name) && this.#noting(name, xstate[name] as Callback);
      const get = (): unknown => {
        if (maker) return maker;
        notes.doubt(`the code uses \`${name}\`, which a proof cannot follow`);
        return xstate[name];
      };
      Object.defineProperty(exports, name, { get, enumerable: true });
    }
    return notes.standFor(exports, () => ['xstate']);
  }

  /** Undefined for all but XState's machines, states and snapshots. */
  partsOf(value: object): unknown[] | undefined {
    if (value instanceof StateMachine)
      return ['machine', value.config, value.implementations, ...fieldsOf(value, OF_MACHINE)];
    if (value instanceof StateNode) return ['state', value.machine, (value as AnyStateNode).order];
    const isSnapshot =
      Object.keys(value).includes('matches') && (value as Fields).matches === BARE_SNAPSHOT.matches;
    return isSnapshot ? ['snapshot', ...fieldsOf(value, OF_SNAPSHOT)] : undefined;
  }

  #partsOfActor(actor: Inner): unknown[] {
    const { id, src, systemId, _parent: parent, _syncSnapshot: isHeard } = actor;
    const listeners = [...actor.eventListeners.values()].reduce((sum, { size }) => sum + size, 0);
    // The device itself listens to the root, for its errors and for what it emits.
    if (actor.observers.size > +(!parent || !!isHeard) || listeners > +!parent)
      this.notes.doubt('the code subscribes to an actor');
    const own: unknown[] = [
      parent && id,
      actor._processingStatus,
      src,
      systemId,
      parent,
      isHeard,
      this.#callbacks.get(actor),
    ];
    return ['actor', ...own, actor.getSnapshot() as unknown];
  }

  #noting(name: string, make: Callback, holder?: object): Callback {
    const { notes } = this;
    const noting = (...given: unknown[]): unknown => {
      const passed = name === 'fromCallback' ? [this.#callback(given[0] as Callback)] : given;
      const made = make.apply(holder, passed);
      const isNew = Object(made) === made && !given.includes(made);
      if (!isNew || made instanceof StateMachine) return made;
      if (name !== 'setup' && name !== 'extend')
        return notes.standFor(made as object, () => [name, ...given]);
      const kit = made as Record<string, Callback>;
      const methods = Object.keys(kit).map((key) => [key, this.#noting(key, kit[key], kit)]);
      notes.standFor(kit, () => [name, holder, ...given]);
      return Object.fromEntries(methods) as object;
    };
    return notes.standFor(noting, () => [name, holder]);
  }

  #callback(start: Callback): Callback {
    const { notes } = this;
    return (given) => {
      const tools = given as Record<'sendBack' | 'emit' | 'receive', Callback> & { self: object };
      const { self, sendBack, emit } = tools;
      const kept: unknown[] = [undefined];
      this.#callbacks.set(self, kept);
      const receive: Callback = (listener) => {
        if (!kept.includes(listener, 1)) kept.push(listener);
        return tools.receive(listener);
      };
      for (const [name, tool] of Object.entries({ sendBack, receive, emit }))
        notes.standFor(tool, () => [name, self]);
      return (kept[0] = start({ ...tools, receive }));
    };
  }
}
