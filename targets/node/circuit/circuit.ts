// All that is wired to a board. The mock target and the emulated firmware drive the same one.
import { BuiltIn } from './built-in.ts';
import { OneWireBus } from './one-wire.ts';
import type { Chip, Control, PartEntry, PartType, Wiring } from './part-type.ts';

/** An entry of `parts` that has been checked. Its pins have the names by which they are shown. */
export interface WiredPart {
  name: string;
  /** The name of a built-in kind. */
  kind?: string;
  type: PartType;
  entry: PartEntry;
  /** Its type's, with the entry's initial values, and `plugged` unless it is built in. */
  controls: Record<string, Control>;
}

/** Its controls, and what it shows. */
export type PartState = Record<string, unknown>;

/** What a circuit needs of the board that it is on. */
export interface Host {
  now(): number;
  /** What the board drives a pin to. Undefined for an input. */
  levelOf(pin: string): number | undefined;
  /** `levelOn` may give something else for this pin now. */
  review(pin: string): void;
  /** Bytes, as text, for a serial port. */
  receive(port: string, text: string): void;
}

interface Fitted extends WiredPart {
  values: Record<string, number>;
  kept: Record<string, unknown>;
  /** Undefined without power. */
  chip?: Chip;
}

/** Of each serial port's text: what is shown, and what `expect serial` can look back on. */
const [SHOWN_TEXT, UNREAD_TEXT] = [2000, 100_000];
/** An idle bus is pulled up. */
export const IDLE_BYTE = 0xff;

export class Circuit {
  readonly #parts: Fitted[];
  readonly #held = new Map<string, number>();
  readonly #oneWires = new Map<string, OneWireBus>();
  readonly #serial = new Map<string, { shown: string; unread: string }>();

