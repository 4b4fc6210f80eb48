// An uploaded machine on the emulated firmware. Looking at its actor takes none of its time.
import type { AnyEventObject } from 'xstate';
import { PICO } from '../../../boards/pico.ts';
import type { Circuit } from '../../../node/circuit/circuit.ts';
import type { MachineDevice } from '../../../node/device.ts';
import { machineFrame, outsideOf, type MachineFrame } from '../../../node/machine-frame.ts';
import { Mistake } from '../../../node/parts/words.ts';
import { NOT_STARTED } from '../../../node/espruino/errors.ts';
import { NO_CABLE } from '../../../node/espruino/serial.ts';
import type { PinState } from '../../../node/espruino/pins.ts';
import { literalOf } from '../../build/literal.ts';
import { isSealed, PROGRAMS, sealed } from '../../build/seal.ts';
import { BOOT_FILE, type StorageFile } from '../../build/storage.ts';
import { BoardFault } from '../fault.ts';
import { DebugPort } from './debug-port.ts';
import { BUSY_TURNS, FirmwareDevice, type FirmwareDeviceOptions } from './device.ts';
import { DUMP, readDump } from './dump.ts';
import { findLoop } from './find-loop.ts';
import { linkTo } from './ideal/link.ts';
import { IdealMachine } from './ideal/machine.ts';
import { LATER } from './ideal/time.ts';
import {
  CONNECTING,
  EMITTED,
  IS_HELD,
  LISTEN,
  LOADING,
  preludeFor,
  SENT_EVENTS,
  STARTED,
  waitingForUsb,
} from './prelude.ts';
import { readFiles, withRoomMade, writeStorage } from './storage.ts';
import { REPORT_ERRORS, SIGNAL_AT } from './trace.ts';

/** Long enough that the event is handled only once the clocks run again. */
const SEND_MS = 0.1;
/** Longer than any watchdog waits. */
const HUNG_MS = 35_000;
/** A program may talk with a part for ever, so its answers are waited for no longer than this. */
const ANSWERS_MS = 1000;

const NO_MACHINE = 'no machine is running on the board. Put one there with "upload FILE --start".';
const USB_TAKEN = 'another command is connected to USB. Stop that one first.';

export class FirmwareMachine extends FirmwareDevice<MachineFrame> implements MachineDevice {
  readonly #port = new DebugPort(this.board);
  readonly #dump = this.board.own.addCode(DUMP);
  readonly #emitted: unknown[] = [];
  readonly circuit: Circuit = this.board.circuit;
  protected readonly ideal?: IdealMachine;
  #hasEmitted = false;
  #hasStarted = false;
  #turns = 0;
  #turnedAt = 0;
  #bootedAt = 0;

