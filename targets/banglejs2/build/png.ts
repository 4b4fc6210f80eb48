// Pictures in the watch's eight colours, as PNG files.
import { deflateSync } from 'node:zlib';
import CRC32 from 'crc-32';

const SIGNATURE = Buffer.from('\x89PNG\r\n\x1a\n', 'latin1');
/** Eight bits a pixel, which index a palette. */
const FORMAT = Buffer.of(8, 3, 0, 0, 0);
const NO_FILTER = Buffer.of(0);
const PALETTE = [0, 1, 2, 3, 4, 5, 6, 7].flatMap((colour) =>
  [1, 2, 4].map((channel) => (colour & channel ? 255 : 0)),
);

function word(value: number): Buffer {
  const bytes = Buffer.alloc(4);
  bytes.writeInt32BE(value);
  return bytes;
}

function chunk(type: string, data: Buffer): Buffer {
  const body = Buffer.concat([Buffer.from(type), data]);
  return Buffer.concat([word(data.length), body, word(CRC32.buf(body))]);
}

/** `pixels` go row by row. In each, 1 is red, 2 is green and 4 is blue. */
export function pngOf(pixels: Uint8Array, width: number): Buffer {
  const rows = Array.from({ length: pixels.length / width }, (_, y) =>
    Buffer.concat([NO_FILTER, pixels.subarray(y * width, (y + 1) * width)]),
  );
  return Buffer.concat([
    SIGNATURE,
    chunk('IHDR', Buffer.concat([word(width), word(rows.length), FORMAT])),
    chunk('PLTE', Buffer.from(PALETTE)),
    chunk('IDAT', deflateSync(Buffer.concat(rows))),
    chunk('IEND', Buffer.alloc(0)),
  ]);
}