  constructor(
    readonly parts: WiredPart[],
    private readonly host: Host,
  ) {
    this.#parts = parts.map((part) => {
      const values = Object.entries(part.controls).map(([key, { initial }]) => [key, initial]);
      return { ...part, values: Object.fromEntries(values) as Fitted['values'], kept: {} };
    });
  }

  /** A reset of the board alone, as by its watchdog, is not this. */
  powerOn(): void {
    this.#oneWires.clear();
    for (const part of this.#parts) this.#power(part);
  }

  /** The part and its control must exist. */
  set(name: string, control: string, value: number): void {
    const part = this.#parts.find((each) => each.name === name)!;
    if (part.values[control] === value) return;
    part.values[control] = value;
    if (control === 'plugged') this.#power(part);
    if (part.entry.pin) this.host.review(part.entry.pin);
    if (part.chip instanceof BuiltIn) part.chip.onSet?.(control);
  }

  builtIn(name: string): BuiltIn | undefined {
    const { chip } = this.#parts.find((each) => each.name === name) ?? {};
    return chip instanceof BuiltIn ? chip : undefined;
  }

  /** Holds a pin at a level, as a wire would. A part that drives the pin wins. */
  hold(pin: string, level: number): void {
    this.#held.set(pin, level);
    this.host.review(pin);
  }

  /** What is applied to a pin from outside. Undefined if it floats. */
  levelOn(pin: string): number | undefined {
    const chips = this.#chipsOn({ pin });
    const levels = chips.map((chip) => (chip.oneWire ? 1 : chip.drive?.()));
    return levels.find((level) => level !== undefined) ?? this.#held.get(pin);
  }

  get isButtonDown(): boolean {
    return (this.levelOn('BTN') ?? this.levelOn('BTN1') ?? 0) >= 0.5;
  }

  /** The button that leaves this pin floating while it is open, if one does. */
  bareButtonOn(pin: string): string | undefined {
    const parts = this.#on({ pin });
    const isBare = parts.every(({ kind, entry }) => kind === 'button' && !entry.resistor);
    return isBare ? parts[0]?.name : undefined;
  }

  /** The board has changed what it drives a pin to. Only chip selects need to be told. */
  onDriven(pin: string, level: number): void {
    if (!level) for (const chip of this.#chipsOn({ cs: pin })) chip.select?.();
  }

  /** The chip that answers to an address, on a hardware bus or on the data pin of any. */
  i2c(wiring: Pick<Wiring, 'bus' | 'sda'>, address: number): Chip | undefined {
    return this.#on(wiring).find(({ entry, type }) => (entry.address ?? type.address) === address)
      ?.chip;
  }

  /** One byte each way, with whichever chips are selected. */
  spi(wiring: Pick<Wiring, 'bus' | 'sck'>, byte: number): number {
    return this.#onMiso(wiring, (chip) => chip.transfer?.(byte));
  }

  /** What `spi` is about to give, for a master that takes it a bit at a time. */
  nextSpiByte(wiring: Pick<Wiring, 'sck'>): number {
    return this.#onMiso(wiring, (chip) => chip.nextByte?.());
  }

  oneWire(pin: string): OneWireBus {
    if (!this.#oneWires.has(pin)) {
      const bus = new OneWireBus(() => this.#chipsOn({ pin }).flatMap((it) => it.oneWire ?? []));
      this.#oneWires.set(pin, bus);
    }
    return this.#oneWires.get(pin)!;
  }

  /** The board has sent these bytes, as text, from a serial port. */
  onSerial(port: string, text: string): void {
    const { shown = '', unread = '' } = this.#serial.get(port) ?? {};
    this.#serial.set(port, {
      shown: (shown + text).slice(-SHOWN_TEXT),
      unread: (unread + text).slice(-UNREAD_TEXT),
    });
    for (const chip of this.#chipsOn({ bus: port })) {
      // Byte by byte, as on the wire.
      for (const char of chip.reply ? text : '') {
        const answer = chip.reply!(char);
        if (answer) this.host.receive(port, answer);
      }
    }
  }

  /** What a port has sent since this was last called. */
  takeSerial(port: string): string {
    const { shown = '', unread = '' } = this.#serial.get(port) ?? {};
    if (unread) this.#serial.set(port, { shown, unread: '' });
    return unread;
  }

  /** The end of what each port has sent. */
  readSerial(): Record<string, string> {
    return Object.fromEntries([...this.#serial].map(([port, { shown }]) => [port, shown]));
  }

  standInFor(module: string): object | undefined {
    return this.#chipsOn({ module })[0]?.exports;
  }

  read(): Record<string, PartState> {
    return Object.fromEntries(
      this.#parts.map(({ name, values, chip }) => [name, { ...values, ...chip?.show?.() }]),
    );
  }

  /** What the user's own kinds of part show, by name. No built-in one shows text. */
  readOwn(): [name: string, shown: unknown][] {
    return this.#parts.flatMap(({ name, kind, chip }) => (kind ? [] : [[name, chip?.show?.()]]));
  }

  /** A stand-in has no plug to pull, so it stays, and can look at its `plugged` itself. */
  #power(part: Fitted): void {
    const { name, entry, values: controls, kept } = part;
    const [now, level] = [this.host.now.bind(this.host), this.host.levelOf.bind(this.host)];
    const hasPower = controls.plugged !== 0 || entry.module;
    part.chip = hasPower
      ? part.type.create({ name, entry, controls, kept, now, level })
      : undefined;
  }

  #onMiso(wiring: Wiring, byteOf: (chip: Chip) => number | void): number {
    return this.#on(wiring)
      .filter(({ entry: { cs } }) => !cs || this.host.levelOf(cs) === 0)
      .reduce((bits, { chip }) => bits & (byteOf(chip!) ?? IDLE_BYTE), IDLE_BYTE);
  }

  /** The parts with power that share any of this wiring. */
  #on(wiring: Wiring): Fitted[] {
    const given = Object.entries(wiring).filter(([, value]) => value !== undefined);
    return this.#parts.filter(
      ({ chip, entry }) =>
        chip && given.some(([key, value]) => entry[key as keyof Wiring] === value),
    );
  }

  #chipsOn(wiring: Wiring): Chip[] {
    return this.#on(wiring).map(({ chip }) => chip!);
  }
}

/** One with nothing in it, which nobody watches. */
export const bareCircuit = (): Circuit =>
  new Circuit([], { now: () => 0, levelOf: () => undefined, review() {}, receive() {} });
