import { PNG } from 'pngjs';

/** A picture in the watch's eight colours. `pixels` go row by row: 1 is red, 2 is green and 4 is blue. */
export function pngOf(pixels: Uint8Array, width: number): Buffer {
  const png = new PNG({ width, height: pixels.length / width });
  png.data = Buffer.from(
    [...pixels].flatMap((colour) => [...[1, 2, 4].map((bit) => (colour & bit ? 255 : 0)), 255]),
  );
  return PNG.sync.write(png);
}
