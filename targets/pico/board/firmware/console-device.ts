// The console on the emulated firmware, read off the chips on its breadboard.
import { FAULT, type ConsoleDevice, type Frame } from '../../../node/device.ts';
import type { FlashMemory } from '../../../node/flash-memory.ts';
import type { Rgb } from '../../../node/rgb.ts';
import type { Wiring } from '../chips/breadboard.ts';
import { ask } from './console.ts';
import { DebugPort } from './debug-port.ts';
import { FirmwareDevice, type FirmwareDeviceOptions } from './device.ts';
import { IdealConsole } from './ideal/console.ts';
import { linkTo } from './ideal/link.ts';
import { LATER } from './ideal/time.ts';
import { putSave, saveIn } from './storage.ts';

export interface FirmwareConsoleOptions extends FirmwareDeviceOptions {
  wiring: Wiring;
  /** Read at the start, and kept up to date. */
  memory?: FlashMemory;
}

export class FirmwareConsole extends FirmwareDevice<Frame> implements ConsoleDevice {
  readonly memory?: FlashMemory;
  protected readonly ideal?: IdealConsole;
  #hasWritten = false;

  constructor(options: FirmwareConsoleOptions) {
    super(options);
    this.memory = options.memory;
    let prelude = '';
    if (options.idealTime) {
      const port = new DebugPort(this.board);
      this.ideal = new IdealConsole(
        linkTo(this.board, (code) => {
          port.run(code);
          this.settle();
        }),
      );
      prelude = `${port.listener};${this.ideal.prelude()}`;
    }
    if (options.files)
      this.install([putSave(this.board.flash, this.memory), ...options.files], prelude);
    this.board.on('flash', () => (this.#hasWritten = true));
  }

  setStick(x: number, y: number): void {
    this.board.setStick(x, y);
    this.ideal?.setStick(x, y);
  }

  setButton(pressed: boolean): void {
    this.board.setButton(pressed);
    if (this.ideal && this.hasBooted) this.settle();
  }

  fault(): void {
    const later = this.ideal ? LATER : 'setTimeout';
    ask(this.board, `${later}(()=>{throw new Error(${JSON.stringify(FAULT.message)})})`);
    // Other timers may be ahead of this one.
    this.settle(100);
  }

  /** A score that is saved early in a long wait must outlive a Ctrl-C. */
  protected override pass(ms: number): void {
    super.pass(ms);
    this.#keepSave();
  }

  protected override settle(ms?: number): void {
    super.settle(ms);
    this.#keepSave();
  }

  frame(): Frame {
    return this.board.breadboard.frame(this.ms);
  }

  rgb(): Rgb[] | undefined {
    return this.board.breadboard.rgb();
  }

  #keepSave(): void {
    if (this.#hasWritten) this.memory?.become(saveIn(this.board.flash));
    this.#hasWritten &&= !this.board.isSettled;
  }
}
