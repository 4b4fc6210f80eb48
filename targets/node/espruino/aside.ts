// The Espruino of a file that is only being looked at. Nothing is wired to it, and nothing fails for that.
import type { VirtualClock } from '../../../tools/debugger/clock.ts';
import type { Board } from '../../boards/board.ts';
import { bareCircuit } from '../circuit/circuit.ts';
import type { Globals } from './boot.ts';
import { Files } from './files.ts';
import { INERT, resetInert } from './inert.ts';
import { Interpreter } from './interpreter.ts';
import { RealTimeClock } from './timers.ts';

/** What would be drawn is never seen either. */
const ABSORBED = /^(I2C\d?|SPI\d?|OneWire|Graphics)$/;

export function globalsAside(clock: VirtualClock, board: Board): Globals {
  resetInert();
  const { globals, modules } = new Interpreter({
    ...{ board, clock, circuit: bareCircuit(), onBattery: false, resetAt: 0 },
    ...{ files: new Files(board), time: new RealTimeClock(clock, board) },
    ...{ complain: () => {}, lack: () => INERT, reset: () => {} },
  });
  for (const name of Object.keys(globals)) if (ABSORBED.test(name)) globals[name] = INERT;
  for (const name of Object.keys(board.globals)) globals[name] = INERT;
  return { ...globals, require: (name: string) => modules.get(name) ?? INERT };
}
