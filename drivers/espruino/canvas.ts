import { DARK } from '../colours.ts';
import type { Matrix } from '../hardware.ts';

/** Espruino's header for an 8×8 image of one bit a pixel in which 0 is transparent. */
const ICON_HEADER = '\x08\x08\x81\x00';

export const createGraphics = (side: number, bitsPerPixel: number): Graphics =>
  Graphics.createArrayBuffer(side, side, bitsPerPixel, { msb: true });

/**
 * Draws with Espruino's Graphics, where a loop over pixels is native and twenty times quicker.
 * `set` is the canvas's `setPixel`, bound where the build can see it made, so that it stays native.
 */
export function createMatrix(
  canvas: Graphics,
  set: Matrix['set'],
  show: Matrix['show'],
  setBrightness: Matrix['setBrightness'],
  hasColour: boolean,
): Matrix {
  return {
    view: (picture, x, y, hidden) =>
      canvas.drawImage(
        {
          width: picture.width,
          height: y + 8,
          bpp: 8,
          buffer: picture.cells.buffer,
          transparent: hidden,
        },
        -x,
        -y,
      ),
    show,
    paint: (icon, colour) => canvas.setColor(colour).drawImage(ICON_HEADER + icon),
    set,
    clear: (x, y) => canvas.setPixel(x, y, DARK),
    setBrightness,
    hasColour,
  };
}
