// What a compiled chart runs on. Names start with `$` so that they cannot clash with the program's
// and can always be shortened. A program keeps only the functions that its charts call.

export interface ChartEvent {
  type: string;
  [field: string]: unknown;
}

export type Handler = (event: ChartEvent) => void;
/** A compiled machine: sets up the actor and takes its initial transition. */
export type Logic = (actor: Actor, init: ChartEvent) => void;
/** A function, then its arguments. */
export type Task = unknown[];

export const CREATED = 0;
export const RUNNING = 1;
export const STOPPED = 2;

export interface Observer {
  next?: (snapshot: unknown) => void;
  error?: (error: unknown) => void;
  complete?: () => void;
}

export interface Actor {
  /** Above 0 while the actor is at work; above 1 if there is more to do after the handler. */
  $busy: number;
  /** The active state: the function that handles events there. */
  $state: Handler;
  $timers: Record<string, number>;
  $parent?: Actor;
  $children: Record<string, Actor>;
  /** Events that came in while it was busy, and orders from the runtime. */
  $mail: (ChartEvent | ((actor: Actor) => void))[];
  /** Effects that XState holds back until the transition is complete. */
  $todo: Task[];
  /** Actions of the initial transition, which wait for `start`. */
  $early: Task[];
  $phase: typeof CREATED | typeof RUNNING | typeof STOPPED;
  /** Unset while it is active. */
  $status?: 'done' | 'error' | 'stopped';
  /** The output, or the error. */
  $result?: unknown;
  /** The type of the event that tells the parent of the end, unless `$id` spells it out. */
  $key?: string;
  $id?: string;
  /** The eventless transitions to try next. */
  $next?: Handler | 0;
  $raised: ChartEvent[];
  $dispose?: (() => void) | void;
  /** 0 once it has observers, which keeps `$send` from returning before they are told. */
  $unobserved: number;
  $observers: Observer[];
  $lastState?: Handler;
  $view: (state: Handler) => unknown;
}

declare global {
  /** The compiler sets these from the features that the program uses. */
  const $MICROSTEPS: boolean;
  const $SNAPSHOTS: boolean;
  const $EVENTLESS: boolean;
  const $HISTORY: boolean;
  const $CHILDREN: boolean;
  const $CALLBACKS: boolean;
  const $TIMERS: boolean;
  const $EVENT_NAMES: boolean;
}
