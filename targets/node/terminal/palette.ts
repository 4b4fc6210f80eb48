// How the console's parts look, with colours and without.
import chalk from 'chalk';
import type { Frame } from '../device.ts';
import { letterOf, shareOfCap, type Rgb } from '../rgb.ts';

type Paint = (text: string) => string;

export interface Palette {
  shell: Paint;
  strong: Paint;
  faint: Paint;
  /** A row of the LCD, or with no text its margin. */
  lcd: (frame: Frame, text: string) => string;
  /** The character that the LCD's margin is made of. */
  glow: (frame: Frame) => string;
  led: (frame: Frame, text: string) => string;
  /** A lit LED of the RGB matrix, two columns wide. */
  rgbLed: (light: Rgb) => string;
  /** Two LEDs of the RGB matrix in one character, at least one of them lit. */
  rgbPair: (upper: Rgb, lower: Rgb) => string;
  darkLed: Paint;
}

const LCD_UNLIT: Rgb = [70, 84, 48];
const LCD_LIT: Rgb = [178, 226, 66];
const LCD_INK: Rgb = [6, 16, 4];
const LED_DIMMEST: Rgb = [104, 10, 6];
const LED_BRIGHTEST: Rgb = [255, 56, 36];
const MATRIX_BOARD: Rgb = [16, 16, 16];
const SHADES = ' ░▒▓█';
const WHITE: Rgb = [255, 255, 255];
const SCREEN_GAMMA = 2.2;

const mix = (from: Rgb, to: Rgb, share: number): Rgb =>
  from.map((value, at) => Math.round(value + (to[at] - value) * share)) as Rgb;

/** An LED is dazzling at a quarter of its power, so its light is scaled up for a screen. */
function onScreen(light: Rgb): Rgb {
  const strongest = Math.max(...light);
  if (!strongest) return MATRIX_BOARD;
  const hue = light.map((channel) => 255 * (channel / strongest) ** (1 / SCREEN_GAMMA)) as Rgb;
  // Without a little white, a screen's blue is lost against the board.
  return mix(MATRIX_BOARD, mix(hue, WHITE, 0.15), shareOfCap(light) ** (1 / 3));
}

/** The character for two LEDs, one above the other. */
export const halfBlock = (upperLit: boolean, lowerLit: boolean): string =>
  ' ▀▄█'[Number(upperLit) + 2 * Number(lowerLit)];

function colourPalette(level: chalk.Level): Palette {
  const style = new chalk.Instance({ level });
  const board = style.bgRgb(...MATRIX_BOARD);
  return {
    shell: style.rgb(112, 128, 168),
    strong: style.bold,
    faint: style.dim,
    lcd({ backlight, contrast }, text) {
      const glass = mix(LCD_UNLIT, LCD_LIT, backlight);
      return style.bgRgb(...glass).rgb(...mix(glass, LCD_INK, Math.sqrt(contrast)))(text);
    },
    glow: () => ' ',
    led: ({ brightness }, text) =>
      board.rgb(...mix(LED_DIMMEST, LED_BRIGHTEST, Math.sqrt(brightness)))(text),
    rgbLed: (light) => board.rgb(...onScreen(light))('● '),
    rgbPair: (upper, lower) => style.bgRgb(...onScreen(lower)).rgb(...onScreen(upper))('▀'),
    darkLed: board.rgb(72, 72, 72),
  };
}

/** Letters, weight and shading stand in for colour. */
function plainPalette(): Palette {
  const style = new chalk.Instance({ level: 1 });
  const weigh = (level: number, text: string): string =>
    level < 1 / 3 ? style.dim(text) : level > 2 / 3 ? style.bold(text) : text;
  return {
    shell: (text) => text,
    strong: style.bold,
    faint: style.dim,
    lcd: ({ contrast }, text) => weigh(contrast, text),
    glow: ({ backlight }) => SHADES[Math.round(backlight * (SHADES.length - 1))],
    led: ({ brightness }, text) => weigh(brightness, text),
    rgbLed: (light) => weigh(Math.sqrt(shareOfCap(light)), `${letterOf(light).toUpperCase()} `),
    rgbPair: (upper, lower) => halfBlock(shareOfCap(upper) > 0, shareOfCap(lower) > 0),
    darkLed: style.dim,
  };
}

/** `depth` is in bits, as Node reports it. Sixteen colours are too few to show a level. */
export const paletteFor = (depth: number): Palette =>
  depth < 8 ? plainPalette() : colourPalette(depth === 8 ? 2 : 3);
