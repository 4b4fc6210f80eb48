// Joins the chip's ports, timers and SPIs to the wires of the breadboard, or to a circuit.
import { shownNameOf } from '../../../boards/board.ts';
import { PICO } from '../../../boards/pico.ts';
import type { Circuit } from '../../../node/circuit/circuit.ts';
import { byName, type PinState } from '../../../node/espruino/pins.ts';
import type { Breadboard } from '../chips/breadboard.ts';
import type { Wire } from '../chips/wire.ts';
import type { Clock } from './clock.ts';
import type { Exti } from './peripherals/exti.ts';
import { ALTERNATE, ANALOG, GpioPort, INPUT, OUTPUT } from './peripherals/gpio.ts';
import type { SpiWord } from './peripherals/spi.ts';
import type { Timer } from './peripherals/timer.ts';
import type { Cable } from './usb-host.ts';
import { CircuitWires } from './wires/circuit-wires.ts';
import { Ws2812Signal } from './ws2812-signal.ts';

const PORTS = 'ABCDEFGH';
/** USB's 5 V. */
const VBUS_PIN = 'A9';
const ADC_PINS = ['A0', 'A1', 'A2', 'A3', 'A4', 'A5', 'A6', 'A7', 'B0', 'B1'];

// The alternate function that joins a pin to each timer and bus.
const TIMER_FUNCTIONS: Record<number, number> = { 1: 1, 2: 1, 3: 2, 4: 2, 9: 3 };
const BUS_FUNCTIONS: Record<string, number> = {
  ...{ I2C1: 4, I2C2: 4, 'I2C2 B3': 9, I2C3: 4, 'I2C3 B4': 9 },
  ...{ SPI1: 5, SPI2: 5, SPI3: 6, Serial1: 7, Serial2: 7 },
};
/** Espruino sends each half of a WS2812's byte as a word of this many bits. */
const WS2812_WORD_BITS = 16;

/** WS2812s take green first. */
const coloursIn = (bytes: Uint8Array): string[] =>
  (Buffer.from(bytes).toString('hex').match(/.{6}/g) ?? []).map((grb) =>
    grb.replace(/(..)(..)/, '#$2$1'),
  );

const locate = (name: string): [port: number, pin: number] => [
  PORTS.indexOf(name[0]),
  Number(name.slice(1)),
];

interface Surroundings {
  clock: Clock;
  breadboard?: Breadboard;
  circuit: Circuit;
  cable: Cable;
  exti: Exti;
  timers: Map<number, Timer>;
}

export class Pins {
  readonly ports: GpioPort[];
  readonly #wires: CircuitWires;
  readonly #signals = new Map<string, Ws2812Signal>();
  readonly #colours = new Map<string, string[]>();
  /** The level of each pin that EXTI last heard of. */
  readonly #heard = new Map<string, number>();
  /** Of bare pins, those that the program has set up, written or sampled. */
  readonly #used = new Set<string>();
  /** The duty cycles that the program asked for, if it tells them. */
  readonly #duties = new Map<string, number>();

