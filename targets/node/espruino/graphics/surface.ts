// What every drawing goes through: the colours, the rotation, the clip and the changed area.
import { maskOf, type Box, type Pixels, type Size } from './pixels.ts';

export type Point = readonly [x: number, y: number];

/** How the program's coordinates map to the display's: first swapped, then flipped. */
export interface Orientation {
  swap: boolean;
  flipX: boolean;
  flipY: boolean;
}

export const orientationOf = (quarterTurns: number): Orientation => ({
  swap: quarterTurns === 1 || quarterTurns === 3,
  flipX: quarterTurns === 1 || quarterTurns === 2,
  flipY: quarterTurns === 2 || quarterTurns === 3,
});

export const boxBetween = ([ax, ay]: Point, [bx, by]: Point): Box => ({
  x1: Math.min(ax, bx),
  y1: Math.min(ay, by),
  x2: Math.max(ax, bx),
  y2: Math.max(ay, by),
});

export const overlapOf = (a: Box, b: Box): Box => ({
  x1: Math.max(a.x1, b.x1),
  y1: Math.max(a.y1, b.y1),
  x2: Math.min(a.x2, b.x2),
  y2: Math.min(a.y2, b.y2),
});

export const isEmpty = ({ x1, y1, x2, y2 }: Box): boolean => x2 < x1 || y2 < y1;

export const clamp = (value: number, least: number, most: number): number =>
  Math.max(least, Math.min(most, value));

/** Its coordinates are the display's, except where a method says otherwise. */
export class Surface {
  readonly whole: Box;
  readonly mask: number;
  orientation = orientationOf(0);
  colour = 0;
  background = 0;
  /** Which of red, green and blue is in each place of a colour, from the highest. */
  channelOrder = [0, 1, 2];
  clip: Box;
  modified?: Box;
  onTouch?: (area: Box) => void;

  constructor(
    readonly size: Size,
    readonly pixels: Pixels,
  ) {
    this.clip = this.whole = { x1: 0, y1: 0, x2: size.width - 1, y2: size.height - 1 };
    this.mask = maskOf(size.bpp) | 0;
    this.reset();
  }

  reset(): void {
    this.colour = this.mask;
    this.background = 0;
    this.clip = this.whole;
  }

  /** From the program's coordinates, which are in parts of a pixel if `unit` is over 1. */
  place(x: number, y: number, unit = 1): Point {
    const { swap, flipX, flipY } = this.orientation;
    const column = swap ? y : x;
    const row = swap ? x : y;
    return [
      flipX ? this.whole.x2 * unit - column : column,
      flipY ? this.whole.y2 * unit - row : row,
    ];
  }

  /** From the program's coordinates. */
  placeBox(x1: number, y1: number, x2: number, y2: number): Box {
    return boxBetween(this.place(x1, y1), this.place(x2, y2));
  }

  /** The clip in the program's coordinates. */
  visible(): Box {
    const { swap, flipX, flipY } = this.orientation;
    const back = (x: number, y: number): Point => {
      const point = [flipX ? this.whole.x2 - x : x, flipY ? this.whole.y2 - y : y] as const;
      return swap ? [point[1], point[0]] : point;
    };
    return boxBetween(back(this.clip.x1, this.clip.y1), back(this.clip.x2, this.clip.y2));
  }

  get(x: number, y: number): number {
    if (x < 0 || y < 0 || x > this.whole.x2 || y > this.whole.y2) return 0;
    return this.pixels.get?.(x, y) ?? this.background;
  }

  dot(x: number, y: number, colour = this.colour): void {
    const { clip } = this;
    if (x < clip.x1 || x > clip.x2 || y < clip.y1 || y > clip.y2) return;
    this.touch({ x1: x, y1: y, x2: x, y2: y });
    this.pixels.set(x, y, colour & this.mask);
  }

  fill(wanted: Box, colour = this.colour): void {
    const box = overlapOf(wanted, this.clip);
    if (isEmpty(box)) return;
    this.touch(box);
    if (box.x1 === box.x2 && box.y1 === box.y2) this.pixels.set(box.x1, box.y1, colour);
    else this.pixels.fill(box, colour);
  }

  touch({ x1, y1, x2, y2 }: Box): void {
    this.onTouch?.({ x1, y1, x2, y2 });
    const area = (this.modified ??= { x1, y1, x2, y2 });
    if (x1 < area.x1) area.x1 = x1;
    if (y1 < area.y1) area.y1 = y1;
    if (x2 > area.x2) area.x2 = x2;
    if (y2 > area.y2) area.y2 = y2;
  }

  /** Moves what is inside the clip, and fills the gap with the background. */
  scroll(right: number, down: number): void {
    const { clip, pixels, background } = this;
    const [width, height] = [clip.x2 - clip.x1 + 1, clip.y2 - clip.y1 + 1];
    const [dx, dy] = [clamp(right, -width, width), clamp(down, -height, height)];
    const kept = { x1: clip.x1 + dx, y1: clip.y1 + dy, x2: clip.x2 + dx, y2: clip.y2 + dy };
    const { x1, y1, x2, y2 } = overlapOf(kept, clip);
    // Starts at the far side, so that no pixel is overwritten before it is read.
    for (let row = 0; (dx || dy) && row <= y2 - y1; row++) {
      const y = dy > 0 ? y2 - row : y1 + row;
      for (let column = 0; column <= x2 - x1; column++) {
        const x = dx > 0 ? x2 - column : x1 + column;
        pixels.set(x, y, this.get(x - dx, y - dy));
      }
    }
    this.touch(clip);
    if (dx) pixels.fill(dx > 0 ? { ...clip, x2: x1 - 1 } : { ...clip, x1: x2 + 1 }, background);
    if (dy) pixels.fill(dy > 0 ? { ...clip, y2: y1 - 1 } : { ...clip, y1: y2 + 1 }, background);
  }
}
