// The methods of a Graphics that draw shapes and images. Each takes what the board's takes.
import type { Boot } from '../boot.ts';
import { toColour } from './colour.ts';
import { drawImage, frameBytesOf, parseImage } from './image.ts';
import type { Image, ImageOptions, ImageSource } from './image.ts';
import type { Box, Bytes, Pixels, Size } from './pixels.ts';
import * as shapes from './shapes.ts';
import { boxBetween, clamp, orientationOf, Surface, type Point } from './surface.ts';

type Rect = Partial<Box & { x: number; y: number; w: number; h: number; r: number }>;
type RectArguments = [first: number | Rect, y1?: number, x2?: number, y2?: number];
type Corners = [x1: number, y1: number, x2: number, y2: number];
type Colour = [red: unknown, green?: unknown, blue?: unknown];

const MOST_CORNERS = 64;

/** Symbols, since modules give a Graphics members of their own, by any name. */
export const SURFACE = Symbol('surface');
export const LACK = Symbol('lack');

const int = (value: unknown): number => Number(value) | 0;

function pointsOf(flat: ArrayLike<number>, unit: number): Point[] {
  const at = (index: number): number => int(flat[index] * unit + 0.5);
  return Array.from({ length: flat.length >> 1 }, (_, n) => [at(2 * n), at(2 * n + 1)]);
}

export class Drawing {
  declare buffer?: Bytes;
  declare readonly [SURFACE]: Surface;
  declare readonly [LACK]: Boot['lack'];
  readonly #surface: Surface;
  #cursor: Point = [0, 0];

