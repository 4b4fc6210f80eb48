// The console on the emulated firmware, read off the chips on its breadboard.
import { FAULT, type ConsoleDevice, type Frame } from '../../../node/device.ts';
import type { FlashMemory } from '../../../node/flash-memory.ts';
import type { Rgb } from '../../../node/rgb.ts';
import type { Wiring } from '../chips/breadboard.ts';
import { ask } from './console.ts';
import { FirmwareDevice, type FirmwareDeviceOptions } from './device.ts';
import { putSave, saveIn } from './storage.ts';

export interface FirmwareConsoleOptions extends FirmwareDeviceOptions {
  wiring: Wiring;
  /** Read at the start, and kept up to date. */
  memory?: FlashMemory;
}

export class FirmwareConsole extends FirmwareDevice<Frame> implements ConsoleDevice {
  readonly memory?: FlashMemory;
  #hasWritten = false;

  constructor(options: FirmwareConsoleOptions) {
    super(options);
    this.memory = options.memory;
    if (options.files) this.install([putSave(this.board.flash, this.memory), ...options.files]);
    this.board.on('flash', () => (this.#hasWritten = true));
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

  /** A score that is saved early in a long wait must outlive a Ctrl-C. */
  override stride(ms: number): void {
    super.stride(ms);
    this.#keepSave();
  }

  override advance(ms: number): void {
    super.advance(ms);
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
