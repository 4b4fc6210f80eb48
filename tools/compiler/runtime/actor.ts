// What a compiled chart runs on. Names start with `$` so that they cannot clash with the program's
// and can always be shortened. A property of an object that users see starts with `$$`, and keeps one
// of them. A program keeps only the functions that its charts call.
import type { Observer as XStateObserver, Subscription } from 'xstate';

export interface ChartEvent {
  type: string;
  [field: string]: unknown;
}

export type Handler = (event: ChartEvent) => void;
/** Sets up the actor, and takes its initial transition or else resumes from `saved`. */
export type Logic = (actor: Actor, init: ChartEvent, saved?: Snapshot) => void;
/** A function, then its arguments. */
export type Task = unknown[];
export type IsSame = (a: unknown, b: unknown) => boolean;
export type StateValue = string | { [key: string]: StateValue };
/** Keys start with '=', so that none is the name of one of Espruino's object methods. */
export type Table<T> = Record<string, T | undefined>;

export const CREATED = 0;
export const RUNNING = 1;
export const STOPPED = 2;

/** A state that has tags or `meta`. The root has no value. */
export type Label = [value: StateValue | null, id: string, tags: string[], meta: unknown];

export type Observer = XStateObserver<Snapshot>;
export type { Subscription };

/** A child as a persisted snapshot has it. */
export interface SavedChild extends Options {
  src: string;
}

export interface Snapshot {
  status: 'active' | 'done' | 'error' | 'stopped';
  output?: unknown;
  error?: unknown;
  input?: unknown;
  value?: StateValue;
  context?: object;
  children?: Record<string, ActorRef | SavedChild>;
  historyValue?: Record<string, { id: string }[]>;
}

export interface Options {
  input?: unknown;
  snapshot?: Snapshot;
  id?: string;
  systemId?: string;
  syncSnapshot?: boolean;
  logger?: (...values: unknown[]) => void;
  src?: string | Logic;
}

export interface System {
  get: (systemId: string) => ActorRef | undefined;
  getAll: () => Record<string, ActorRef>;
  $$actors: Table<Actor>;
}

/** An actor as users see it. It has only the members that the program may use. */
export interface ActorRef {
  send: Handler;
  start: () => ActorRef;
  stop?: () => ActorRef;
  getSnapshot?: () => Snapshot;
  getPersistedSnapshot?: () => Snapshot;
  subscribe?: (
    next: Observer | Observer['next'],
    error?: Observer['error'],
    complete?: Observer['complete'],
  ) => Subscription;
  select?: (pick: (snapshot: Snapshot) => unknown, isSame?: IsSame) => object;
  on?: (type: string, listener: Handler) => Subscription;
  id?: string;
  sessionId?: string;
  system?: System;
  toJSON?: () => object;
  $$actor?: Actor;
}

export interface Actor {
  /** Above 0 while the actor is at work; above 1 if there is more to do after the handler. */
  $busy: number;
  /** The active state: the function that handles events there. */
  $state: Handler;
  /** In a chart that is a table: the state's number, and by type and state, the case for an event. */
  $at: number;
  $columns?: Record<string, ArrayLike<number> | undefined>;
  /** An event with no column looks up `undefined`, which gives `$state`. */
  $cases: Record<string, Handler>;
  /** Goes up wherever XState would make a new snapshot, and back to 0 once one is made. */
  $changes: number;
  /** 0 once it has observers, which keeps `$send` from returning before they are told. */
  $unobserved: number;
  $timers: Record<string, number>;
  $parent?: Actor;
  $children: Record<string, Actor>;
  /** Events that came in while it was busy, and orders from the runtime. */
  $mail: (ChartEvent | (() => void))[];
  /** Effects that XState holds back until the transition is complete. */
  $todo: Task[];
  /** Before `start`, how many of those are actions of the initial transition, which come first. */
  $early: number;
  $phase: typeof CREATED | typeof RUNNING | typeof STOPPED;
  /** Unset while it is active. */
  $status?: 'done' | 'error' | 'stopped';
  /** It was stopped and then started, so it takes events although it has a status. */
  $isRestarted?: boolean;
  $output?: unknown;
  $error?: unknown;
  /** Its place among its parent's children, and the type of the event that tells of its end. */
  $key?: string;
  $id?: string;
  /** Set if its chart can see the types of XState's own events, so children must give them in full. */
  $readsNames?: boolean;
  /** The eventless transitions to try next. It is set whenever an event has been raised, too. */
  $next: Handler | 0;
  $raised: ChartEvent[];
  /** `maxIterations`, and what is left of it for this event. */
  $limit?: number;
  $stepsLeft: number;
  $dispose?: (() => void) | void;

  $observers: Observer[];
  $listeners: [type: string, listener: Handler][];
  /** The state in which it ended. */
  $lastState?: Handler;
  /** While a chart is set up: the value and the context to show if that fails. */
  $first?: [StateValue, object];
  $view: () => Snapshot;
  /** A function, so that it stays in flash: the context, each leaf's handler, and their values. */
  $leaves: () => [object, Handler[], StateValue[]];
  $seen: Snapshot;
  $labels?: () => Label[];
  $hasTag?: (tag: string, matches: (value: StateValue) => boolean) => boolean;

  $logic: Logic;
  $options: Options;
  $ref?: ActorRef;
  $sessionId: string;
  $system: System;

  /** What a chart lends to actions that are worked out at run time. This one reads or replaces. */
  $context: (next?: object) => object;
  /** For `stateIn`: the value when the microstep began, and every '#id' of the states then active. */
  $before: [StateValue, string[]];
  $actions?: Table<unknown>;
  $guards?: Table<unknown>;
  $delays?: Table<unknown>;
  $actors?: Table<Logic>;
  /** The ids of the children that the state being entered will start, and the sends that wait. */
  $invoking?: string[];
  $waiting: (() => void)[];
}
