import { BoardFault } from '../fault.ts';
import type { Gpio } from './gpio.ts';
import { padsWith } from '../../../boards/board.ts';
import { PICO } from '../../../boards/pico.ts';

/** A timer has one frequency for all its channels, and a channel one duty for all its pins. */
export function analogWrite(gpio: Gpio, name: string, duty: number, hertz: number): void {
  const wire = gpio.output(name);
  if (!wire.abilities.pwm) {
    throw new BoardFault('PWM', `${name} has no timer. Use one of ${padsWith(PICO, 'pwm')}.`);
  }
  const [timer, channel] = wire.abilities.pwm;
  for (const other of gpio.breadboard.wires.values()) {
    if (other === wire || !other.pwm || other.abilities.pwm?.[0] !== timer) continue;
    const both = `${other.name} and ${name} share timer ${timer}`;
    if (other.abilities.pwm[1] === channel) {
      throw new BoardFault('PWM', `${both}, channel ${channel}. Move one to another pin.`);
    }
    if (other.pwm.hertz !== hertz) {
      throw new BoardFault(
        'PWM',
        `${both}, which cannot run at both ${other.pwm.hertz} and ${hertz} Hz. ` +
          'Move one to a pin on another timer.',
      );
    }
  }
  wire.pwm = { duty: Math.min(1, Math.max(0, duty)), hertz };
}
