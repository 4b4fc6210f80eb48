import type { Colour } from '../../../drivers/colours.ts';
import { B, COLOURS, G, mixColours, R } from '../../../drivers/palette.ts';
import { brightnessOf, letterOf, type Rgb } from '../rgb.ts';
import { MockMatrix } from './matrix.ts';

export class MockRgbMatrix extends MockMatrix {
  override readonly hasColour = true;
  readonly #palette = new Uint32Array(COLOURS);

  override setBrightness(level: number): void {
    mixColours(this.#palette, level);
  }

  override get brightness(): number {
    return brightnessOf(this.rgb());
  }

  override rgb(): Rgb[] {
    return Array.from(this.leds, (colour) => this.#lightOf(colour));
  }

  protected override letter(colour: Colour): string {
    return letterOf(this.#lightOf(colour));
  }

  #lightOf(colour: Colour): Rgb {
    const grb = this.#palette[colour % COLOURS];
    return [(grb / R) & 0xff, (grb / G) & 0xff, (grb / B) & 0xff];
  }
}
