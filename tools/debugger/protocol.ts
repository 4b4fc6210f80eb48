// What the debugger tells a page about any machine. Types only, so that the page can import it.

export interface ActorView<Control> {
  /** Unique among all the actors of a run. */
  id: string;
  parent?: string;
  /** The machine's id. Its diagram is at /charts/ID.svg. */
  machine: string;
  /** It keeps time for another actor, and is no screen. */
  isBackground: boolean;
  /** Such as `moving.blinking`. */
  state: string;
  context: unknown;
  /** The ids of the active states, ancestors included. */
  active: string[];
  /** The `transitionId`s of its latest step. */
  taken: string[];
  /** The events that a control would bring to this actor, and that it would take now. */
  enabled: { event: string; control: Control }[];
  /** `dueMs` is a moment on the frames' clock. */
  timers: { event: string; dueMs: number }[];
}

export interface LogEntry {
  /** Rises by one with each entry. After a seek, entries from this number on are replaced. */
  index: number;
  ms: number;
  machine: string;
  event: string;
  /** The state afterwards, such as `moving.blinking`. */
  state: string;
  /** A tick, a blink or another beat that repeats by itself, which the page can hide. */
  isTick: boolean;
}

export interface Notice {
  type: 'notice';
  level: 'info' | 'warning' | 'error';
  text: string;
}
