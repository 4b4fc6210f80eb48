// Draws a frame as lines of text, in the largest layout that fits the window.
import { stripVTControlCharacters } from 'node:util';
import type { Frame } from '../device.ts';
import type { Control } from '../gestures.ts';
import type { Rgb } from '../rgb.ts';
import { LEGEND, SHORT_LEGEND } from './keys.ts';
import { halfBlock, type Palette } from './palette.ts';

interface Scene {
  frame: Frame;
  /** Each LED's light, if the matrix has colours. */
  rgb?: Rgb[];
  active?: Control;
  confirmingQuit: boolean;
}

export interface WindowSize {
  columns: number;
  rows: number;
}

const SIDE = 8;
const SHELL_WIDTH = 40;
const KEY_WIDTH = 14;
const QUIT_QUESTION = ['Quit: are you sure?', 'Y quits, N plays on'];
const TOO_SMALL = ['Paused. Make the', 'window larger.'];

const widthOf = (line: string): number => stripVTControlCharacters(line).length;
const widest = (lines: string[]): number => Math.max(...lines.map(widthOf));
const pad = (line: string, width: number): string =>
  line + ' '.repeat(Math.max(0, width - widthOf(line)));
const centre = (line: string, width: number): string =>
  pad(' '.repeat((width - widthOf(line)) >> 1) + line, width);

/** Sets blocks of lines side by side, each centred on the tallest. */
function beside(gap: number, ...blocks: string[][]): string[] {
  const height = Math.max(...blocks.map((block) => block.length));
  return Array.from({ length: height }, (_, row) =>
    blocks
      .map((block) => pad(block[row - ((height - block.length) >> 1)] ?? '', widest(block)))
      .join(' '.repeat(gap)),
  );
}

function drawLcd(frame: Frame, palette: Palette): string[] {
  const glow = palette.glow(frame);
  const rows = frame.lcd.map((row) => `${glow.repeat(2)} ${row} ${glow.repeat(2)}`);
  const margin = glow.repeat(rows[0].length);
  return [margin, ...rows, margin].map((row) => palette.lcd(frame, row));
}

const drawMatrix = ({ frame, rgb }: Scene, palette: Palette): string[] =>
  frame.matrix.map(
    (leds, row) =>
      palette.darkLed(' ') +
      leds.replace(/./g, (led, column: number) => {
        if (led === '.') return palette.darkLed('· ');
        return rgb ? palette.rgbLed(rgb[row * SIDE + column]) : palette.led(frame, '● ');
      }),
  );

/** Two rows of LEDs to a line of text. */
const drawSmallMatrix = ({ frame, rgb }: Scene, palette: Palette): string[] =>
  [0, 2, 4, 6].map((row) =>
    frame.matrix[row].replace(/./g, (upper, column: number) => {
      const block = halfBlock(upper !== '.', frame.matrix[row + 1][column] !== '.');
      if (block === ' ') return palette.darkLed('·');
      const at = row * SIDE + column;
      return rgb ? palette.rgbPair(rgb[at], rgb[at + SIDE]) : palette.led(frame, block);
    }),
  );

function drawStick(active: Control | undefined, { strong, faint }: Palette): string[] {
  const mark = (control: Control, idle: string, worked: string): string =>
    active === control ? strong(worked) : faint(idle);
  return [
    `   ${mark('up', '△', '▲')}`,
    `${mark('left', '◁', '◀')} ${mark('hold', '( )', '(■)')} ${mark('right', '▷', '▶')}`,
    `   ${mark('down', '▽', '▼')}`,
  ];
}

const drawTone = ({ tone }: Frame): string => (tone ? `♪ ${tone} Hz` : '');

function drawHandheld(scene: Scene, palette: Palette): string[] {
  const { frame, active } = scene;
  const { shell, strong, faint } = palette;
  const grille = [' : : : ', ': : : :', ' : : : '].map((row) => (frame.tone ? strong : faint)(row));
  const face = [
    strong('S T A T E C A D E'),
    '',
    ...drawLcd(frame, palette),
    '',
    ...beside(3, drawStick(active, palette), drawMatrix(scene, palette), grille),
    `${drawTone(frame)} `.padStart(SHELL_WIDTH),
  ];
  const edge = '─'.repeat(SHELL_WIDTH);
  return [
    shell(`╭${edge}╮`),
    ...face.map((line) => shell('│') + centre(line, SHELL_WIDTH) + shell('│')),
    shell(`╰${edge}╯`),
  ];
}

/** The keys, or the question in their place. The block keeps its size, so nothing jumps. */
const drawHelp = (legend: string[], { confirmingQuit }: Scene, { strong }: Palette): string[] =>
  legend.map((line, row) =>
    pad(
      confirmingQuit ? strong(QUIT_QUESTION[row] ?? '') : line,
      widest([...legend, ...QUIT_QUESTION]),
    ),
  );

function* layouts(scene: Scene, palette: Palette): Generator<string[]> {
  const { frame } = scene;
  const legend = LEGEND.map(([key, use]) => palette.strong(key.padEnd(KEY_WIDTH)) + use);
  const help = drawHelp(legend, scene, palette);
  const handheld = drawHandheld(scene, palette);
  yield beside(3, handheld, help);
  yield [...handheld, ...help.map((line) => `  ${line}`)];

  const shortHelp = drawHelp(SHORT_LEGEND, scene, palette);
  yield beside(2, handheld, shortHelp);
  yield beside(
    2,
    [...drawLcd(frame, palette), drawTone(frame), ...shortHelp],
    drawMatrix(scene, palette),
  );

  const lcd = frame.lcd.map((row) => palette.lcd(frame, row));
  yield [...lcd, ...beside(1, drawSmallMatrix(scene, palette), [drawTone(frame)]), ...shortHelp];
}

/** The lines to show, and whether the window had room for the console. */
export function drawScene(
  scene: Scene,
  palette: Palette,
  { columns, rows }: WindowSize,
): { lines: string[]; fits: boolean } {
  for (const lines of layouts(scene, palette)) {
    const spareColumns = columns - widest(lines);
    const spareRows = rows - lines.length;
    if (spareColumns < 0 || spareRows < 0) continue;
    const above = new Array<string>(spareRows >> 1).fill('');
    const indent = ' '.repeat(spareColumns >> 1);
    return { lines: [...above, ...lines.map((line) => indent + line)], fits: true };
  }
  const message = scene.confirmingQuit ? QUIT_QUESTION : TOO_SMALL;
  return { lines: message.slice(0, rows).map((line) => line.slice(0, columns)), fits: false };
}
