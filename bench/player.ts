// Plays the console as it is built for users, and sees only its pins and its event loop.
import { createStore } from '../drivers/save/store.ts';
import type { ConsoleDevice } from '../targets/node/device.ts';
import { FlashMemory, saveFlashOf } from '../targets/node/flash-memory.ts';
import { parseScenario, perform } from '../targets/node/scenario/index.ts';
import type { FirmwareBoard } from '../targets/pico/board/firmware/board.ts';
import {
  FirmwareConsole,
  type FirmwareConsoleOptions,
} from '../targets/pico/board/firmware/console-device.ts';
import { between, type Cost } from './cost.ts';

export const TO_MENU = ['press', 'press', 'wait 200'];

export function saveWith(entries: Record<string, string>): FlashMemory {
  const memory = new FlashMemory();
  const store = createStore(saveFlashOf(memory));
  for (const [key, value] of Object.entries({ nm: 'AAA', ...entries })) store.set(key, value);
  return memory;
}

export function play(device: ConsoleDevice, ...lines: string[]): void {
  for (const step of parseScenario(lines.join('\n'))) perform(device, step);
}

/** Gives `use` a board that is still off, and fails if the program runs out of memory. */
export function withDevice<T>(
  options: FirmwareConsoleOptions,
  use: (device: FirmwareConsole) => T,
): T {
  const device = new FirmwareConsole(options);
  try {
    const result = use(device);
    device.checkMemory();
    return result;
  } finally {
    device.close();
  }
}

/** What the board has spent since it was made. */
export const spent = ({ cpu, ms }: FirmwareBoard): Cost => ({ instructions: cpu.instructions, ms });

/** A turn of the event loop in which a display was written. */
export interface Turn {
  /** Less any sleep. */
  cost: Cost;
  /** What the board had spent at the last write. */
  written: Cost;
  /** Edges of the matrix's clock. Every frame has as many. */
  matrixEdges: number;
  lcd: string;
}

/** The list grows as the board runs, until its power is cut. */
export function watchTurns(board: FirmwareBoard): Turn[] {
  const { breadboard } = board;
  const { lcdE, matrixClk } = breadboard.wiring.pins;
  const awake = (): Cost => ({ ...spent(board), ms: board.ms - board.sleptMs });
  const turns: Turn[] = [];
  let start = awake();
  let written: Cost | undefined;
  let matrixEdges = 0;

  for (const name of [lcdE, matrixClk])
    breadboard.wire(name).onEdge(() => (written = spent(board)));
  breadboard.wire(matrixClk).onEdge(() => matrixEdges++);
  board.on('loop', () => {
    const end = awake();
    if (written) {
      const lcd = breadboard.frame(0).lcd.join('\n');
      turns.push({ cost: between(start, end), written, matrixEdges, lcd });
    }
    [start, written, matrixEdges] = [end, undefined, 0];
  });
  return turns;
}
