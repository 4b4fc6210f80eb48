// A running project as it looks from outside, on any target.
import type { AnyEventObject } from 'xstate';
import type { InputEvent } from '../../drivers/events.ts';
import type { Actors } from '../../tools/debugger/summary.ts';
import type { ActorFault } from './actor-faults.ts';
import type { FlashMemory } from './flash-memory.ts';
import type { Circuit } from './circuit/circuit.ts';
import type { MachineFrame, Outside } from './machine-frame.ts';
import type { PinState } from './espruino/pins.ts';
import type { Refusals } from './refusals.ts';
import type { Rgb } from './rgb.ts';

/** Time stands still except in `advance`. Inputs set while the power is off are held at boot. */
export interface Device<F extends object = object> {
  /** The save, if it has one. */
  readonly memory?: FlashMemory;
  /** Boots, after cutting the power if it was on. Only the flash survives. */
  powerOn(): void;
  /** Runs every timer that falls due, those at the last millisecond included. */
  advance(ms: number): void;
  /** Lets part of a wait go by, where several calls of `advance` would take longer than one. */
  stride?(ms: number): void;
  frame(): F;
  /** Keeps of a frame or a save what this device and the mock target should have alike. */
  comparable?(shown: object): object;
  /** Gives the events that were emitted since it was last called. */
  takeEmitted?(): unknown[];
  /** Spares it copying them, where nobody will ask. */
  dropEmitted?(): void;
  /** Throws if it has run out of memory, which no frame need show. */
  checkMemory?(): void;
  /** The Node target only, since compiled code has lost its actors' names. */
  inject?(fault: ActorFault, actor: string, count: number): void;
  resolve?(actor: string, result: unknown): void;
  reject?(actor: string, error: unknown): void;
  /** Its tries at real I/O, on the mock target. */
  readonly refused?: Refusals;
}

export const frameShownBy = <F extends object>(device: Device<F>): F =>
  device.takeEmitted ? { ...device.frame(), emitted: device.takeEmitted() } : device.frame();

export interface Frame {
  /** Time since the first power-on. It runs on across power cycles. */
  ms: number;
  /** Two rows of 16 characters. */
  lcd: [string, string];
  /** Eight rows of eight, top first: `.` is dark and `#` is lit, or one of `roygbpw` if RGB. */
  matrix: string[];
  /** Hertz; 0 is silence. */
  tone: number;
  contrast: number;
  backlight: number;
  /** On the RGB matrix, the brightest LED's share of the cap. */
  brightness: number;
  /** The Node target only. */
  actors?: Actors;
}

export const FAULT = new Error('the scenario asked for it');

/** A device with the console's parts. */
export interface ConsoleDevice extends Device<Frame> {
  /** As the player sees it: from 0 at the left or the top to 1, and 0.5 at rest. */
  setStick(x: number, y: number): void;
  setButton(pressed: boolean): void;
  /** Gives the machines an event at once. The Node target only. */
  send?(event: InputEvent): void;
  /** Acts as if the program had thrown FAULT, and nothing had caught it. */
  fault(): void;
  /** On the RGB matrix, each LED's light, row by row: the shades that a frame leaves out. */
  rgb?(): Rgb[] | undefined;
}

/** A device with one root actor, and whatever its file says is wired to the board. */
export interface MachineDevice extends Device<MachineFrame> {
  readonly circuit: Circuit;
  setControl(part: string, control: string, value: number): void;
  /** Sends bytes, as text, to a serial port. */
  type(port: string, text: string): void;
  /** What a port has sent since this was last called. */
  takeSerial(port: string): string;
  send(event: AnyEventObject): void;
  setPin(name: string, level: number): void;
  /** The pins that the program has used. The firmware can also give those that look like a bus's. */
  readPins(withBuses?: boolean): PinState[];
  /** Those that a bus has taken, whose levels the mock target does not keep. */
  readBusPins?(): string[];
  /** What `Date.now()` gives. */
  readClock(): number;
  setClock(ms: number): void;
}

/** What the simulator's page draws of a device. */
export type Display =
  | { type: 'frame'; frame: Omit<Frame, 'actors' | 'ms'>; rgb?: Rgb[] }
  | ({ type: 'pins' } & Outside);
