import type { Lcd } from '../hardware.ts';

/** Writing both rows takes 8 ms, and a game that draws everything at each move seldom changes them. */
export function skipRepeats(lcd: Lcd): void {
  // eslint-disable-next-line @typescript-eslint/unbound-method -- the adapter is closures
  const { show, print } = lcd;
  let shownTop: string | null = null;
  let shownBottom = '';
  lcd.show = (top, bottom) => {
    if (top === shownTop && bottom === shownBottom) return;
    show(top, bottom);
    shownTop = top;
    shownBottom = bottom;
  };
  lcd.print = (row, column, text) => {
    shownTop = null;
    print(row, column, text);
  };
}
