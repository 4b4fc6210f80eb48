// `g`, the display that is on the board. Its part shows it in one colour.
import { toBraille } from '../../braille.ts';
import type { Boot } from '../boot.ts';
import { isObject } from '../data.ts';
import { SURFACE } from '../graphics/drawing.ts';
import type { Pixels, Size } from '../graphics/pixels.ts';
import type { Writing } from '../graphics/writing.ts';
import type { Interpreter } from '../interpreter.ts';

type Screen = Writing & { flip: () => void };

interface GraphicsClass {
  new (size: Size, pixelsFor: () => Pixels, lack: Boot['lack']): Screen;
  createArrayBuffer(width: number, height: number, bpp: number): Screen;
  getInstance: () => unknown;
}

const LIGHT_THEME = { fg: 0, bg: 0xffff, fg2: 0, bg2: 0xbfff, fgH: 0, bgH: 0x07ff, dark: false };

/** The top bit of red, green and blue. */
const threeBits = (colour: number): number =>
  ((colour >> 13) & 4) | ((colour >> 9) & 2) | ((colour >> 4) & 1);

/** Whatever differs from the commonest of eight colours. */
export function inkOf(colours: Uint8Array | Uint16Array, width: number): string[] {
  const counts = new Array<number>(8).fill(0);
  for (let at = 0; at < colours.length; at++) counts[colours[at]]++;
  const paper = counts.indexOf(Math.max(...counts));
  return toBraille(width, colours.length / width, (x, y) => colours[y * width + x] !== paper);
}

/** It shows what was drawn once the program is idle, and starts in the colours of its theme. */
function inColour(
  boot: Interpreter,
  Graphics: GraphicsClass,
  { width, height }: Size,
): [Screen, () => string[]] {
  const colours = new Uint16Array(width * height).fill(LIGHT_THEME.bg);
  let [shown, isFlipDue]: [string[] | undefined, boolean] = [undefined, false];
  function touch(): void {
    if (!isFlipDue) boot.clock.queueJob(() => g.flip());
    [shown, isFlipDue] = [undefined, true];
  }
  const pixels: Pixels = {
    get: (x, y) => colours[y * width + x],
    set: (x, y, colour) => (touch(), void (colours[y * width + x] = colour)),
    fill({ x1, y1, x2, y2 }, colour) {
      touch();
      for (let y = y1; y <= y2; y++) colours.fill(colour, y * width + x1, y * width + x2 + 1);
    },
  };
  const g = new Graphics({ width, height, bpp: 16 }, () => pixels, boot.lack);
  const [theme, reset] = [{ ...LIGHT_THEME }, g.reset.bind(g)];
  Object.assign(g, {
    theme,
    flip: () => void (isFlipDue = false),
    getBPP: () => 3,
    reset: () => reset().setColor(theme.fg).setBgColor(theme.bg),
    setTheme(given: Record<string, unknown>): Screen {
      for (const [key, value] of Object.entries(given))
        Object.assign(theme, { [key]: key === 'dark' ? !!value : g.toColor(value) });
      return g;
    },
  });
  return [g.reset(), () => (shown ??= inkOf(colours.map(threeBits), width))];
}

/** It shows nothing until `flip`. */
function inBlack(
  _: Interpreter,
  Graphics: GraphicsClass,
  { width, height }: Size,
): [Screen, () => string[]] {
  const g = Graphics.createArrayBuffer(width, height, 1);
  const draw = (): string[] => toBraille(width, height, (x, y) => !!g[SURFACE].get(x, y));
  let shown: string[] | undefined;
  g.flip = (): void => void (shown = draw());
  return [g, () => (shown ??= toBraille(width, height, () => false))];
}

export function screenOn(boot: Interpreter): Screen {
  const Graphics = boot.globals.Graphics as GraphicsClass;
  const size = boot.board.screen!;
  const [g, read] = (size.bpp > 1 ? inColour : inBlack)(boot, Graphics, size);
  const part = boot.circuit.builtIn('lcd');
  if (part) part.show = () => ({ pixels: read() });
  Graphics.getInstance = () => g;
  return g;
}

/** The words are the board's, but not the layout. */
export function showMessage({ globals }: Interpreter, text: unknown, options: unknown): void {
  const g = globals.g as Screen;
  const title = (isObject(options) ? options.title : options) as string | undefined;
  g.reset();
  const lines = [title, text].flatMap((it) => g.wrapString(it, g.getWidth())!);
  g.clear()
    .setFontAlign(0, 0)
    .drawString(lines.join('\n'), g.getWidth() / 2, g.getHeight() / 2);
  g.reset().flip();
}
