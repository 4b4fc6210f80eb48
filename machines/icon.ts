import type { Icon } from '../drivers/hardware.ts';

/**
 * Packs rows of eight `#` and `.` into an Icon, a byte a row.
 * The Pico build does this ahead of time, so the drawing costs no flash.
 */
export function icon([drawing]: TemplateStringsArray): Icon {
  const packRow = (row: string): number => {
    if (!/^[#.]{8}$/.test(row))
      throw new Error(`An icon's row is eight # or . but found "${row}".`);
    return parseInt(row.replaceAll('#', '1').replaceAll('.', '0'), 2);
  };
  return String.fromCharCode(...drawing.trim().split(/\s+/).map(packRow));
}
