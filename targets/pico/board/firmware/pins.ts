// Joins the chip's ports, timers and SPIs to the wires of the breadboard, or to bare pins.
import { shownNameOf } from '../../../boards/board.ts';
import { PICO } from '../../../boards/pico.ts';
import { byName, type PinState } from '../../../node/espruino/pins.ts';
import type { Breadboard } from '../chips/breadboard.ts';
import type { Wire } from '../chips/wire.ts';
import type { Clock } from './clock.ts';
import type { Exti } from './peripherals/exti.ts';
import { ALTERNATE, ANALOG, GpioPort, INPUT, OUTPUT } from './peripherals/gpio.ts';
import type { SpiWord } from './peripherals/spi.ts';
import type { Timer } from './peripherals/timer.ts';
import type { Cable } from './usb-host.ts';
import { Ws2812Signal } from './ws2812-signal.ts';

const PORTS = 'ABCDEFGH';
/** USB's 5 V. */
const VBUS_PIN = 'A9';
const ADC_PINS = ['A0', 'A1', 'A2', 'A3', 'A4', 'A5', 'A6', 'A7', 'B0', 'B1'];

// The alternate function that joins a pin to each timer and SPI.
const TIMER_FUNCTIONS: Record<number, number> = { 1: 1, 2: 1, 3: 2, 4: 2, 9: 3 };
const MOSI_PINS: Record<number, [name: string, alternate: number][]> = {
  1: [
    ['A7', 5],
    ['B5', 5],
  ],
  2: [['B15', 5]],
  3: [['B5', 6]],
};

const locate = (name: string): [port: number, pin: number] => [
  PORTS.indexOf(name[0]),
  Number(name.slice(1)),
];

interface Surroundings {
  clock: Clock;
  breadboard?: Breadboard;
  levels: ReadonlyMap<string, number>;
  cable: Cable;
  exti: Exti;
  timers: Map<number, Timer>;
}

export class Pins {
  readonly ports: GpioPort[];
  readonly #signal: Ws2812Signal;
  /** The level of each pin that EXTI last heard of. */
  readonly #heard = new Map<string, number>();
  /** Of bare pins, those that the program has set up, written or sampled. */
  readonly #used = new Set<string>();

  constructor(private readonly surroundings: Surroundings) {
    const { clock, breadboard } = surroundings;
    this.ports = [...PORTS].map((letter) => {
      const names = Array.from({ length: 16 }, (_, pin) => letter + pin);
      const wires = names.map((name) => breadboard?.wires.get(name));
      const levelOf = (pin: number): number | undefined => this.#levelOf(names[pin]);
      const port: GpioPort = new GpioPort(
        breadboard
          ? { levelOf, onChange: (pin) => wires[pin] && this.#drive(wires[pin], breadboard) }
          : {
              levelOf,
              // The firmware parks every pin as an analog input.
              onChange: (pin) => port.mode(pin) === ANALOG || this.#use(names[pin]),
              onWrite: (bits) =>
                names.forEach((name, pin) => {
                  if ((bits >> pin) & 1 && port.mode(pin) === OUTPUT) this.#use(name);
                }),
            },
      );
      return port;
    });
    const din = breadboard?.wire(breadboard.wiring.pins.matrixDin);
    this.#signal = new Ws2812Signal(clock, (bytes) => din?.onBytes?.(bytes));
  }

  get isSending(): boolean {
    return this.#signal.isSending;
  }

  analogLevel(channel: number): number {
    const { breadboard, levels } = this.surroundings;
    const name = ADC_PINS[channel];
    if (breadboard) return breadboard.joystick.levels()[name] ?? 0;
    if (name) this.#use(name);
    return levels.get(name) ?? 0;
  }

  /** Call this when a pin's level may have changed. */
  review(name: string): void {
    const [port, pin] = locate(name);
    const level = this.ports[port].level(pin);
    if (level !== (this.#heard.get(name) ?? 0)) this.surroundings.exti.edge(port, pin, level);
    this.#heard.set(name, level);
  }

  /** Call this when a timer has changed. */
  reviewOutputs(): void {
    const { breadboard } = this.surroundings;
    for (const wire of breadboard?.wires.values() ?? []) {
      const [port, pin] = locate(wire.name);
      if (this.ports[port].mode(pin) === ALTERNATE) this.#drive(wire, breadboard!);
    }
  }

  sendFrom(spi: number, word: SpiWord): void {
    const din = this.surroundings.breadboard?.wiring.pins.matrixDin;
    if (MOSI_PINS[spi].some(([name, alternate]) => name === din && this.#has(name, alternate))) {
      this.#signal.receive(word);
    }
  }

  isWatched(name: string): boolean {
    return this.surroundings.exti.isWatching(...locate(PICO.aliases[name] ?? name));
  }

  /** What the firmware did as it started is not the program's doing. */
  forgetUse(): void {
    this.#used.clear();
  }

  /** The bare pins that are in use. A read of a whole port shows none, so any that is held counts. */
  read(): PinState[] {
    const { levels } = this.surroundings;
    const names = new Set([...Object.keys(PICO.pads), ...Object.values(PICO.aliases)]);
    const states = [...names].flatMap((name): PinState[] => {
      const [port, pin] = locate(name);
      const [mode, pwm] = [this.ports[port].mode(pin), this.#pwmOf(name)];
      const isUsed =
        this.#used.has(name) || this.isWatched(name) || (mode === INPUT && levels.has(name));
      if (!isUsed || (mode === ALTERNATE && !pwm)) return [];
      const role = mode === OUTPUT || pwm ? 'output' : 'input';
      const level = pwm ? pwm.duty : role === 'input' ? levels.get(name) : undefined;
      const value = level ?? this.ports[port].level(pin);
      return [{ name: shownNameOf(PICO, name), role, isAnalog: mode === ANALOG || !!pwm, value }];
    });
    return states.sort(byName);
  }

  #use(name: string): void {
    this.#used.add(name);
    this.review(name);
  }

  #has(name: string, alternate: number): boolean {
    const [port, pin] = locate(name);
    const gpio = this.ports[port];
    return gpio.mode(pin) === ALTERNATE && gpio.alternateFunction(pin) === alternate;
  }

  #pwmOf(name: string): Wire['pwm'] {
    const pwm = PICO.pads[name]?.pwm;
    const isTimed = pwm && this.#has(name, TIMER_FUNCTIONS[pwm[0]]);
    return isTimed ? this.surroundings.timers.get(pwm[0])?.pwm(pwm[1]) : undefined;
  }

  #levelOf(name: string): number | undefined {
    const { breadboard, cable, levels } = this.surroundings;
    if (name === VBUS_PIN) return +cable.isPlugged;
    if (levels.has(name)) return +(levels.get(name)! >= 0.5);
    const isButton = name === breadboard?.wiring.pins.joystickButton;
    return isButton && breadboard.thumbs.pressed ? 0 : undefined;
  }

  /** A wire that nothing drives keeps its charge, unless a resistor pulls it down. */
  #drive(wire: Wire, { wiring: { pins } }: Breadboard): void {
    const [port, pin] = locate(wire.name);
    const mode = this.ports[port].mode(pin);
    wire.pwm = mode === ALTERNATE ? this.#pwmOf(wire.name) : undefined;
    if (mode === OUTPUT) wire.drive(this.ports[port].level(pin));
    else if (wire.name === pins.lcdE) wire.drive(0);
    if (wire.name === pins.joystickButton) this.review(wire.name);
  }
}