  constructor(size: Size, pixelsFor: (owner: Drawing) => Pixels, lack: Boot['lack']) {
    this.#surface = new Surface(size, pixelsFor(this));
    Object.defineProperties(this, {
      [SURFACE]: { value: this.#surface },
      [LACK]: { value: lack },
    });
  }

  getWidth(): number {
    const { size, orientation } = this.#surface;
    return orientation.swap ? size.height : size.width;
  }

  getHeight(): number {
    const { size, orientation } = this.#surface;
    return orientation.swap ? size.width : size.height;
  }

  getBPP(): number {
    return this.#surface.size.bpp;
  }

  reset(): this {
    this.#surface.reset();
    this.#cursor = [0, 0];
    return this;
  }

  clear(reset?: boolean): this {
    if (reset) this.reset();
    this.#surface.fill(this.#surface.whole, this.#surface.background);
    return this;
  }

  toColor(...colour: Colour): number {
    return toColour(this.#surface, ...colour);
  }

  setColor(...colour: Colour): this {
    this.#surface.colour = toColour(this.#surface, ...colour);
    return this;
  }

  setBgColor(...colour: Colour): this {
    this.#surface.background = toColour(this.#surface, ...colour);
    return this;
  }

  getColor(): number {
    return this.#surface.colour & this.#surface.mask;
  }

  getBgColor(): number {
    return this.#surface.background & this.#surface.mask;
  }

  setRotation(quarterTurns: number, mirrored?: boolean): this {
    const turned = orientationOf(int(quarterTurns));
    const axis = turned.swap ? 'flipY' : 'flipX';
    if (mirrored) turned[axis] = !turned[axis];
    this.#surface.orientation = turned;
    return this;
  }

  setClipRect(...corners: Corners): this {
    const { x1, y1, x2, y2 } = this.#box(corners);
    const { whole } = this.#surface;
    const inside = (x: number, y: number): Point => [clamp(x, 0, whole.x2), clamp(y, 0, whole.y2)];
    this.#surface.clip = boxBetween(inside(x1, y1), inside(x2, y2));
    return this;
  }

  getModified(reset?: boolean): Box | undefined {
    const { modified } = this.#surface;
    if (reset) this.#surface.modified = undefined;
    return modified && modified.x1 <= modified.x2 ? { ...modified } : undefined;
  }

  scroll(right: number, down: number): this {
    const [from, to] = [this.#point(0, 0), this.#point(right, down)];
    this.#surface.scroll(to[0] - from[0], to[1] - from[1]);
    return this;
  }

  getPixel(x: number, y: number): number {
    return this.#surface.get(...this.#point(x, y));
  }

  setPixel(x: number, y: number, colour?: unknown): this {
    const value = colour === undefined ? undefined : toColour(this.#surface, colour);
    this.#surface.dot(...this.#point(x, y), value);
    this.#cursor = [x, y];
    return this;
  }

  moveTo(x: number, y: number): this {
    this.#cursor = [x, y];
    return this;
  }

  lineTo(x: number, y: number): this {
    this.#line(this.#cursor, [x, y]);
    this.#cursor = [x, y];
    return this;
  }

  drawLine(x1: number, y1: number, x2: number, y2: number): this {
    this.#line([x1, y1], [x2, y2]);
    return this;
  }

  drawRect(...rect: RectArguments): this {
    shapes.drawRect(this.#surface, ...this.#rect(rect));
    return this;
  }

  fillRect(...rect: RectArguments): this {
    return this.#fillRect(rect, this.#surface.colour);
  }

  clearRect(...rect: RectArguments): this {
    return this.#fillRect(rect, this.#surface.background);
  }

  drawEllipse(...corners: Corners): this {
    shapes.drawEllipse(this.#surface, this.#box(corners));
    return this;
  }

  fillEllipse(...corners: Corners): this {
    shapes.fillEllipse(this.#surface, this.#box(corners));
    return this;
  }

  drawCircle(x: number, y: number, radius: number): this {
    shapes.drawEllipse(this.#surface, this.#around(int(x), int(y), int(radius)));
    return this;
  }

  fillCircle(x: number, y: number, radius: number): this {
    shapes.fillEllipse(this.#surface, this.#around(int(x), int(y), int(radius)));
    return this;
  }

  drawPoly(flat: ArrayLike<number>, closed?: boolean): this {
    const points = pointsOf(flat, 1);
    if (!points.length) return this;
    points.slice(1).forEach((point, at) => this.#line(points[at], point));
    this.#cursor = points[points.length - 1];
    if (closed) this.#line(this.#cursor, points[0]);
    return this;
  }

  fillPoly(flat: ArrayLike<number>): this {
    const short = (value: number): number => clamp(value, -0x8000, 0x7fff);
    const corners = pointsOf(flat, shapes.SUBPIXELS)
      .slice(0, MOST_CORNERS)
      .map(([x, y]) => this.#surface.place(short(x), short(y), shapes.SUBPIXELS));
    shapes.fillPolygon(this.#surface, corners);
    if (flat.length <= 2 * MOST_CORNERS) return this;
    throw new Error(`fillPoly takes at most ${MOST_CORNERS} points.`);
  }

  drawImage(source: ImageSource, x?: number, y?: number, options?: ImageOptions): this {
    if (options?.filter) this[LACK]('The filter option of Graphics.drawImage');
    drawImage(this.#surface, this.#image(source), int(x), int(y), options ?? {});
    return this;
  }

  imageMetrics(source: ImageSource): Size & { transparent: boolean; frames?: number } {
    const image = this.#image(source);
    const { width, height, bpp, bytes, transparent } = image;
    const frames = Math.floor(bytes.length / frameBytesOf(image));
    return {
      width,
      height,
      bpp,
      transparent: transparent !== undefined,
      ...(frames > 1 && { frames }),
    };
  }

  #image(source: ImageSource): Image {
    return parseImage(source, source instanceof Drawing ? source.#surface.size : undefined);
  }

  #point(x: unknown, y: unknown): Point {
    return this.#surface.place(int(x), int(y));
  }

  #box([x1, y1, x2, y2]: Corners): Box {
    return boxBetween(this.#point(x1, y1), this.#point(x2, y2));
  }

  #around(x: number, y: number, radius: number): Box {
    return this.#box([x - radius, y - radius, x + radius, y + radius]);
  }

  #line(from: Point, to: Point): void {
    shapes.drawLine(this.#surface, this.#point(...from), this.#point(...to));
  }

  #rect([first, y1, x2, y2]: RectArguments): [from: Point, to: Point, radius: number] {
    if (typeof first !== 'object' || !first)
      return [this.#point(first, y1), this.#point(x2, y2), 0];
    const [left, top] = [int(first.x1 ?? first.x), int(first.y1 ?? first.y)];
    const { w = -1, h = -1, r } = first;
    const to = this.#point(w >= 0 ? left + int(w) : first.x2, h >= 0 ? top + int(h) : first.y2);
    return [this.#point(left, top), to, int(r)];
  }

  #fillRect(rect: RectArguments, colour: number): this {
    const [from, to, radius] = this.#rect(rect);
    shapes.fillRect(this.#surface, boxBetween(from, to), radius, colour);
    return this;
  }
}
