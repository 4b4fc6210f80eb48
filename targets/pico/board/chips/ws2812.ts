// A panel of 64 WS2812s, chained row by row from its top left, and powered from USB.
import { LED_CAP } from '../../../../drivers/palette.ts';
import type { Pins } from '../../../../drivers/espruino/wiring.ts';
import { brightnessOf, letterOf, shareOfCap, type Rgb } from '../../../node/rgb.ts';
import { garbage, type MatrixChip, type Socket } from './chip.ts';
import { BoardFault } from '../fault.ts';

const CHIP = 'WS2812';
const SIDE = 8;
const FRAME_BYTES = SIDE * SIDE * 3;

const decode = (bytes: Uint8Array): Rgb[] =>
  Array.from({ length: SIDE * SIDE }, (_, led) => {
    const [green, red, blue] = bytes.subarray(led * 3);
    return [red, green, blue];
  });

export class Ws2812 implements MatrixChip {
  /** A floating DIN can light anything before the first frame. */
  #chain: Rgb[];

  constructor(
    socket: Socket,
    pins: Pins,
    private readonly zigzag: boolean,
  ) {
    const din = socket.wire(pins.matrixDin);
    this.#chain = decode(garbage(socket, FRAME_BYTES));
    din.onBytes = (bytes) => this.#latch(bytes);
    din.onEdge(() => {
      throw new BoardFault(CHIP, `${din.name} is driven as a plain pin. Use neopixel.write.`);
    });
  }

  rgb(column: number, row: number): Rgb {
    const backwards = this.zigzag && row % 2 === 1;
    return this.#chain[row * SIDE + (backwards ? SIDE - 1 - column : column)];
  }

  led(column: number, row: number): string {
    return letterOf(this.rgb(column, row));
  }

  get brightness(): number {
    return brightnessOf(this.#chain);
  }

  #latch(bytes: Uint8Array): void {
    if (bytes.length !== FRAME_BYTES) {
      throw new BoardFault(CHIP, `a frame had ${bytes.length} bytes. Send ${FRAME_BYTES}.`);
    }
    this.#chain = decode(bytes);
    const glaring = this.#chain.find((led) => shareOfCap(led) > 1);
    if (glaring) {
      throw new BoardFault(
        CHIP,
        `an LED was sent RGB ${glaring.join(', ')}, and a panel of those overloads a USB port. ` +
          `Keep the sum within ${LED_CAP}.`,
      );
    }
  }
}
