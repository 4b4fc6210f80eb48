import type { Frame } from '../device.ts';
import { ScenarioError, type Step } from './step.ts';

const squeeze = (text: string): string => text.trim().replace(/ +/g, ' ');

/** The LCD and the matrix in plain text, for a message. */
function drawScreen({ lcd, matrix }: Frame): string {
  const edge = `+${'-'.repeat(lcd[0].length)}+`;
  const panel = [edge, ...lcd.map((row) => `|${row}|`), edge];
  return matrix.map((row, at) => `  ${(panel[at] ?? '').padEnd(edge.length)}  ${row}`).join('\n');
}

/** Throws unless the text is on a row of the LCD, or runs on from one row to the next. */
export function checkLcd(frame: Frame, step: Step & { type: 'expect' }): void {
  const [top, bottom] = frame.lcd;
  const joined = `${top.trimEnd()} ${bottom.trimStart()}`;
  const readings = step.exact ? [top, bottom, joined] : [squeeze(joined)];
  if (readings.some((reading) => reading.includes(step.text))) return;

  const isClose = squeeze(joined).toLowerCase().includes(squeeze(step.text).toLowerCase());
  throw new ScenarioError(
    `expected ${JSON.stringify(step.text)}, but at ${frame.ms} ms the console shows:\n` +
      drawScreen(frame) +
      (isClose ? '\nOnly the capitals or the spaces differ: write them as the LCD does.' : ''),
    step.line,
  );
}
