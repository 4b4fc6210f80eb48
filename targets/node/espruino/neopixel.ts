// The module `neopixel`, which sends colours to WS2812s. A Pico sends them from a hardware SPI.
import { padsWith } from '../../boards/board.ts';
import type { Boot } from './boot.ts';
import { bytesOf } from './data.ts';

export const neopixelOn = ({ gpio, board }: Boot): object => ({
  write(pin: unknown, data: unknown): void {
    const digits = bytesOf(data).map((byte) => byte.toString(16).padStart(2, '0'));
    if (!digits.length || digits.length % 3)
      throw new Error(`neopixel needs three bytes for each LED, and got ${digits.length}.`);
    const line = gpio.lineOf(pin);
    if (!line.can.mosi && !board.routesFreely)
      throw new Error(`neopixel cannot send on ${line.name}. Use ${padsWith(board, 'mosi')}.`);
    gpio.setMode(line, 'af_output', 'neopixel');
    line.colours = Array.from({ length: digits.length / 3 }, (_, led) => {
      const [green, red, blue] = digits.slice(led * 3, led * 3 + 3);
      return `#${red}${green}${blue}`;
    });
  },
});
