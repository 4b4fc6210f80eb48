// A profile as text for a game's author.
import { DEFAULT_CYCLES, type ChipOptions } from '../pico/board/firmware/board.ts';
import type { Profiler, Work } from '../pico/board/firmware/profiler.ts';
import { describeVariables } from '../pico/board/firmware/variables.ts';
import type { Mark } from '../../tools/compiler/emit/marks.ts';

const HEADINGS = ['worst ms', 'mean ms', 'times', 'machine', 'state', 'event'];
const NUMERIC_COLUMNS = 3;

function tabulate(rows: string[][]): string[] {
  const widths = HEADINGS.map((_, column) => Math.max(...rows.map((row) => row[column].length)));
  const pad = (cell: string, column: number): string =>
    column < NUMERIC_COLUMNS ? cell.padStart(widths[column]) : cell.padEnd(widths[column]);
  return rows.map((row) => row.map(pad).join('  ').trimEnd());
}

/** A row for the event, and one for each transition that it led to. */
const rowsOf = ({ marks, count, totalMs, worstMs }: Work, names: Mark[]): string[][] =>
  marks.map((mark, index) => [
    ...(index ? ['', '', ''] : [worstMs.toFixed(1), (totalMs / count).toFixed(1), `${count}`]),
    (index ? '└ ' : '') + names[mark].machine,
    names[mark].state || '(any)',
    names[mark].event,
  ]);

export function describeProfile(
  { peak, work, load }: Profiler,
  names: Mark[],
  { image, cycles = DEFAULT_CYCLES }: ChipOptions,
  top: number,
): string {
  const slowest = [...work.values()].sort((a, b) => b.worstMs - a.worstMs);
  const during = peak.marks.length ? names[peak.marks.at(-1)!] : undefined;
  const percent = (share: number): string => `${(100 * share).toFixed(1)} %`;
  const table = [HEADINGS, ...slowest.slice(0, top).flatMap((each) => rowsOf(each, names))];
  return [
    `Espruino ${image.version}, emulated. Times are estimates, at ${cycles} cycles an instruction.`,
    '',
    `RAM        ${describeVariables(peak.variables)}`,
    `           at its peak ${during ? `in ${during.machine}, on ${during.event}` : 'outside any transition'}`,
    `Processor  busy for ${percent(load.mean)} of ${(load.ms / 1000).toFixed(1)} s, and ` +
      `${percent(load.worst)} of the busiest second`,
    '',
    ...(slowest.length
      ? [
          `The slowest events (${Math.min(top, slowest.length)} of ${slowest.length}), each with the transitions that it led to:`,
          '',
          ...tabulate(table),
          '',
          'Nothing else runs meanwhile, so a step that takes longer than its period makes the next one late.',
        ]
      : ['No transition was taken. Add some moves to the scenario.']),
  ].join('\n');
}
