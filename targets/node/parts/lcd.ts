import type { ConsoleDevice, Frame } from '../device.ts';
import type { Part } from './part.ts';
import { Mistake, mistake, withoutComment } from './words.ts';

const QUOTED_TEXT = /^(?:["“„](.*?)["”“]|['‘](.*?)['’])\s*(?:#.*)?$/;

const squeeze = (text: string): string => text.trim().replace(/ +/g, ' ');

/** The LCD and the matrix in plain text, for a message. */
function drawScreen({ lcd, matrix }: Frame): string {
  const edge = `+${'-'.repeat(lcd[0].length)}+`;
  const panel = [edge, ...lcd.map((row) => `|${row}|`), edge];
  return matrix.map((row, at) => `  ${(panel[at] ?? '').padEnd(edge.length)}  ${row}`).join('\n');
}

/** Throws unless the text is on a row of the LCD, or runs on from one row to the next. */
function check(frame: Frame, text: string, spacesCount: boolean): void {
  const [top, bottom] = frame.lcd;
  const joined = `${top.trimEnd()} ${bottom.trimStart()}`;
  const readings = spacesCount ? [top, bottom, joined] : [squeeze(joined)];
  if (readings.some((reading) => reading.includes(text))) return;

  const isClose = squeeze(joined).toLowerCase().includes(squeeze(text).toLowerCase());
  throw new Mistake(
    `expected ${JSON.stringify(text)}, but at ${frame.ms} ms the console shows:\n` +
      drawScreen(frame) +
      (isClose ? '\nOnly the capitals or the spaces differ: write them as the LCD does.' : ''),
  );
}

export const lcd: Part<ConsoleDevice> = {
  usage: { steps: 'expect TEXT' },
  steps: {
    expect(rest) {
      const quoted = QUOTED_TEXT.exec(rest);
      const text = quoted ? (quoted[1] ?? quoted[2]) : withoutComment(rest).replace(/\s+/g, ' ');
      if (!text) mistake('expect needs the text to look for, in quotes if it holds a #', []);
      return { run: (device) => check(device.frame(), text, !!quoted) };
    },
  },
  // A quote followed by a # would end the text early, so such a row goes unchecked.
  expectations: (display) =>
    (display.type === 'frame' ? display.frame.lcd : [])
      .filter((row) => row.trim() && !/"\s*#/.test(row))
      .map((row) => `expect "${row.trim()}"`),
};
