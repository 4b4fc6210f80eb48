// The emulated board as a Device. Work takes time here, so a step waits until the board has done it.
import { FAULT, type Device, type Frame } from '../../../node/device.ts';
import type { FlashMemory } from '../../../node/flash-memory.ts';
import type { Rgb } from '../../../node/rgb.ts';
import type { StorageFile } from '../../build/storage.ts';
import { BoardFault } from '../fault.ts';
import { FirmwareBoard, type BoardOptions } from './board.ts';
import { ask } from './console.ts';
import { install, saveIn } from './storage.ts';
import { listenForErrors, withListener } from './uncaught.ts';

export interface FirmwareDeviceOptions extends BoardOptions {
  /** Without them, the board is as new. */
  files?: readonly StorageFile[];
  /** Read at the start, and brought up to date after each step. */
  memory?: FlashMemory;
  /** What the program or the firmware prints while the cable is in. */
  onText?: (text: string) => void;
  /** The message and the stack of each error that the program does not catch. */
  onError?: (report: string) => void;
}

/** Longer than the watchdog waits, even on the slowest LSI. */
const PATIENCE_MS = 60_000;

export class FirmwareDevice implements Device {
  readonly board: FirmwareBoard;
  #startMs?: number;
  #loops = 0;
  #hasWritten = false;

  constructor(private readonly options: FirmwareDeviceOptions) {
    const board = (this.board = new FirmwareBoard(options));
    const { files, memory, onError } = options;
    if (files) install(board.flash, onError ? withListener(files) : files, memory);
    if (onError) listenForErrors(board, onError);
    board.on('loop', () => this.#loops++);
    board.on('flash', () => (this.#hasWritten = true));
    board.on('text', (text) => options.onText?.(text));
    board.on('reset', (cause) => {
      if (cause !== 'watchdog') return;
      throw new BoardFault('Watchdog', 'the program hung, so the chip was reset.');
    });
  }

  /** Time in frames counts from the first screen, as on the other targets. */
  powerOn(): void {
    this.board.powerOn();
    this.advance(0);
    this.#startMs ??= this.board.ms;
  }

  setStick(x: number, y: number): void {
    this.board.setStick(x, y);
  }

  setButton(pressed: boolean): void {
    this.board.setButton(pressed);
  }

  fault(): void {
    ask(this.board, `setTimeout(()=>{throw new Error(${JSON.stringify(FAULT.message)})})`);
    // Other timers may be ahead of this one.
    this.advance(100);
  }

  advance(ms: number): void {
    const { board } = this;
    board.run(ms);
    const loops = this.#loops;
    // A board on USB with no program neither sleeps nor shows its event loop.
    const isBare = board.isPlugged && !this.options.files && !loops;
    const isAtRest = (): boolean => (board.isAsleep || this.#loops > loops) && board.isSettled;
    if (!isBare && !board.run(PATIENCE_MS, isAtRest)) {
      throw new BoardFault('Espruino', 'the program never came to rest.');
    }
    if (this.#hasWritten) this.options.memory?.become(saveIn(board.flash));
    this.#hasWritten = false;
  }

  frame(): Frame {
    return this.board.breadboard.frame(Math.round(this.board.ms - (this.#startMs ?? 0)));
  }

  rgb(): Rgb[] | undefined {
    return this.board.breadboard.rgb();
  }

  /** Throws if the interpreter has run out of memory, which on a battery it can tell nobody. */
  checkMemory(): void {
    if (!ask<string[]>(this.board, 'E.getErrorFlags()').includes('MEMORY')) return;
    throw new BoardFault(
      'Espruino',
      "it ran out of the Pico's 5,100 variables. Keep long lists in typed arrays or strings, or " +
        'leave out a game.',
    );
  }

  close(): void {
    this.board.close();
  }
}
