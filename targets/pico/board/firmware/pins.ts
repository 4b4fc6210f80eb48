// Joins the chip's ports, timers and SPIs to the wires of the breadboard.
import type { Breadboard } from '../chips/breadboard.ts';
import type { Wire } from '../chips/wire.ts';
import type { Clock } from './clock.ts';
import type { Exti } from './peripherals/exti.ts';
import { ALTERNATE, GpioPort, OUTPUT } from './peripherals/gpio.ts';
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
  breadboard: Breadboard;
  cable: Cable;
  exti: Exti;
  timers: Map<number, Timer>;
}

export class Pins {
  readonly ports: GpioPort[];
  readonly #signal: Ws2812Signal;
  /** The level of the button's pin that EXTI last heard of. */
  #buttonLevel = 0;

  constructor(private readonly surroundings: Surroundings) {
    const { clock, breadboard } = surroundings;
    this.ports = [...PORTS].map((letter) => {
      const names = Array.from({ length: 16 }, (_, pin) => letter + pin);
      const wires = names.map((name) => breadboard.wires.get(name));
      const port: GpioPort = new GpioPort({
        levelOf: (pin) => this.#levelOf(names[pin]),
        onChange: (pin) => wires[pin] && this.#drive(wires[pin], port, pin),
      });
      return port;
    });
    const din = breadboard.wire(breadboard.wiring.pins.matrixDin);
    this.#signal = new Ws2812Signal(clock, (bytes) => din.onBytes?.(bytes));
  }

  get isSending(): boolean {
    return this.#signal.isSending;
  }

  analogLevel(channel: number): number {
    return this.surroundings.breadboard.joystick.levels()[ADC_PINS[channel]] ?? 0;
  }

  /** Call this when the button may have moved. */
  reviewButton(): void {
    const [port, pin] = locate(this.surroundings.breadboard.wiring.pins.joystickButton);
    const level = this.ports[port].level(pin);
    if (level !== this.#buttonLevel) this.surroundings.exti.edge(port, pin, level);
    this.#buttonLevel = level;
  }

  /** Call this when a timer has changed. */
  reviewOutputs(): void {
    for (const wire of this.surroundings.breadboard.wires.values()) {
      const [port, pin] = locate(wire.name);
      if (this.ports[port].mode(pin) === ALTERNATE) this.#drive(wire, this.ports[port], pin);
    }
  }

  sendFrom(spi: number, word: SpiWord): void {
    const din = this.surroundings.breadboard.wiring.pins.matrixDin;
    if (MOSI_PINS[spi].some(([name, alternate]) => name === din && this.#has(name, alternate))) {
      this.#signal.receive(word);
    }
  }

  #has(name: string, alternate: number): boolean {
    const [port, pin] = locate(name);
    const gpio = this.ports[port];
    return gpio.mode(pin) === ALTERNATE && gpio.alternateFunction(pin) === alternate;
  }

  #levelOf(name: string): number | undefined {
    const { breadboard, cable } = this.surroundings;
    if (name === VBUS_PIN) return +cable.isPlugged;
    const isButton = name === breadboard.wiring.pins.joystickButton;
    return isButton && breadboard.thumbs.pressed ? 0 : undefined;
  }

  /** A wire that nothing drives keeps its charge, unless a resistor pulls it down. */
  #drive(wire: Wire, port: GpioPort, pin: number): void {
    const { breadboard, timers } = this.surroundings;
    const { pins } = breadboard.wiring;
    const mode = port.mode(pin);
    const { pwm } = wire.abilities;
    const isTimed = mode === ALTERNATE && pwm && this.#has(wire.name, TIMER_FUNCTIONS[pwm[0]]);
    wire.pwm = isTimed ? timers.get(pwm[0])?.pwm(pwm[1]) : undefined;
    if (mode === OUTPUT) wire.drive(port.level(pin));
    else if (wire.name === pins.lcdE) wire.drive(0);
    if (wire.name === pins.joystickButton) this.reviewButton();
  }
}
