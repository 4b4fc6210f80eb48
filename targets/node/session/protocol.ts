// What the simulator and its page say to each other, as JSON. Types only, so that the page can
// import it.
import type { MatrixKind } from '../../../drivers/espruino/wiring.ts';
import type {
  ActorView,
  Breakpoint,
  ChartView,
  LogEntry,
  Notice,
} from '../../../tools/debugger/protocol.ts';
import type { Control as PartControl, PartEntry } from '../circuit/part-type.ts';
import type { Display } from '../device.ts';
import type { Control } from '../gestures.ts';
import type { Offers } from './offers.ts';

export type { ActorView, Breakpoint, ChartView, Display, LogEntry, Notice };

export type TimeCommand =
  | { type: 'pause'; paused: boolean }
  | { type: 'speed'; factor: number }
  /** These five pause. A step is what one actor does with one event. */
  | { type: 'step' }
  | { type: 'stepBack' }
  | { type: 'showStep'; index: number }
  | { type: 'seek'; ms: number }
  /** Lets time pass until this timer, one of an actor's `timers`, has fired. */
  | { type: 'fireTimer'; actor: string; event: string }
  /** Leaves the past for the end of the run, and plays on. */
  | { type: 'present' }
  /** Starts a new timeline. The console boots from the user's own save. */
  | { type: 'restart' }
  /** Starts a new timeline that holds this scenario, paused at its failure or its end. */
  | { type: 'scenario'; text: string }
  | { type: 'breakpoint'; breakpoint: Omit<Breakpoint, 'label'>; on: boolean };

/** Ends an actor that has no chart, by its id. Once it has ended, this can be for its next start. */
export interface Settle {
  type: 'settle';
  actor: string;
  hasFailed: boolean;
  isNext: boolean;
  value?: unknown;
}

export type ConsoleCommand =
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
  | { type: 'level'; fileName: string; base64: string }
  | { type: 'removeLevel'; name: string };

export type MachineCommand =
  | { type: 'send'; event: { type: string } }
  | { type: 'pin'; name: string; value: number }
  | { type: 'set'; part: string; control: string; value: number }
  | { type: 'type'; port: string; text: string }
  /** Cuts the power and gives it back. The timeline and Storage are kept. */
  | { type: 'powerCycle' }
  /** Starts again, with this input. */
  | { type: 'input'; input?: unknown };

export type Command =
  | TimeCommand
  | ConsoleCommand
  | MachineCommand
  | Settle
  /** The ids of the actors whose last pictures the tab wants to keep. */
  | { type: 'pick'; actors: string[] }
  /** Asks for `inspection` messages, starting with every running actor and its snapshot. */
  | { type: 'inspect'; on: boolean }
  /** Whether the tab's log leaves them out, as it does at first. */
  | { type: 'hideTicks'; on: boolean }
  /** Whether the tab is out of sight. A game pauses once every tab is. */
  | { type: 'hidden'; isHidden: boolean };

export interface Playback {
  paused: boolean;
  speed: number;
  /** The moment that is shown, and the stretch that can be returned to. */
  ms: number;
  fromMs: number;
  toMs: number;
  /** A recorded future lies ahead, which an input would replace. */
  isPast: boolean;
  /** The run goes on with a copy of the save, and the user's own is left alone. */
  isReplay: boolean;
  /** How many steps there have been up to this moment. */
  steps: number;
  /** The latest of them was stepped to, picked or stopped at. */
  isAtStep: boolean;
  /** The id of the actor that took that step, or that failed. */
  focus?: string;
  /** The breakpoint that has paused the run. */
  hit?: Breakpoint;
}

export interface ConsoleView {
  type: 'console';
  powered: boolean;
  matrix: MatrixKind;
  /** The names of the user's own levels. */
  levels: string[];
}

export interface PartView {
  name: string;
  /** Undefined for a part of the user's own. */
  kind?: string;
  entry: Omit<PartEntry, 'part'>;
  controls: Record<string, PartControl>;
}

export interface MachineView {
  type: 'machine';
  file: string;
  input?: unknown;
  /** Each event of its chart, or in its place the samples of it that the file exports. */
  events: { type: string }[];
  parts: PartView[];
  /** The serial ports that its code names. It may listen to one and never write. */
  ports: string[];
}

export interface ChartCoverage {
  /** Its `ChartView`'s. */
  key: string;
  /** The ids of states and transitions. */
  taken: string[];
  missed: string[];
  states: { taken: number; total: number };
  transitions: { taken: number; total: number };
}

export interface FindingView {
  /** Such as `Failed` or `Warning`. */
  label: string;
  message: string;
  /** Empty if none shows it. */
  scenario: string;
}

/** What `statecade test` last found. */
export interface TestView {
  verdict: 'passed' | 'failed' | 'inconclusive';
  reasons: string[];
  charts: ChartCoverage[];
  findings: FindingView[];
  /** A file that it tested has changed since. */
  isStale: boolean;
}

/** A mirror follows a real board, and takes no input from the page. */
export type View = (ConsoleView | MachineView) & { isMirror?: boolean };

/** Each of these says how something stands, and is sent again when that changes. */
export type Standing =
  | View
  | Display
  | { type: 'charts'; charts: ChartView[] }
  /** Parents come before their children. */
  | { type: 'actors'; actors: ActorView[] }
  /** The last picture of each chart's latest actor to finish, and of those that were picked. */
  | { type: 'finished'; actors: ActorView[] }
  | { type: 'breakpoints'; breakpoints: Breakpoint[] }
  /** One for each state and each transition. */
  | { type: 'possibleBreakpoints'; breakpoints: Breakpoint[] }
  /** A site and a mirror never send this. */
  | { type: 'tested'; test?: TestView }
  /** A mirror never sends this, and a site's page knows it already. */
  | Offers
  /** What is wrong at present. */
  | { type: 'troubles'; troubles: Notice[] }
  | ({ type: 'playback' } & Playback);

export type Message =
  /** The first message on each connection. `build` changes when the page should reload. */
  | { type: 'hello'; build: string; stately: boolean; command: string }
  | Standing
  /** `reset` means that the log so far is void. */
  | { type: 'log'; entries: LogEntry[]; reset: boolean }
  | Notice
  /** Events in @statelyai/inspect's own format, for the page to pass on. */
  | { type: 'inspection'; events: unknown[] };
