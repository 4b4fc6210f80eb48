// What the explorer needs to know of the thing that it explores.
import type { AnyActorRef, AnyStateMachine, InspectionEvent } from 'xstate';

/** A scenario, as its lines. The explorer writes only `wait MS` itself. */
export interface Path {
  /** The lines that come before power-on, such as the seed. */
  preamble: string[];
  steps: string[];
}

export interface Move {
  steps: string[];
  /** How often play makes it, beside others. The default is 1. */
  weight?: number;
}

/** From 0, to just under 1. */
export type Random = () => number;

/** Real actors on simulated time. The same path must always do the same on them. */
export interface System {
  readonly clock: { now: () => number };
  powerOn(): void;
  /** Throws whatever the machines throw. */
  do(step: string): void;
  /** How long to wait before looking again. Undefined if time would change nothing. */
  glance(): number | undefined;
  /** What can be done here, other than wait. With `random`, it may make up values. */
  moves(random?: Random): Move[];
  /** Tells moments apart, if the states of the running machines should not. */
  place?(): string;
  /** The faults that are in force outside the machines. With others, the same states are another place. */
  faults?(): string;
  /** Throws if anything is amiss after a move. */
  check?(): void;
}

/** What the code behind the machines has done. */
export interface Trace {
  /** How often each branch was taken. */
  hits: Map<number, number>;
  /** For each outcome that a comparison of numbers did not have, the least gap between the two. */
  distances: Map<number, number>;
  /** The same for every test in the last check of the rules, and the time left for each response. */
  margins: Map<number | string, number>;
}

export interface Subject<S extends System = System> {
  /** The machines to cover. Any others that they start are added as they appear. */
  machines: AnyStateMachine[];
  /** Whether this actor and those under it are what is being tested. */
  concerns(actor: AnyActorRef): boolean;
  create(preamble: string[], inspect: (event: InspectionEvent) => void): S;
  /** The longest wait in milliseconds. `isAwaited` if an `after` that has never fired is running. */
  patience(isAwaited: boolean): number;
  /** What has run since the last call, in whichever system. */
  takeTrace?: () => Trace;
  /** How many steps a power-on is worth. */
  bootCost?: number;
  /** Steps with which every path of the breadth-first search and every tour ends. */
  ending?: string[];
  /** A wait as long as this step. In its place, it keeps the timing of what follows. */
  pauseFor?: (step: string) => string | undefined;
}

export const linesOf = ({ preamble, steps }: Path): string[] => [...preamble, ...steps];

export const waitOf = (step = ''): number | undefined =>
  /^wait \d+$/.test(step) ? Number(step.slice('wait '.length)) : undefined;

/** The most that one `wait` may ask for: a day. */
export const LONGEST_WAIT_MS = 86_400_000;

/** The same run, with each row of waits as one step. */
export function joinWaits(steps: string[]): string[] {
  const joined: string[] = [];
  for (const step of steps) {
    const ms = (waitOf(joined.at(-1)) ?? NaN) + (waitOf(step) ?? NaN);
    if (ms <= LONGEST_WAIT_MS) joined[joined.length - 1] = `wait ${ms}`;
    else joined.push(step);
  }
  return joined;
}

/** A path that is the start of another needs no replay of its own. The rest keep their order. */
export function longestOf(paths: Path[]): Path[] {
  const byText = new Map(paths.map((path) => [`${linesOf(path).join('\n')}\n`, path]));
  const texts = [...byText.keys()].sort();
  texts.forEach((text, at) => texts[at + 1]?.startsWith(text) && byText.delete(text));
  return [...byText.values()];
}
