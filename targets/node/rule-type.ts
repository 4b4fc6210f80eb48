// What a machine's or a game's file exports as `rules`.
import type { AnyMachineSnapshot } from 'xstate';

/** A machine and all around it, at a moment when it has come to rest. */
export interface Situation<Snapshot = AnyMachineSnapshot> {
  state: Snapshot;
  /** A pin's level, from 0 to 1. */
  pin: (name: string) => number;
  /** Each part's controls, and what it shows. A game has `lcd` and `matrix`, as rows of text. */
  // eslint-disable-next-line @typescript-eslint/no-explicit-any -- each kind of part has its own fields
  parts: Record<string, Record<string, any>>;
}

export type Condition<Snapshot = AnyMachineSnapshot> = (situation: Situation<Snapshot>) => unknown;

/** `then` must hold within so many milliseconds of the first moment at which `whenever` does. */
export interface Response<Snapshot = AnyMachineSnapshot> {
  whenever: Condition<Snapshot>;
  then: Condition<Snapshot>;
  within: number;
}

/** By name. A plain condition must always hold. */
export type Rules<Snapshot = AnyMachineSnapshot> = Record<
  string,
  Condition<Snapshot> | Response<Snapshot>
>;
