import type { Pins, StickAxes } from '../../../../drivers/espruino/wiring.ts';
import { BoardFault } from '../fault.ts';
import { padsWith } from '../../../boards/board.ts';
import { PICO } from '../../../boards/pico.ts';
import type { Wire } from './wire.ts';

/** What the player's thumbs are doing, which no power cut changes. */
export interface Thumbs {
  x: number;
  y: number;
  pressed: boolean;
}

/** Two potentiometers on the ADC and a button to ground, mounted as `axes` says. */
export class Joystick {
  constructor(
    private readonly pins: Pins,
    private readonly axes: StickAxes,
    private readonly thumbs: Thumbs,
  ) {}

  /** What each of its three pins reads now. */
  levels(): Record<string, number> {
    const { pins } = this;
    return {
      [pins.joystickX]: this.#wiper(pins.joystickX),
      [pins.joystickY]: this.#wiper(pins.joystickY),
      [pins.joystickButton]: this.thumbs.pressed ? 0 : 1,
    };
  }

  analogRead({ name, abilities }: Wire): number {
    if (!abilities.adc) {
      throw new BoardFault('ADC', `${name} has no ADC. Use one of ${padsWith(PICO, 'adc')}.`);
    }
    if (name !== this.pins.joystickX && name !== this.pins.joystickY) throw floating(name);
    return this.#wiper(name);
  }

  digitalRead({ name, mode }: Wire): number {
    if (name !== this.pins.joystickButton) throw floating(name);
    if (mode !== 'input_pullup') {
      throw new BoardFault('Button', `${name} floats while it is up. Set it to 'input_pullup'.`);
    }
    return this.levels()[name];
  }

  /** Not rounded to the ADC's 12 bits, so that the stick reads as on the Node target. */
  #wiper(pin: string): number {
    const { pins, axes, thumbs } = this;
    if ((pin === pins.joystickX) !== axes.swapped) return axes.invertX ? 1 - thumbs.x : thumbs.x;
    return axes.invertY ? 1 - thumbs.y : thumbs.y;
  }
}

const floating = (name: string): BoardFault =>
  new BoardFault('Pico', `${name} is read, but nothing drives it. Check the pins in the config.`);
