// Runs a small program that marks the points between which it is to be measured.
import { FirmwareBoard, type BoardOptions } from '../targets/pico/board/firmware/board.ts';
import { writeStorage } from '../targets/pico/board/firmware/storage.ts';
import { countVariables, findVariables } from '../targets/pico/board/firmware/variables.ts';
import { BOOT_FILE } from '../targets/pico/build/storage.ts';
import { tokenise } from '../tools/compiler/espruino/tokens.ts';
import { TRACE_PORT } from '../tools/compiler/emit/marks.ts';
import { between, type Cost } from './cost.ts';

const TIMEOUT_MS = 60_000;

export interface Reading extends Cost {
  value: number;
  variables: number;
}

/** The statement that takes a reading, and gives it the value of an expression. */
export const mark = (value = '0'): string => `poke16(${TRACE_PORT}, ${value});`;

/** Boots `driver`, which can require `module` as "subject", and gives a reading for each mark. */
export function runProgram(options: BoardOptions, module: string, driver: string): Reading[] {
  const marks = driver.split(`poke16(${TRACE_PORT},`).length - 1;
  const variablesAt = findVariables(options);
  const board = new FirmwareBoard(options);
  const readings: Reading[] = [];
  let printed = '';
  try {
    writeStorage(board.flash, [
      { name: 'subject', bytes: tokenise(module) },
      { name: BOOT_FILE, bytes: Buffer.from(driver) },
    ]);
    board.on('text', (text) => (printed += text));
    board.on('trace', (value) => {
      const variables = countVariables(board.ram, variablesAt);
      readings.push({ value, variables, instructions: board.cpu.instructions, ms: board.ms });
    });
    board.powerOn();
    if (board.run(TIMEOUT_MS, () => readings.length === marks)) return readings;
    throw new Error(`The program stopped after ${readings.length} of ${marks} marks.\n${printed}`);
  } finally {
    board.close();
  }
}

/** The driver's statements that time `statement` in a loop, and that loop alone. */
export const repeated = (times: number, statement: string): string => `(function () {
  ${mark()} for (var i = 0; i < ${times}; i++);
  ${mark()} for (var i = 0; i < ${times}; i++) ${statement};
  ${mark()}
})();`;

/** What the statement cost each time, from the three readings of `repeated`. */
export function meanOf(times: number, [start, looped, done]: Cost[]): Cost {
  const { instructions, ms } = between(between(start, looped), between(looped, done));
  return { instructions: instructions / times, ms: ms / times };
}
