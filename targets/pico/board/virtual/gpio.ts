import { PHASE_CYCLES, PIN_CYCLES, type BusClock } from './bus-clock.ts';
import { BoardFault } from '../fault.ts';
import { PICO } from '../../../boards/pico.ts';
import type { Breadboard } from '../chips/breadboard.ts';
import type { Wire } from '../chips/wire.ts';

const MOST_SHIFT_PINS = 8;

/** The Pico's pins, and the natives that write to them. */
export class Gpio {
  /** Whether `USB.setConsole(true)` has taken the console off its serial pins for good. */
  consoleOnUsb = false;

  constructor(
    readonly breadboard: Breadboard,
    private readonly clock: BusClock,
  ) {}

  wire(name: string): Wire {
    return this.breadboard.wire(name);
  }

  /** The pin, once it is certain that the program may drive it. */
  output(name: string): Wire {
    const wire = this.wire(name);
    if (wire.isSpi) {
      throw new BoardFault('Pico', `${name} already sends to the WS2812s. Give each job a pin.`);
    }
    if (wire.mode && wire.mode !== 'output') {
      throw new BoardFault('Pico', `${name} is an input, but is written to. Give each job a pin.`);
    }
    if (!this.consoleOnUsb && PICO.serialConsolePins.includes(name)) {
      throw new BoardFault(
        'Pico',
        `${name} is the serial console on a battery. Call USB.setConsole(true) before using it.`,
      );
    }
    return wire;
  }

  digitalWrite(name: string, value: number): void {
    this.#plainOutput(name).drive(value ? 1 : 0);
  }

  /** Each phase writes a value's next bits, lowest first, to the pins from last to first. */
  shiftOut(names: string[], repeat: number, values: ArrayLike<number>): void {
    if (names.length > MOST_SHIFT_PINS) {
      throw new BoardFault('shiftOut', `it drives at most ${MOST_SHIFT_PINS} pins. Use fewer.`);
    }
    const wires = names.map((name) => this.#plainOutput(name)).reverse();
    const phaseCycles = PHASE_CYCLES + PIN_CYCLES * wires.length;
    for (let index = 0; index < values.length; index++) {
      let bits = values[index] | 0;
      let phasesLeft = Math.max(1, repeat);
      // Once a phase has written a value that is all zeros or all ones, the rest change nothing.
      for (let idle = false; phasesLeft && !idle; phasesLeft--) {
        idle = bits === bits >> 1;
        this.clock.spend(PHASE_CYCLES);
        for (const wire of wires) {
          this.clock.spend(PIN_CYCLES);
          wire.drive(bits & 1);
          bits >>= 1;
        }
      }
      this.clock.spend(phasesLeft * phaseCycles);
    }
  }

  #plainOutput(name: string): Wire {
    const wire = this.output(name);
    wire.pwm = undefined;
    return wire;
  }
}
