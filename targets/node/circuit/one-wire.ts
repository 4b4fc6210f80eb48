// The 1-Wire bus, a time slot at a time, with the ROM commands that every chip on it knows.
import type { OneWireChip, Slots } from './part-type.ts';

const [READ_ROM, MATCH_ROM, SKIP_ROM, SEARCH_ROM, ALARM_SEARCH] = [0x33, 0x55, 0xcc, 0xf0, 0xec];

/** The bytes, and then Maxim's CRC of them. */
export function withCrc(bytes: number[]): number[] {
  let crc = 0;
  for (const bit of bitsOf(bytes)) crc = (crc >> 1) ^ ((crc ^ bit) & 1 ? 0x8c : 0);
  return [...bytes, crc];
}

const bitsOf = (bytes: number[]): number[] =>
  bytes.flatMap((byte) => Array.from({ length: 8 }, (_, bit) => (byte >> bit) & 1));

export function* receive(): Slots<number> {
  let byte = 0;
  for (let bit = 0; bit < 8; bit++) byte |= (yield 1) << bit;
  return byte;
}

export function* send(bytes: number[]): Slots {
  for (const bit of bitsOf(bytes)) yield bit;
}

function* afterReset(chip: OneWireChip): Slots {
  const rom = withCrc(chip.rom);
  const command = yield* receive();
  const isSearch = command === SEARCH_ROM || (command === ALARM_SEARCH && chip.isAlarmed?.());
  if (command === READ_ROM) yield* send(rom);
  else if (isSearch || command === MATCH_ROM) {
    for (const bit of bitsOf(rom)) {
      if (isSearch) {
        yield bit;
        yield 1 - bit;
      }
      if ((yield 1) !== bit) return;
    }
  } else if (command !== SKIP_ROM) return;
  yield* chip.serve();
}

export class OneWireBus {
  /** Each chip that is still listening, and the bit that it has ready. */
  #talks: { chip: OneWireChip; slots: Slots; bit: number }[] = [];

  /** `chips` gives those that are plugged in. */
  constructor(private readonly chips: () => OneWireChip[]) {}

  /** Gives whether any chip answered with a presence pulse. */
  reset(): boolean {
    this.#talks = this.chips().map((chip) => {
      const slots = afterReset(chip);
      return { chip, slots, bit: slots.next().value! };
    });
    return this.#talks.length > 0;
  }

  /** 0 if a chip will hold the wire low in the next slot. */
  get nextBit(): number {
    const chips = this.chips();
    return +this.#talks.every(({ chip, bit }) => bit || !chips.includes(chip));
  }

  /** One time slot. The master writes a 1 in order to read. Gives the wire's level. */
  slot(written: number): number {
    const level = written & this.nextBit;
    this.#talks = this.#talks.filter((talk) => {
      const { done, value } = talk.slots.next(level);
      talk.bit = value ?? 1;
      return !done;
    });
    return level;
  }
}
