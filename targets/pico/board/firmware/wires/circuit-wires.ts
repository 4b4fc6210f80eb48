// Joins bare pins to a circuit, with the buses that a program makes of them.
import { shownNameOf } from '../../../../boards/board.ts';
import { PICO } from '../../../../boards/pico.ts';
import type { Circuit } from '../../../../node/circuit/circuit.ts';
import type { Clock } from '../clock.ts';
import type { Decoder } from './decoder.ts';
import { I2cTransfer } from './i2c-transfer.ts';
import { OneWireSignal } from './one-wire-signal.ts';
import { SoftwareI2c } from './software-i2c.ts';
import { SoftwareSpi } from './software-spi.ts';

/** Its pins have the chip's names. A circuit's have the names by which they are shown. */
export class CircuitWires {
  readonly #decoders: Decoder[] = [];
  readonly #busPins = new Set<string | undefined>();
  readonly #oneWires = new Map<string, OneWireSignal>();
  readonly #driven = new Map<string, number | undefined>();

  constructor(
    readonly circuit: Circuit,
    private readonly clock: Clock,
  ) {
    const entries = circuit.parts.map(({ entry }) => entry);
    for (const { scl, sda, sck } of entries) {
      if (scl && sda && !this.#busPins.has(sda)) {
        const slaves = new I2cTransfer((address) => circuit.i2c({ sda }, address));
        this.#decoders.push(new SoftwareI2c({ scl, sda }, slaves));
        this.#busPins.add(scl).add(sda);
      }
      if (sck && !this.#busPins.has(sck)) {
        const sharing = entries.filter((entry) => entry.sck === sck);
        const [mosi, miso] = (['mosi', 'miso'] as const).map(
          (key) => sharing.find((entry) => entry[key])?.[key],
        );
        const selects = sharing.flatMap(({ cs }) => cs ?? []);
        this.#decoders.push(new SoftwareSpi({ sck, mosi, miso, selects }, circuit));
        this.#busPins.add(sck).add(mosi).add(miso);
      }
    }
  }

  isOnBus(name: string): boolean {
    return this.#busPins.has(shownNameOf(PICO, name)) || !!this.#oneWires.get(name)?.hasBeenReset;
  }

  /** What is applied to a pin from outside, from 0 to 1. Undefined if it floats. */
  levelOn(name: string): number | undefined {
    if (this.#oneWires.get(name)?.isHeldLow) return 0;
    const pin = shownNameOf(PICO, name);
    let level = this.circuit.levelOn(pin);
    for (const decoder of this.#decoders) level ??= decoder.levelOn(pin);
    return level;
  }

  /** `level` is undefined if the board does not drive the pin. */
  drive(name: string, level: number | undefined, isOpenDrain: boolean): void {
    const pin = shownNameOf(PICO, name);
    const isNew = isOpenDrain && !this.#oneWires.has(name);
    if (isNew)
      this.#oneWires.set(name, new OneWireSignal(this.clock, () => this.circuit.oneWire(pin)));
    if (level === this.#driven.get(name) && !isNew) return;
    this.#driven.set(name, level);
    this.#oneWires.get(name)?.onDriven(level);
    for (const decoder of this.#decoders) decoder.onDriven(pin, level);
    if (level !== undefined) this.circuit.onDriven(pin, level);
  }
}