  /** `files` are the machine, any modules, and the boot file that starts it. The cable is in by default. */
  constructor(options: FirmwareDeviceOptions) {
    super({ ...options, usb: options.usb ?? true, loop: findLoop(options.image) });
    const { board } = this;
    const { files, seed, loop, idealTime, onLetters, isTimed } = this.options;
    const usb = board.isPlugged;
    // In an image whose loop was not found, only a watchdog shows its turns.
    const own = `${loop ? '' : 'E.enableWatchdog(25);'}${this.#port.listener};`;
    const perform = (code: string): void => {
      this.#port.run(code);
      this.settle();
    };
    const divert = onLetters && ((): void => onLetters(this.messages.pop()!));
    if (files && idealTime) {
      const onDuty = (pin: string, duty: number): void => board.pins.noteDuty(pin, duty);
      this.ideal = new IdealMachine(linkTo(board, perform), onDuty, files, divert);
      board.host.now = this.ideal.clock.now;
    }
    const first = this.ideal?.prelude();
    if (files)
      this.#upload(
        files,
        own + preludeFor({ module: files[0].name, seed, usb, dump: this.#dump, first, isTimed }),
      );
    board.on('loop', () => ([this.#turns, this.#turnedAt] = [this.#turns + 1, board.ms]));
    board.on('reset', () => this.#onBoot());
    board.on('trace', (value, offset) => {
      if (offset !== SIGNAL_AT) return;
      if (value === EMITTED) this.#hasEmitted = true;
      if (value === STARTED) this.#hasStarted = true;
      if (value === SENT_EVENTS)
        this.#emitted.push(...(readDump(this.messages.pop()!) as unknown[]));
      if (value === CONNECTING) this.isConnecting = true;
      if (value !== LOADING) return;
      board.pins.forgetUse();
      this.#onBoot();
    });
  }

  override powerOn(): void {
    this.#hasStarted = false;
    this.#onBoot();
    if (this.ideal) this.ideal.ms = PICO.epochMs;
    super.powerOn();
    if (this.circuit.isButtonDown && this.options.files && !this.#hasStarted)
      throw new Mistake(NOT_STARTED);
  }

  send(event: AnyEventObject): void {
    this.#read(
      `${this.ideal ? LATER : 'setTimeout'}(e=>actor.send(e),${SEND_MS},${literalOf(event)})`,
    );
    // A timer may be set a little late.
    this.settle(10 * SEND_MS);
  }

  setPin(name: string, level: number): void {
    this.circuit.hold(name, level);
    this.settle();
  }

  setControl(part: string, control: string, value: number): void {
    this.circuit.set(part, control, value);
    this.settle();
  }

  type(port: string, text: string): void {
    const { board } = this;
    if (port === 'USB' && !board.isPlugged) throw new Mistake(NO_CABLE);
    if (port === 'USB' && board.isConsoleTaken) throw new Mistake(USB_TAKEN);
    board.type(text, port);
    // Even at 300 baud, a character takes less than this.
    this.#run(40 * text.length, () => !board.isReceiving);
    this.settle();
  }

  takeSerial(port: string): string {
    this.board.drainUsb();
    return this.circuit.takeSerial(port);
  }

  readPins(withBuses?: boolean): PinState[] {
    return this.board.pins.read(withBuses);
  }

  readClock(): number {
    return this.ideal?.ms ?? (this.#read('Date.now()') as number);
  }

  setClock(ms: number): void {
    if (this.ideal) return void (this.ideal.ms = ms);
    this.#read(`setTimeout(setTime,${SEND_MS},${ms / 1000})`);
    this.settle(10 * SEND_MS);
  }

  protected override pass(ms: number): void {
    this.#run(ms);
    this.reportErrors();
  }

  frame(): MachineFrame {
    const snapshot = this.#read('actor.getSnapshot()');
    this.board.drainUsb();
    return machineFrame(this.ms, snapshot, outsideOf(this.readPins(), this.circuit, this.#files()));
  }

  takeEmitted(): unknown[] {
    this.#collect();
    return this.#emitted.splice(0);
  }

  /** The run is over, so what it printed in its first second need not wait for a console. */
  override checkMemory(): void {
    const flush = `${IS_HELD}&&Serial1.setConsole()`;
    this.checkFlags(this.#read(`(${flush},E.getErrorFlags())`) as string[]);
    this.board.drainUsb();
  }

  protected override comeToRest(): void {
    const { board } = this;
    const until = board.ms + ANSWERS_MS;
    const isAtRest = (): boolean =>
      (board.isIdle || this.#turns >= BUSY_TURNS) && board.isSettled && !this.isConnecting;
    do {
      this.#run(until - board.ms, () => !board.isReceiving);
      this.#turns = 0;
      board.wake();
      if (!this.#run(2 * HUNG_MS, isAtRest))
        throw new BoardFault('Espruino', 'the program never came to rest.');
    } while (board.isReceiving && board.ms + 1 < until);
  }

  /** Events are taken as they come, since they would otherwise fill the board's RAM. */
  #run(ms: number, isDone?: () => boolean): boolean {
    const { board } = this;
    const until = board.ms + ms;
    const hasEvents = (): boolean => this.#hasEmitted && board.isAsleep;
    const isHung = (): boolean => !!this.options.files && board.ms - this.#turnedAt > HUNG_MS;
    while (board.run(until - board.ms, () => isDone?.() || hasEvents() || isHung())) {
      if (isDone?.()) return true;
      if (hasEvents()) this.#collect();
      else throw new BoardFault('Espruino', `the program hung for ${HUNG_MS / 1000} s.`);
    }
    return false;
  }

  /** The boot code runs from the emulator's memory, so that Storage has the room that it would on a board. */
  #upload(files: readonly StorageFile[], prelude: string): void {
    const { board, options } = this;
    const rank = (file: StorageFile): number =>
      file.name === BOOT_FILE ? 2 : +(file === files[0]);
    const inOrder = files.toSorted((a, b) => rank(a) - rank(b));
    const placed = inOrder.map(({ name, bytes }) => {
      if (name !== BOOT_FILE) return sealed({ name, bytes });
      const start = Buffer.from(bytes).toString('latin1');
      const code =
        (options.onError ? REPORT_ERRORS : '') +
        prelude +
        (board.isPlugged ? waitingForUsb(start) : start);
      const stub = `eval(${board.own.addCode(Buffer.from(code, 'latin1'))})`;
      return sealed({ name, bytes: Buffer.from(stub.padEnd(bytes.length)) });
    });
    writeStorage(board.flash, withRoomMade(board, placed));
  }

  #onBoot(): void {
    this.#turns = 0;
    this.#turnedAt = this.#bootedAt = this.board.ms;
    this.isConnecting = this.#hasEmitted = false;
  }

  /** Those that the program wrote. */
  #files(): Record<string, string> {
    const given = [...PROGRAMS, ...(this.options.files ?? []).map(({ name }) => name)];
    const own = Object.entries(readFiles(this.board.flash)).filter(
      ([name, text]) => !given.includes(name) && !isSealed(Buffer.from(text, 'latin1')),
    );
    return Object.fromEntries(own);
  }

  #collect(): void {
    this.#hasEmitted = false;
    this.#emitted.push(...(this.#read('$emitted.splice(0)') as unknown[]));
  }

  #read(expression: string): unknown {
    this.reportErrors();
    // What a user has put on the board comes without the prelude.
    if (!this.options.files) this.#port.attach(this.#bootedAt);
    try {
      const pair = `global.actor?(${LISTEN}(actor),[1,${expression}]):[0,E.getErrorFlags()]`;
      this.#port.run(`eval(${this.#dump})(${pair})`);
    } catch (error) {
      this.reportErrors();
      super.checkMemory();
      throw error;
    }
    const [hasActor, answer] = readDump(this.messages.pop()!) as unknown[];
    if (hasActor) return answer;
    // It may have run out of memory as it started.
    this.checkFlags(answer as string[]);
    throw new Mistake(NO_MACHINE);
  }
}
