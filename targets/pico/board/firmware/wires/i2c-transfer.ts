// Gathers the bytes of an I2C bus into the whole writes and reads that a part takes.
import { IDLE_BYTE } from '../../../../node/circuit/circuit.ts';
import type { Chip } from '../../../../node/circuit/part-type.ts';
import type { I2cSlaves } from '../peripherals/i2c.ts';

export class I2cTransfer implements I2cSlaves {
  #writing?: { chip: Chip; bytes: number[] };
  #reading?: Iterator<number, unknown>;

  constructor(private readonly chipAt: (address: number) => Chip | undefined) {}

  address(byte: number): boolean {
    const chip = this.chipAt(byte >> 1);
    if (byte & 1) this.#reading = chip?.read?.()[Symbol.iterator]();
    else this.#writing = chip && { chip, bytes: [] };
    return !!chip;
  }

  write(byte: number): void {
    this.#writing?.bytes.push(byte);
  }

  read(): number {
    const next = this.#reading?.next();
    return !next || next.done ? IDLE_BYTE : next.value & 0xff;
  }

  end(): void {
    const writing = this.#writing;
    this.#writing = this.#reading = undefined;
    writing?.chip.write?.(writing.bytes);
  }
}
