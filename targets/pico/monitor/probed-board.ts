// Boots a board's console under the probe, and reads its reports.
import { UserError } from '../../../tools/errors/user-error.ts';
import type { FlashMemory } from '../../node/flash-memory.ts';
import { readLcd } from '../../node/lcd-text.ts';
import type { BoardReport } from '../../node/session/board-session.ts';
import { inputEventNamed } from '../../node/stick.ts';
import { BOOT_FILE } from '../build/storage.ts';
import { readSave } from '../flasher/board-save.ts';
import { STORAGE } from '../flasher/board-storage.ts';
import type { Repl } from '../flasher/repl.ts';
import { MOST_WAITING_INPUTS, probeFor, type Report } from './probe.ts';

const COLUMNS = 16;
const LEDS = 64;
/** A cell's top two bits are not drawn. */
const COLOUR_BITS = 0x3f;

/** Returns the save that the console boots with. */
export async function bootProbed(repl: Repl, seed: number): Promise<FlashMemory> {
  await repl.restart('reset');
  const { memory } = await readSave(repl);
  for (const statement of probeFor(seed)) await repl.ask(`(${statement},0)`);
  // From a timer, so that the program's variables are globals, as at power-on.
  await repl.ask(`$P.later(${STORAGE}.read('${BOOT_FILE}'),0)`);
  return memory;
}

/** The single-colour canvas has a bit for each LED, and the RGB one a byte. */
function ledsOf(canvas: Buffer): number[] {
  return Array.from({ length: LEDS }, (_, at) =>
    canvas.length === LEDS ? canvas[at] & COLOUR_BITS : (canvas[at >> 3] >> (~at & 7)) & 1,
  );
}

/** Undefined while the board is in the middle of a millisecond. */
export async function readReport(repl: Repl): Promise<BoardReport | undefined> {
  const report = await repl.ask<Report | null | 'gone'>('global.$P?$P.report():"gone"');
  if (report === 'gone') throw new UserError('The board has restarted by itself.');
  if (!report) return undefined;
  if (!report.inputs) {
    throw new UserError(`The board had over ${MOST_WAITING_INPUTS} inputs before it was asked.`);
  }
  const text = readLcd(Buffer.from(report.lcd, 'base64').toString('latin1'));
  return {
    ms: report.ms,
    inputs: report.inputs.map(([ms, [type, , , repeat]]) => ({
      ms,
      event: inputEventNamed(type, repeat)!,
    })),
    lcd: [text.slice(0, COLUMNS), text.slice(COLUMNS)],
    leds: ledsOf(Buffer.from(report.leds, 'base64')),
  };
}
