// Finds the peripheral behind an address, and makes whole words of narrower accesses.
import { hex, NotModelled } from '../../fault.ts';
import type { Peripheral } from './peripheral.ts';

export const PERIPHERALS = 0x40000000;
export const BIT_BAND = 0x42000000;
const SLOT_BITS = 10;

/** The rest of the STM32F401's peripherals. */
const NOT_MODELLED: Record<number, string> = {
  0x40002c00: 'the window watchdog',
  0x40003400: 'I2S2',
  0x40004000: 'I2S3',
  0x40012c00: 'the SDIO',
  0x40013400: 'SPI4',
  0x40014400: 'Timer 10',
  0x40014800: 'Timer 11',
  0x40023000: 'the CRC unit',
  0x40026000: 'the DMA',
  0x40026400: 'the DMA',
};

export class Bus {
  readonly #slots = new Map<number, { base: number; peripheral: Peripheral }>();

  attach(base: number, peripheral: Peripheral, bytes = 1 << SLOT_BITS): void {
    for (let at = base; at < base + bytes; at += 1 << SLOT_BITS) {
      this.#slots.set(at >>> SLOT_BITS, { base, peripheral });
    }
  }

  read(address: number, bytes: number): number {
    const { base, peripheral } = this.#slotAt(address);
    const word = peripheral.read((address - base) & ~3);
    return bytes === 4 ? word : (word >>> ((address & 3) * 8)) & ((1 << (bytes * 8)) - 1);
  }

  write(address: number, value: number, bytes: number): void {
    if (bytes === 4) this.#merge(address, value, -1);
    else this.#merge(address, value, (1 << (bytes * 8)) - 1);
  }

  /** The bit-band region has a word for each bit of the peripherals. */
  readBit(offset: number): number {
    return (this.read(PERIPHERALS + (offset >>> 5), 1) >> ((offset >> 2) & 7)) & 1;
  }

  writeBit(offset: number, value: number): void {
    const bit = (offset >> 2) & 7;
    this.#merge(PERIPHERALS + (offset >>> 5), value << bit, 1 << bit);
  }

  #merge(address: number, value: number, mask: number): void {
    const { base, peripheral } = this.#slotAt(address);
    const offset = (address - base) & ~3;
    const shift = (address & 3) * 8;
    const rest = mask === -1 ? 0 : peripheral.get(offset) & ~(mask << shift);
    peripheral.write(offset, (rest | ((value & mask) << shift)) >>> 0);
  }

  #slotAt(address: number): { base: number; peripheral: Peripheral } {
    const slot = this.#slots.get(address >>> SLOT_BITS);
    if (slot) return slot;
    const name = NOT_MODELLED[(address >>> SLOT_BITS) << SLOT_BITS] ?? 'the peripheral';
    throw new NotModelled('Emulator', `${name} at ${hex(address)} is not modelled.`);
  }
}
