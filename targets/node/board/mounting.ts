import type { Orientation } from '../../../drivers/espruino/wiring.ts';
import type { MatrixChip } from './chip.ts';

const LAST = 7;

/** The LEDs as the player sees them, on a module that is mounted so as to need `orientation`. */
export function viewMatrix(chip: MatrixChip, { quarterTurns, mirrored }: Orientation): string[] {
  const rows: string[] = [];
  for (let y = 0; y <= LAST; y++) {
    let leds = '';
    for (let x = 0; x <= LAST; x++) {
      let column = mirrored ? LAST - x : x;
      let row = y;
      for (let turn = 0; turn < quarterTurns; turn++) [column, row] = [LAST - row, column];
      leds += chip.led(column, row);
    }
    rows.push(leds);
  }
  return rows;
}
