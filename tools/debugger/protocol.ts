// What the debugger tells a page about any machine. It imports nothing, so the page can import it.

/** How many entries of the log a page holds. */
export const LONGEST_LOG = 500;

export interface ChartView {
  /** Unique among the charts: the machine's id, or a stand-in if that is missing or taken. */
  name: string;
  /** Changes with the chart. Its diagram is at charts/KEY.svg. */
  key: string;
}

/** `actor` is logic of the user's own making. */
export type ActorKind = 'promise' | 'callback' | 'observable' | 'transition' | 'actor';

export interface ActorView {
  /** Unique among all the actors of a run. */
  id: string;
  parent?: string;
  /** The name of its chart, or empty. */
  machine: string;
  /** Only an actor with no chart has this. A step calls its next start `next`. */
  plain?: { kind: ActorKind; name: string; next: string };
  /** It keeps time for another actor, and is no screen. */
  isBackground: boolean;
  /** If it was spawned and not invoked: its own id, or a number, to tell it from its twins. */
  spawnedAs?: string;
  status: 'active' | 'done' | 'stopped' | 'error';
  /** Such as `moving.blinking`. */
  state: string;
  context: unknown;
  input?: unknown;
  output?: unknown;
  error?: unknown;
  /** The ids of the active states, ancestors included. */
  active: string[];
  /** The events that those states have transitions for, such as `stick.*`. No guard is asked. */
  accepts: string[];
  /** The `transitionId`s that it took at its latest instant, over one step or several. */
  taken: string[];
  /** Those whose guards said no at that instant. */
  refused: string[];
  /** `dueMs` is a moment on the run's clock. */
  timers: { event: string; dueMs: number }[];
}

/** Why an actor did what it did with one event. */
export interface Explanation {
  machine: string;
  spawnedAs?: string;
  event: string;
  /** The child whose end or snapshot the event tells of. */
  child?: string;
  /** The event's other fields, if it has any. */
  payload?: unknown;
  /** In order, each with how many of the actions came before it. One that threw has no result. */
  guards: { name: string; after: number; passed?: boolean }[];
  actions: string[];
  taken: string[];
  refused: string[];
  /** The ids of the states that it entered, even if it left them again at once. */
  entered: string[];
  /** The transitions that took the event only to do nothing with it. */
  forbidden: string[];
  /** The state afterwards, such as `moving.blinking`. */
  state: string;
  outcome: 'taken' | 'ignored' | 'failed';
  /** A beat that repeats by itself and leads to no other state, which the log can leave out. */
  isTick: boolean;
}

/** One value of a context, with both sides as text. */
export interface Change {
  path: string;
  from: string;
  to: string;
}

export interface LogEntry extends Explanation {
  /** Rises by one with each entry. */
  index: number;
  ms: number;
  actor: string;
  changes: Change[];
}

export interface Breakpoint {
  machine: string;
  /** A state's id, or the `transitionId`s of one arrow. */
  ids: string[];
  label: string;
}

export interface Notice {
  type: 'notice';
  level: 'info' | 'warning' | 'error';
  text: string;
}
