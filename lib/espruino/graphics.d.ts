declare namespace Espruino {
  interface ImageObject {
    width: number;
    height: number;
    bpp?: number;
    buffer: ArrayBufferLike | Uint8Array | string;
    transparent?: number;
    palette?: Uint16Array;
  }

  /** A string or a buffer begins with the width, the height and the bits in a pixel. */
  type Image = ImageObject | Graphics | ArrayBufferLike | Uint8Array | string;

  /** A pixel's own value, "#rgb" or "#rrggbb", or three levels from 0 to 1. */
  type Color = [color: number | string] | [red: number, green: number, blue: number];

  /** Both corners are inside. */
  type Corners = [x1: number, y1: number, x2: number, y2: number];

  /** `r` rounds the corners. */
  type Rect =
    Corners | [Partial<Record<'x' | 'y' | 'x1' | 'y1' | 'x2' | 'y2' | 'w' | 'h' | 'r', number>>];

  type SetPixel = (x: number, y: number, color: number) => void;
}

declare class Graphics {
  static createArrayBuffer(
    width: number,
    height: number,
    bpp: number,
    options?: {
      /** True unless given. */
      msb?: boolean;
      zigzag?: boolean;
      vertical_byte?: boolean;
      interleavex?: boolean;
      color_order?: 'rgb' | 'rbg' | 'grb' | 'gbr' | 'brg' | 'bgr';
      buffer?: ArrayBufferLike;
    },
  ): Graphics;
  static createCallback(
    width: number,
    height: number,
    bpp: number,
    callbacks:
      | Espruino.SetPixel
      | {
          setPixel: Espruino.SetPixel;
          fillRect?: (...args: [...Espruino.Corners, color: number]) => void;
        },
  ): Graphics;
  /** From lines of text, in which a space or a dot is off. */
  static createImage(text: string): Espruino.ImageObject;
  static getInstance(): Graphics | undefined;

  private constructor();

  /** Font modules add methods such as setFont6x8. */
  [font: `setFont${string}`]: (...args: any[]) => any;

  /** One from createCallback has none. */
  buffer: Espruino.Bytes;
  /** Sends the picture to the display. The display's module adds it, or you do. */
  flip: (all?: boolean) => void;

  getWidth(): number;
  getHeight(): number;
  getBPP(): number;
  /** Restores the colours, the font and the clip. */
  reset(): this;
  clear(reset?: Espruino.Flag): this;
  setRotation(quarterTurns: number, isMirrored?: Espruino.Flag): this;
  setClipRect(...corners: Espruino.Corners): this;
  getModified(reset?: Espruino.Flag): Record<'x1' | 'y1' | 'x2' | 'y2', number> | undefined;
  scroll(right: number, down: number): this;

  toColor(...color: Espruino.Color): number;
  setColor(...color: Espruino.Color): this;
  setBgColor(...color: Espruino.Color): this;
  getColor(): number;
  getBgColor(): number;

  getPixel(x: number, y: number): number;
  setPixel(x: number, y: number, color?: number | string): this;
  moveTo(x: number, y: number): this;
  lineTo(x: number, y: number): this;
  drawLine(...ends: Espruino.Corners): this;
  drawRect(...rect: Espruino.Rect): this;
  fillRect(...rect: Espruino.Rect): this;
  clearRect(...rect: Espruino.Rect): this;
  drawCircle(x: number, y: number, radius: number): this;
  fillCircle(x: number, y: number, radius: number): this;
  drawEllipse(...corners: Espruino.Corners): this;
  fillEllipse(...corners: Espruino.Corners): this;
  /** The points are x, y, x, y and so on. */
  drawPoly(points: ArrayLike<number>, isClosed?: Espruino.Flag): this;
  fillPoly(points: ArrayLike<number>): this;
  floodFill(x: number, y: number, color?: number | string): this;
  quadraticBezier(points: readonly number[], options?: { count?: number }): number[];
  transformVertices(points: ArrayLike<number>, transformation: object): number[];

  /** With `rotate`, in radians, the position is the image's centre. */
  drawImage(
    image: Espruino.Image,
    x?: number,
    y?: number,
    options?: { scale?: number; rotate?: number; frame?: number; filter?: boolean },
  ): this;
  imageMetrics(image: Espruino.Image): {
    width: number;
    height: number;
    bpp: number;
    transparent: boolean;
    frames?: number;
  };
  blit(options: Record<'x1' | 'y1' | 'w' | 'h' | 'x2' | 'y2', number>): this;
  asImage(options?: 'object' | 'string' | object): Espruino.ImageObject | string;
  asBMP(): string | undefined;
  asURL(): string | undefined;
  dump(): void;

  /** Such as "4x6", "4x6:2" or "Vector:20". */
  setFont(name: string, size?: number): this;
  setFontBitmap(): this;
  setFontVector(height: number): this;
  setFontCustom(bitmap: string, first: number, widths: number | string, height: number): this;
  /** -1 puts the text's left or top at the position, 0 its middle, and 1 its right or bottom. */
  setFontAlign(x: number, y?: number, quarterTurns?: number): this;
  getFont(): string;
  getFonts(): string[];
  getFontHeight(): number;
  stringWidth(text: unknown): number;
  stringMetrics(text: unknown): { width: number; height: number; unrenderableChars: boolean };
  wrapString(text: unknown, width: number): string[];
  drawString(text: unknown, x?: number, y?: number, isSolid?: Espruino.Flag): this;
}
