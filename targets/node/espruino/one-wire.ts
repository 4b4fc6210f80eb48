// The master of a 1-Wire bus.
import type { OneWireBus } from '../circuit/one-wire.ts';
import type { Boot, Globals } from './boot.ts';
import { bytesOf, integerOf } from './data.ts';
import type { PinOf } from './pin-class.ts';

const [MATCH_ROM, SKIP_ROM, SEARCH_ROM] = [0x55, 0xcc, 0xf0];
const ROM_BITS = 64;
const BITS = [0, 1, 2, 3, 4, 5, 6, 7];

/** Lowest bit first. Gives what the wire had, so 0xff reads a byte. */
const exchange = (bus: OneWireBus, byte: number): number =>
  BITS.reduce((read, at) => read | (bus.slot((byte >> at) & 1) << at), 0);

const hexOf = (bits: number[]): string =>
  BITS.map((byte) => BITS.reduce((sum, at) => sum | (bits[byte * 8 + at] << at), 0))
    .map((byte) => byte.toString(16).padStart(2, '0'))
    .join('');

/** Each pass follows one path down the tree of addresses, and notes where it forks. */
function search(bus: OneWireBus, command: number): string[] {
  const found: string[] = [];
  const starts: number[][] = [[]];
  for (let path; (path = starts.pop()) && bus.reset();) {
    exchange(bus, command);
    for (let at = 0; at < ROM_BITS; at++) {
      const [bit, opposite] = [bus.slot(1), bus.slot(1)];
      if (bit && opposite) return found;
      if (at === path.length) {
        if (bit === opposite) starts.push([...path, 1]);
        path.push(bit);
      }
      bus.slot(path[at]);
    }
    found.push(hexOf(path));
  }
  return found;
}

export function oneWireOn(boot: Boot, Pin: PinOf): Globals {
  class OneWire {
    readonly pin: unknown;

    constructor(pin: unknown) {
      this.pin = Pin(boot.gpio.lineOf(pin).index);
    }

    reset(): boolean {
      return this.#bus().reset();
    }

    select(rom: unknown): void {
      if (typeof rom !== 'string' || rom.length !== 16)
        throw new TypeError(`A OneWire address is 16 hex digits, and ${String(rom)} is not.`);
      this.reset();
      for (const byte of [MATCH_ROM, ...rom.match(/../gs)!.map((it) => parseInt(it, 16))])
        exchange(this.#bus(), byte);
    }

    skip(): void {
      exchange(this.#bus(), SKIP_ROM);
    }

    write(data: unknown, keepsPower?: unknown): void {
      for (const byte of bytesOf(data)) exchange(this.#bus(), byte);
      this.#bus(keepsPower ? 'output' : 'input');
    }

    read(count?: unknown): number | Uint8Array {
      const next = (): number => exchange(this.#bus(), 0xff);
      return typeof count === 'number' ? Uint8Array.from({ length: count }, next) : next();
    }

    search(command?: unknown): string[] {
      const code = integerOf(command);
      return search(this.#bus(), code > 0 && code <= 0xff ? code : SEARCH_ROM);
    }

    #bus(mode = 'opendrain_pullup'): OneWireBus {
      const line = boot.gpio.lineOf(this.pin);
      line.latch = 1;
      boot.gpio.setMode(line, mode, 'OneWire');
      return boot.circuit.oneWire(line.name);
    }
  }
  return { OneWire };
}
