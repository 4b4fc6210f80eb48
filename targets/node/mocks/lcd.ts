import type { Lcd } from '../../../drivers/hardware.ts';
import { readLcd } from '../lcd-text.ts';

const LCD_COLUMNS = 16;

const fit = (text: string): string => text.padEnd(LCD_COLUMNS).slice(0, LCD_COLUMNS);

export class MockLcd implements Lcd {
  contrast = 0;
  backlight = 0;
  #rows = [fit(''), fit('')];

  /** In the LCD's own character codes. */
  get rows(): readonly string[] {
    return this.#rows;
  }

  show(top: string, bottom: string): void {
    this.#rows = [fit(top), fit(bottom)];
  }

  print(row: number, column: number, text: string): void {
    const old = this.#rows[row];
    this.#rows[row] = fit(old.slice(0, column) + text + old.slice(column + text.length));
  }

  setContrast(level: number): void {
    this.contrast = level;
  }

  setBacklight(level: number): void {
    this.backlight = level;
  }

  /** The two rows as a person reads them. */
  read(): [string, string] {
    return [readLcd(this.#rows[0]), readLcd(this.#rows[1])];
  }
}
