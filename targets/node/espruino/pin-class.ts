// The class Pin, and a global for each pin.
import type { Analog } from './analog.ts';
import type { Boot, Globals } from './boot.ts';
import type { Digital } from './digital.ts';
import { PinValue, type Line } from './gpio.ts';
import { withLacking } from './not-simulated.ts';

export type PinOf = (pin: unknown) => PinValue | undefined;

/** Each boot has its own class, since a program may add to it. */
export function pinsOn(boot: Boot, io: Digital & Analog): Globals & { Pin: PinOf } {
  const { gpio, board } = boot;
  const lineOf = (pin: unknown): Line => gpio.lineOf(pin);

  class BoardPin extends PinValue {
    readonly #line: Line;

    constructor(line: Line) {
      super();
      this.#line = line;
    }

    toString(): string {
      return this.#line.id;
    }

    toJSON(): string {
      return this.#line.id;
    }

    [Symbol.toPrimitive](hint: string): unknown {
      return hint === 'number' ? this.#line.index : this.#line.id;
    }
  }

  const methods: Record<string, (pin: PinValue, a: unknown, b: unknown) => unknown> = {
    read: (pin) => !!gpio.read(lineOf(pin)),
    write: (pin, value) => gpio.write(lineOf(pin), value),
    set: (pin) => gpio.write(lineOf(pin), 1),
    reset: (pin) => gpio.write(lineOf(pin), 0),
    toggle(pin) {
      const line = lineOf(pin);
      const isOn = !(line.latch && /^(output|opendrain)/.test(line.mode));
      gpio.write(line, isOn);
      return isOn;
    },
    mode: (pin, mode) => io.pinMode(pin, mode),
    getMode: io.getPinMode,
    pulse: io.digitalPulse,
    analog: io.analogRead,
    pwm: io.analogWrite,
  };
  for (const [name, method] of Object.entries(methods)) {
    Object.defineProperty(BoardPin.prototype, name, {
      writable: true,
      value(this: PinValue, a: unknown, b: unknown) {
        return method(this, a, b);
      },
    });
  }
  withLacking(boot, 'Pin', BoardPin.prototype, ['getInfo']);

  const pins = gpio.lines.map((line) => new BoardPin(line));
  function Pin(pin: unknown): PinValue | undefined {
    return pins[gpio.find(pin)?.index ?? -1];
  }
  Pin.prototype = BoardPin.prototype;

  const globals: Globals = { HIGH: 1, LOW: 0 };
  for (const { id, index } of gpio.lines) globals[id] = pins[index];
  for (const [alias, id] of Object.entries({ ...board.aliases, ...board.synonyms }))
    globals[alias] = globals[id];
  return Object.assign(globals, { Pin });
}
