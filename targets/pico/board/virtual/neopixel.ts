import { BoardFault } from '../fault.ts';
import type { Gpio } from './gpio.ts';
import { padsWith } from '../../../boards/board.ts';
import { PICO } from '../../../boards/pico.ts';

/** Espruino gives the pin to its SPI at the first write only, so the pin can have no other job. */
export function neopixelWrite(gpio: Gpio, name: string, bytes: Uint8Array): void {
  const wire = gpio.wire(name);
  if (!wire.abilities.mosi) {
    throw new BoardFault(
      'neopixel',
      `${name} is no SPI MOSI. Use one of ${padsWith(PICO, 'mosi')}.`,
    );
  }
  if (!wire.mode) {
    throw new BoardFault(
      'neopixel',
      `2v29 does not set ${name} up again after load(). Call pinMode(${name}, 'af_output') first.`,
    );
  }
  if (wire.mode !== 'af_output' || wire.pwm) {
    throw new BoardFault('neopixel', `${name} already has another job. Give each job a pin.`);
  }
  wire.isSpi = true;
  wire.onBytes?.(bytes);
}