  constructor(private readonly surroundings: Surroundings) {
    const { clock, breadboard, circuit } = surroundings;
    this.#wires = new CircuitWires(circuit, clock);
    this.ports = [...PORTS].map((letter) => {
      const names = Array.from({ length: 16 }, (_, pin) => letter + pin);
      const wires = names.map((name) => breadboard?.wires.get(name));
      const levelOf = (pin: number): number | undefined => this.#levelOf(names[pin]);
      const changed = new Set<number>();
      const port: GpioPort = new GpioPort(
        breadboard
          ? { levelOf, onChange: (pin) => wires[pin] && this.#drive(wires[pin], breadboard) }
          : {
              levelOf,
              onChange: (pin) => changed.add(pin),
              onWrite: (bits) =>
                names.forEach((name, pin) => {
                  if (!((bits >> pin) & 1) || port.mode(pin) !== OUTPUT) return;
                  this.#duties.delete(name);
                  this.#use(name);
                }),
              onSettled: () =>
                changed.forEach((pin) => {
                  changed.delete(pin);
                  this.#wires.drive(names[pin], port.driven(pin), port.isOpenDrain(pin));
                  // The firmware parks every pin as an analog input.
                  if (port.mode(pin) !== ANALOG) this.#use(names[pin]);
                }),
            },
      );
      return port;
    });
    const din = breadboard?.wire(breadboard.wiring.pins.matrixDin);
    if (din) this.#signals.set(din.name, new Ws2812Signal(clock, (bytes) => din.onBytes?.(bytes)));
  }

  get isSending(): boolean {
    for (const signal of this.#signals.values()) if (signal.isSending) return true;
    return false;
  }

  analogLevel(channel: number): number {
    const { breadboard } = this.surroundings;
    const name = ADC_PINS[channel];
    if (breadboard) return breadboard.joystick.levels()[name] ?? 0;
    if (!name) return 0;
    this.#use(name);
    return this.#wires.levelOn(name) ?? 0;
  }

  /** What the board drives a pin to, from 0 to 1. */
  driven(name: string): number | undefined {
    const [port, pin] = locate(name);
    return this.#dutyOf(name) ?? this.ports[port].driven(pin);
  }

  /** From now on the pin shows this, if its timer is as near as it can get, or if it has no timer. */
  noteDuty(name: string, duty: number): void {
    this.#duties.set(name, duty);
  }

  /** The pin that a signal of a hardware bus is on at the moment, if any. */
  pinOf(bus: string, signal: string): string | undefined {
    return PICO.buses[bus][signal].find((name) =>
      this.#has(name, BUS_FUNCTIONS[`${bus} ${name}`] ?? BUS_FUNCTIONS[bus]),
    );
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

  /** An SPI has sent a word on this pin, where WS2812s may be. */
  sendOn(name: string, word: SpiWord): void {
    const { clock, breadboard } = this.surroundings;
    if (!breadboard && word.bits !== WS2812_WORD_BITS) return;
    if (!breadboard && !this.#signals.has(name)) {
      const show = (bytes: Uint8Array): unknown => this.#colours.set(name, coloursIn(bytes));
      this.#signals.set(name, new Ws2812Signal(clock, show, false));
    }
    this.#signals.get(name)?.receive(word);
  }

  /** What the firmware did as it started is not the program's doing. */
  forgetUse(): void {
    this.#used.clear();
  }

  /** The bare pins that are in use. A read of a whole port shows none, so any that is held counts. */
  read(withBuses = false): PinState[] {
    const names = new Set([...Object.keys(PICO.pads), ...Object.values(PICO.aliases)]);
    const states = [...names].flatMap((name): PinState[] => {
      const [port, pin] = locate(name);
      const [mode, duty] = [this.ports[port].mode(pin), this.#dutyOf(name)];
      const pwm = duty !== undefined;
      const [shown, colours] = [shownNameOf(PICO, name), this.#colours.get(name)];
      if (colours) return [{ name: shown, role: 'output', isAnalog: false, value: 0, colours }];
      const held = this.#wires.levelOn(name);
      const isUsed =
        this.#used.has(name) ||
        this.surroundings.exti.isWatching(port, pin) ||
        (mode === INPUT && held !== undefined);
      if (!isUsed || (mode === ALTERNATE && !pwm)) return [];
      if (!withBuses && this.#wires.isOnBus(name)) return [];
      const role = mode === OUTPUT || pwm ? 'output' : 'input';
      const level = duty ?? (role === 'input' ? held : undefined);
      const value = level ?? this.ports[port].level(pin);
      return [{ name: shown, role, isAnalog: mode === ANALOG || pwm, value }];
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

  #dutyOf(name: string): number | undefined {
    const [port, pin] = locate(name);
    const [pwm, asked] = [this.#pwmOf(name), this.#duties.get(name)];
    if (!pwm) return this.ports[port].mode(pin) === OUTPUT ? asked : undefined;
    return asked !== undefined && Math.abs(asked - pwm.duty) <= 2 * pwm.step ? asked : pwm.duty;
  }

  #pwmOf(name: string): ReturnType<Timer['pwm']> {
    const pwm = PICO.pads[name]?.pwm;
    const isTimed = pwm && this.#has(name, TIMER_FUNCTIONS[pwm[0]]);
    return isTimed ? this.surroundings.timers.get(pwm[0])?.pwm(pwm[1]) : undefined;
  }

  #levelOf(name: string): number | undefined {
    const { breadboard, cable } = this.surroundings;
    if (name === VBUS_PIN) return +cable.isPlugged;
    if (!breadboard) {
      const level = this.#wires.levelOn(name);
      return level === undefined ? undefined : +(level >= 0.5);
    }
    const isButton = name === breadboard.wiring.pins.joystickButton;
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
