// Follows text that holds NaN or undefined from `drawString` to the display, until it is drawn over.
import { NO_VALUE } from '../../no-value.ts';
import type { Box } from './pixels.ts';
import { isEmpty, overlapOf, type Surface } from './surface.ts';

/** Hears all such text that a Graphics has on show, whenever that may have changed. */
export type TextListener = (graphics: object, texts: string[]) => void;

interface Screen {
  buffer?: unknown;
  flip?: unknown;
}

export class ShownText {
  #drawn: { text: string; box: Box }[] = [];
  #flip?: unknown;

  constructor(
    private readonly screen: Screen,
    private readonly surface: Surface,
    private readonly listener: TextListener,
  ) {}

  write(text: string, draw: () => void): void {
    if (!NO_VALUE.test(text)) return draw();
    const { surface, screen } = this;
    // The area that has changed shows where the ink went, if any of it is in sight.
    const before = surface.modified;
    surface.modified = undefined;
    draw();
    const box = surface.modified as Box | undefined;
    surface.onTouch = undefined;
    surface.modified = before;
    if (box) surface.touch(box);
    surface.onTouch = this.#erase;
    if (!box || (surface.colour & surface.mask) === (surface.background & surface.mask)) return;
    this.#drawn.push({ text, box });
    if (this.#isDirect) this.#tell();
    else if (typeof screen.flip === 'function' && screen.flip !== this.#flip) {
      const flip = screen.flip;
      screen.flip = this.#flip = (...given: unknown[]): unknown => (
        this.#tell(),
        flip.apply(screen, given) as unknown
      );
    }
  }

  /** A driver sends a buffer with its `flip`. A buffer with none is only an image. */
  get #isDirect(): boolean {
    return !this.screen.buffer && !this.screen.flip;
  }

  readonly #erase = (area: Box): void => {
    const { length } = this.#drawn;
    if (!length) return;
    this.#drawn = this.#drawn.filter(({ box }) => isEmpty(overlapOf(box, area)));
    if (this.#isDirect && this.#drawn.length < length) this.#tell();
  };

  #tell(): void {
    const texts = this.#drawn.map(({ text }) => text);
    this.listener(this.screen, texts);
  }
}
