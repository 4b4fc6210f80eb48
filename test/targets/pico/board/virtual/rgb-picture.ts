import { ORANGE } from '../../../../../drivers/colours.ts';
import type { Matrix } from '../../../../../drivers/hardware.ts';

/** Every colour once, with a mix of top bits, and orange over two of the dark cells. */
export function drawEveryColour(matrix: Matrix): void {
  const cells = new Uint8Array(64).map((_, at) => at + (at % 7) * 64);
  matrix.view({ width: 8, cells: cells }, 0, 0, 0);
  matrix.paint('\x80\0\x20\0\0\0\0\0', ORANGE);
  matrix.set(2.5, 1, ORANGE);
  matrix.clear(2, 2);
  matrix.set(8, 0, ORANGE);
  matrix.show();
}
