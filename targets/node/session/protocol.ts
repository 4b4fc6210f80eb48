// What the simulator's server and page say to each other, as JSON over a WebSocket at /socket.
// Types only, so that the page can import it.
import type { MatrixKind } from '../../../drivers/espruino/wiring.ts';
import type {
  ActorView as AnyActorView,
  LogEntry,
  Notice,
} from '../../../tools/debugger/protocol.ts';
import type { Frame } from '../device.ts';
import type { Control } from '../gestures.ts';
import type { Rgb } from '../rgb.ts';

export type Command =
  /** Works a control once, with no delay. */
  | { type: 'tap'; control: Control }
  /** For a stick or button that is held: from 0 at the left or the top to 1. */
  | { type: 'stick'; x: number; y: number }
  | { type: 'button'; pressed: boolean }
  | { type: 'power'; on: boolean }
  /** Fits this matrix, and keeps the run. */
  | { type: 'matrix'; kind: MatrixKind }
  /** A click on an LED, which the running game may turn into taps. */
  | { type: 'point'; x: number; y: number }
  | { type: 'pause'; paused: boolean }
  /** Pauses, and runs on until a machine has taken one event. */
  | { type: 'step' }
  | { type: 'speed'; factor: number }
  /** Pauses at an earlier moment, or a later one that has not been played over yet. */
  | { type: 'seek'; ms: number }
  /** Pauses and lets time pass until this timer, one of an actor's `timers`, has fired. */
  | { type: 'fireTimer'; actor: string; event: string }
  /** Leaves a replayed past, and boots again from the user's own save. */
  | { type: 'restart' }
  | { type: 'level'; fileName: string; base64: string }
  /** Asks for `inspection` messages, starting with every running actor and its snapshot. */
  | { type: 'inspect'; on: boolean };

export type ActorView = AnyActorView<Control>;
export type { LogEntry, Notice };

export interface Playback {
  powered: boolean;
  paused: boolean;
  speed: number;
  /** The run can be returned to from its start up to here. */
  toMs: number;
  /** True after a seek: the run goes on with a copy of the save, and the user's own is left alone. */
  isReplay: boolean;
  matrix: MatrixKind;
}

export type Message =
  /** The first message on each connection. `build` changes when the page should reload. */
  | { type: 'hello'; build: string; stately: boolean; machines: string[] }
  /** Sent when the display changes, and a few times a second for the clock. */
  | { type: 'frame'; frame: Omit<Frame, 'actors'>; rgb?: Rgb[]; playback: Playback }
  /** Parents come before their children. */
  | { type: 'actors'; actors: ActorView[] }
  /** `reset` means that the log so far is void. */
  | { type: 'log'; entries: LogEntry[]; reset: boolean }
  | Notice
  /** Events in @statelyai/inspect's own format, for the page to pass on. */
  | { type: 'inspection'; events: unknown[] };
