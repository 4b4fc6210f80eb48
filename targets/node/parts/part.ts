// A part is something on or in a board that a scenario can work or check: a joystick, pins, an actor.
import type { AnyEventObject } from 'xstate';
import type { Moment } from '../../../tools/debugger/history.ts';
import type { Move, Random } from '../../../tools/explorer/subject.ts';
import type { Device, Display } from '../device.ts';
import type { FlashMemory } from '../flash-memory.ts';

/** How a device is to start. A scenario's preamble and the command line fill it in. */
export interface Start {
  /** Used again at every boot. Without it, each boot draws its own. */
  seed?: number;
  /** A machine's file, and its input. */
  file?: string;
  input?: unknown;
  /** A machine's board has no USB cable. */
  battery?: boolean;
  /** The user's save. Without it the console gets flash of its own, with `entries`. */
  memory?: FlashMemory;
  entries?: [key: string, value: string][];
  levels?: { json: string; line?: number }[];
}

/** What a line of a scenario does. */
export interface Action<D extends Device = Device> {
  /** Only a step of the preamble has this. */
  prepare?(start: Start, line?: number): void;
  run?(device: D): void;
  /** In place of `run`, for a step that takes time. It yields each wait, in milliseconds. */
  play?(device: D): Iterable<number>;
  /** How long a player's move takes. */
  ms?: number;
  event?: AnyEventObject;
}

export interface Part<D extends Device = Device> {
  /** Its steps, for help and messages. */
  usage: { steps?: string; preamble?: string };
  /** By a step's first word, or its first two. Each is given the rest of the line. */
  steps: Record<string, (rest: string, name: string) => Action<D>>;
  /** What a search may do with it. With `random`, it may make up values. */
  moves?(device: D, random?: Random): Move[];
  /** Steps that check for what it shows at this moment. */
  expectations?(display: Display, moment: Moment): string[];
}
