// The emulated board as a Device. Work takes time here, so a step waits until the board has done it.
import type { VirtualClock } from '../../../../tools/debugger/clock.ts';
import { PICO } from '../../../boards/pico.ts';
import type { StorageFile } from '../../build/storage.ts';
import type { Emulated, Likeness } from '../emulated.ts';
import { BoardFault, OutOfMemory } from '../fault.ts';
import { FirmwareBoard, type BoardOptions } from './board.ts';
import { ask } from './console.ts';
import type { IdealTime } from './ideal/time.ts';
import { Profiler } from './profiler.ts';
import { withRoomMade, writeStorage } from './storage.ts';
import { listenForText, REPORT_ERRORS } from './trace.ts';

export interface FirmwareDeviceOptions extends BoardOptions, Likeness {
  /** Without them, the board is as new. */
  files?: readonly StorageFile[];
  /** What the program or the firmware prints. */
  onText?: (text: string) => void;
  /** The message and the stack of each error that the program does not catch. It may throw. */
  onError?: (report: string) => void;
  /**
   * Nothing subscribes to a machine, which would cost a snapshot after each event. Its error is then
   * heard only when a timer throws it, as on a board.
   */
  isTimed?: boolean;
}

/** Longer than the watchdog waits, even on the slowest LSI. */
const PATIENCE_MS = 60_000;
/** A program that is busy for so many turns of the event loop may always be. */
export const BUSY_TURNS = 6;

export abstract class FirmwareDevice<F extends object = object> implements Emulated<F> {
  readonly kind = PICO;
  readonly board: FirmwareBoard;
  /** The board is on, but its program is waiting for USB. */
  isConnecting = false;
  /** What the program has sent through the trace port, and nobody has taken. */
  protected readonly messages: string[] = [];
  protected abstract readonly ideal?: IdealTime;
  #startMs?: number;
  #loops = 0;

  constructor(readonly options: FirmwareDeviceOptions) {
    const board = (this.board = new FirmwareBoard(options));
    listenForText(board, (text) => this.messages.push(text));
    board.on('loop', () => this.#loops++);
    board.on('text', (text) => options.onText?.(text));
    board.on('reset', (cause) => {
      // A program that kicks the watchdog itself may mean it to bite.
      if (cause !== 'watchdog' || !board.eventLoop.kicksWatchdog) return;
      throw new BoardFault('Watchdog', 'the program hung, so the chip was reset.');
    });
  }

  abstract frame(): F;

  get cost(): number {
    return this.board.cpu.instructions;
  }

  watchRam(): Profiler {
    return new Profiler(this);
  }

  get idealClock(): VirtualClock | undefined {
    return this.ideal?.clock;
  }

  /** Counts from when the first boot came to rest, as on the other targets. */
  protected get ms(): number {
    return this.ideal?.clock.now() ?? Math.round(this.board.ms - (this.#startMs ?? 0));
  }

  protected get hasBooted(): boolean {
    return this.#startMs !== undefined;
  }

  powerOn(): void {
    this.board.powerOn();
    this.settle();
    this.#startMs ??= this.board.ms;
  }

  stride(ms: number): void {
    if (this.ideal) this.ideal.clock.advance(ms);
    else this.pass(ms);
  }

  advance(ms: number): void {
    if (this.ideal) this.ideal.clock.advance(ms);
    else this.settle(ms);
  }

  /** Lets the chip's own time pass. */
  protected pass(ms: number): void {
    this.board.run(ms);
    this.reportErrors();
  }

  /** The same, and then waits until the board has done its work. */
  protected settle(ms = 0): void {
    this.pass(ms);
    this.comeToRest();
    this.ideal?.onRest();
    this.reportErrors();
  }

  protected comeToRest(): void {
    const { board } = this;
    const loops = this.#loops;
    // A board on USB with no program neither sleeps nor shows its event loop.
    const isBare = board.isPlugged && !this.options.files && !loops;
    // On ideal time its work must be done before it is compared. On its own it may always have more.
    const isDone = (): boolean =>
      this.ideal
        ? board.isIdle || this.#loops >= loops + BUSY_TURNS
        : board.isAsleep || this.#loops > loops;
    const isAtRest = (): boolean => isDone() && board.isSettled;
    if (!isBare && !board.run(PATIENCE_MS, isAtRest)) {
      throw new BoardFault('Espruino', 'the program never came to rest.');
    }
  }

  /** On a battery, the interpreter can tell nobody that it has run out. */
  checkMemory(): void {
    this.checkFlags(ask(this.board, 'E.getErrorFlags()'));
  }

  protected checkFlags(flags: string[]): void {
    if (!flags.includes('MEMORY')) return;
    throw new OutOfMemory(
      'Espruino',
      `it ran out of the Pico's ${PICO.variables.toLocaleString('en')} variables. ` +
        'Keep long lists in typed arrays or strings, and load less at a time.',
    );
  }

  close(): void {
    this.board.close();
  }

  /** Puts these files into Storage, with code of the emulator's own that runs before them. */
  protected install(files: readonly StorageFile[], prelude = ''): void {
    const code = (this.options.onError ? REPORT_ERRORS : '') + prelude;
    const all = code ? [...files, { name: '.boot0', bytes: Buffer.from(code) }] : files;
    writeStorage(this.board.flash, withRoomMade(this.board, all));
  }

  protected reportErrors(): void {
    for (const report of this.messages.splice(0)) this.options.onError?.(report);
  }
}
