// Espruino's pin functions, kept simple: a pin holds a level from 0 to 1, and has no voltage or timing.
import type { VirtualClock } from '../../../tools/debugger/clock.ts';
import { pinNamesOf, shownNameOf } from '../../boards/board.ts';
import { PICO } from '../../boards/pico.ts';
import type { Circuit } from '../circuit/circuit.ts';

export interface PinState {
  name: string;
  /** An input is the user's to set. */
  role: 'input' | 'output';
  isAnalog: boolean;
  value: number;
}

interface WatchOptions {
  repeat?: boolean;
  edge?: string | number;
}

interface Watch extends WatchOptions {
  name: string;
  callback: (edge: object) => void;
  lastTime?: number;
}

const PIN_NAMES = pinNamesOf(PICO);

const EDGES: Record<string, boolean> = { rising: true, 1: true, falling: false, '-1': false };

export function nameOf(pin: unknown): string {
  const name = String(pin);
  if (PIN_NAMES.includes(name)) return shownNameOf(PICO, name);
  throw new Error(`${name} is not a pin of the Pico. Give one such as A5, B3, LED1 or BTN.`);
}

const BY_NUMBER = new Intl.Collator('en', { numeric: true });

export const byName = (a: PinState, b: PinState): number => BY_NUMBER.compare(a.name, b.name);

const isHigh = (level: number): boolean => level >= 0.5;

export class Pins {
  /** What a program finds as globals. */
  readonly globals: Record<string, unknown>;
  readonly #used = new Map<string, PinState>();
  readonly #watches = new Map<number, Watch>();
  #lastWatch = 0;

  constructor(
    private readonly clock: VirtualClock,
    private readonly circuit?: Circuit,
  ) {
    const functions = this.#functions();
    function Pin(pin: unknown): object {
      const name = nameOf(pin);
      return {
        toString: () => name,
        toJSON: () => name,
        mode: (mode: string) => functions.pinMode(name, mode),
        read: () => !!functions.digitalRead(name),
        write: (value: unknown) => functions.digitalWrite(name, value),
        set: () => functions.digitalWrite(name, 1),
        reset: () => functions.digitalWrite(name, 0),
        toggle: () => (
          functions.digitalWrite(name, !functions.digitalRead(name)),
          !!functions.digitalRead(name)
        ),
        analog: () => functions.analogRead(name),
        pwm: (duty: number) => functions.analogWrite(name, duty),
      };
    }
    const pins = Object.fromEntries(PIN_NAMES.map((name) => [name, Pin(name)]));
    this.globals = { ...functions, ...pins, Pin, HIGH: 1, LOW: 0 };
  }

  /** The pins that the program has used, by name. */
  read(): PinState[] {
    return [...this.#used.values()].map((state) => ({ ...state })).sort(byName);
  }

  /** What is applied to a pin from outside may have changed. */
  review(name: string): void {
    const state = this.#used.get(name);
    if (state?.role === 'input') this.#change(state, this.circuit?.levelOn(name) ?? 0);
  }

  #use(pin: unknown, role: PinState['role'], resting = 0): PinState {
    const name = nameOf(pin);
    const value = role === 'input' ? (this.circuit?.levelOn(name) ?? resting) : 0;
    if (!this.#used.has(name)) this.#used.set(name, { name, role, isAnalog: false, value });
    return this.#used.get(name)!;
  }

  #write(pin: unknown, level: number, isAnalog: boolean): void {
    Object.assign(this.#use(pin, 'output'), { role: 'output', isAnalog, value: level });
  }

  #change(state: PinState, level: number): void {
    const wasHigh = isHigh(state.value);
    state.value = level;
    if (isHigh(level) === wasHigh) return;
    const time = this.clock.now() / 1000;
    for (const [id, watch] of [...this.#watches]) {
      if (watch.name !== state.name || !this.#watches.has(id)) continue;
      const { lastTime } = watch;
      watch.lastTime = time;
      if (EDGES[watch.edge ?? ''] === wasHigh) continue;
      if (!watch.repeat) this.#watches.delete(id);
      watch.callback({ state: !wasHigh, time, lastTime, pin: this.globals[state.name] });
    }
  }

  // eslint-disable-next-line @typescript-eslint/explicit-function-return-type -- it would repeat each line
  #functions() {
    return {
      pinMode: (pin: unknown, mode = 'input'): void => {
        this.#used.delete(nameOf(pin));
        const role = /output|opendrain/.test(mode) ? 'output' : 'input';
        this.#use(pin, role, mode === 'input_pullup' ? 1 : 0).isAnalog = mode === 'analog';
      },
      // In a list of pins, the last is the lowest bit.
      digitalWrite: (pins: unknown, value: unknown): void => {
        if (!Array.isArray(pins)) return this.#write(pins, value ? 1 : 0, false);
        pins
          .toReversed()
          .forEach((pin, bit) => this.#write(pin, (Number(value) >> bit) & 1, false));
      },
      digitalRead: (pins: unknown): number =>
        [pins]
          .flat()
          .reduce<number>((bits, pin) => bits * 2 + +isHigh(this.#use(pin, 'input').value), 0),
      digitalPulse: (pin: unknown, value: unknown, times: number | number[]): void => {
        let [level, ms] = [value ? 1 : 0, 0];
        this.#write(pin, level, false);
        for (const time of [times].flat()) {
          const next = (level ^= 1);
          this.clock.setTimeout(() => this.#write(pin, next, false), Math.round((ms += time)));
        }
      },
      analogWrite: (pin: unknown, duty: number): void =>
        this.#write(pin, Math.min(1, Math.max(0, duty)), true),
      analogRead: (pin: unknown): number =>
        Object.assign(this.#use(pin, 'input'), { isAnalog: true }).value,
      setWatch: (
        callback: Watch['callback'],
        pin: unknown,
        options?: WatchOptions | boolean,
      ): number => {
        const { name } = this.#use(pin, 'input');
        const settings = typeof options === 'object' ? options : { repeat: options };
        // Espruino gives the button these defaults.
        const defaults = name === 'BTN' ? { edge: 'rising' } : {};
        this.#watches.set(++this.#lastWatch, { ...defaults, ...settings, name, callback });
        return this.#lastWatch;
      },
      clearWatch: (id?: number): void =>
        id === undefined ? this.#watches.clear() : void this.#watches.delete(id),
      getTime: (): number => this.clock.now() / 1000,
    };
  }
}
