import type { Orientation } from '../../../../drivers/espruino/wiring.ts';

const LAST = 7;

/** The LEDs as the player sees them, on a module that is mounted so as to need this orientation. */
export function viewMatrix<Led>(
  { quarterTurns, mirrored }: Orientation,
  read: (column: number, row: number) => Led,
): Led[][] {
  const rows: Led[][] = [];
  for (let y = 0; y <= LAST; y++) {
    const leds: Led[] = [];
    for (let x = 0; x <= LAST; x++) {
      let column = mirrored ? LAST - x : x;
      let row = y;
      for (let turn = 0; turn < quarterTurns; turn++) [column, row] = [LAST - row, column];
      leds.push(read(column, row));
    }
    rows.push(leds);
  }
  return rows;
}
