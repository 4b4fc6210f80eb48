// What every command works on: an entry module, a board and its parts.
import type { AnyStateMachine } from 'xstate';
import type { FolderOptions } from '../../tools/chart/export/folder.ts';
import type { WatchDevice, WatchEmulation } from '../banglejs2/board/emulator/device.ts';
import type { BoardName } from '../boards/board.ts';
import type { Device } from '../node/device.ts';
import type { Part, Start } from '../node/parts/part.ts';
import type { Session } from '../node/session/session.ts';
import type { ConfiguredSetup } from '../node/setup.ts';
import type { Testable } from '../paths/test-project.ts';
import type { Likeness, Listeners } from '../pico/board/emulated.ts';
import type { ChipOptions } from '../pico/board/firmware/board.ts';
import type { FirmwareDevice, FirmwareDeviceOptions } from '../pico/board/firmware/device.ts';
import type { Sample } from '../pico/board/ram-check.ts';
import type { Build } from '../pico/build/storage.ts';
import type { InstallOptions } from '../pico/flasher/install.ts';
import type { Probe } from '../pico/monitor/probe.ts';
import type { Site } from '../web/site/build.ts';
import type { Makers, Offering } from './offers.ts';

interface ForBoard {
  /** By default the Pico. */
  board?: BoardName;
}

export interface ConsoleEntry extends ForBoard {
  setup: ConfiguredSetup;
}

export interface MachineEntry extends ForBoard {
  file: string;
  /** What a board's `require` finds it by. By default it is the file's name. */
  name?: string;
  /** It is only to be tried out, so another name will do if a board could not take the file's. */
  isTrial?: boolean;
  lean?: boolean;
}

/** A project as plain data, which can go to another thread. */
export type Entry = ConsoleEntry | MachineEntry;

export const NO_SNAPSHOT = 'this target gives no snapshot to check them on';

export type Emulation = ChipOptions & Likeness & Listeners & Pick<FirmwareDeviceOptions, 'isTimed'>;

export interface SessionOptions extends Start {
  /** The --config and --level options, for the header of a downloaded run. */
  startedWith?: string[];
}

export interface Installing extends InstallOptions, Pick<Start, 'input'> {
  /** Whether it is to become the board's program. */
  start: boolean;
}

export interface Project extends Testable {
  readonly entry: Entry;
  readonly parts: Part[];
  /** The user's own code, once it has been loaded. */
  readonly sourceFiles: string[];
  /** Throws the mistakes that keep it from running on the mock target. */
  load(): Promise<void>;

  onMock(start: Start): Promise<Device>;
  /** Why its rules cannot be checked there, if it has any. It must have been loaded. */
  whyNoRules(target: 'pico' | 'firmware'): Promise<string | undefined>;
  onVirtualBoard(build: Build, start: Start, withRules?: boolean): Device;
  /** Without a build, the board is as new. */
  onFirmware(emulation: Emulation, start: Start, build?: Build): FirmwareDevice;
  /** On Espruino's emulator of Bangle.js 2, for a project that is for the watch. */
  onWatch?(emulation: WatchEmulation, start: Start, build: Build): WatchDevice;

  /** `withMarks` makes a build for the profiler. */
  build(start?: Start, withMarks?: boolean): Promise<Build>;
  /** Throws what `build` would refuse, in less time. */
  check(): Promise<void>;
  /** What to play to see that it fits the board's RAM. */
  ramSamples(): Sample[];
  /** Puts it on a board, and gives what to tell the user. */
  install(options: Installing): Promise<string>;
  /** What its page can put on a board. */
  offers(offering: Offering): Makers;

  /** Starts a run in the simulator, or plays the one that is `running` again on this code. */
  openSession(options: SessionOptions, running?: Session): Promise<Session>;
  probe(options: SessionOptions): Promise<Probe>;
  site(start: Start): Promise<Site>;
  /** Its root machine, and how to write the folder of its charts. */
  charts(): Promise<[AnyStateMachine, FolderOptions]>;
}
