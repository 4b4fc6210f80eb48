// The console on the watch's emulator.
import type { VirtualClock } from '../../../../tools/debugger/clock.ts';
import { BANGLEJS2 } from '../../../boards/banglejs2.ts';
import type { Frame } from '../../../node/device.ts';
import { WatchConsole, type WatchConsoleOptions } from '../console-device.ts';
import type { EmulatedBoard } from './board.ts';
import type { WatchDevice } from './device.ts';
import type { Emulator } from './file.ts';
import { watchRam } from './ram.ts';
import { EmulatedWatch, type EmulatedWatchOptions } from './watch.ts';

export class EmulatedConsole extends WatchConsole implements WatchDevice<Frame> {
  readonly kind = BANGLEJS2;
  readonly board: EmulatedBoard;
  readonly idealClock?: VirtualClock;

  constructor(emulator: Emulator, options: WatchConsoleOptions & EmulatedWatchOptions) {
    super((given) => new EmulatedWatch(emulator, given), options);
    const { board, ideal } = this.watch as EmulatedWatch;
    this.board = board;
    this.idealClock = ideal?.clock;
  }

  get cost(): number {
    return this.board.cost;
  }

  watchRam(): ReturnType<typeof watchRam> {
    return watchRam(this.board);
  }
}
