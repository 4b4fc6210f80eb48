// Reads SPI off its pins, as a chip does: in mode 0 or 3, high bit first.
import { IDLE_BYTE, type Circuit } from '../../../../node/circuit/circuit.ts';
import { BoardFault } from '../../fault.ts';
import type { Decoder } from './decoder.ts';

interface SpiPins {
  sck: string;
  mosi?: string;
  miso?: string;
  selects: string[];
}

export class SoftwareSpi implements Decoder {
  #clock?: number;
  #mosi = 0;
  #miso = 1;
  #bitsDone = 0;
  #byte = 0;
  #answer = IDLE_BYTE;

  constructor(
    private readonly pins: SpiPins,
    private readonly circuit: Circuit,
  ) {}

  onDriven(pin: string, level: number | undefined): void {
    const { sck, mosi, selects } = this.pins;
    if (selects.includes(pin)) this.#bitsDone = 0;
    if (pin === mosi) this.#mosi = level ?? 0;
    if (pin !== sck) return;
    if (level && this.#clock === 0) this.#shift();
    this.#clock = level;
  }

  levelOn(pin: string): number | undefined {
    return pin === this.pins.miso ? this.#miso : undefined;
  }

  #shift(): void {
    const { sck, miso } = this.pins;
    if (!this.#bitsDone) this.#answer = this.circuit.nextSpiByte({ sck });
    this.#miso = (this.#answer >> (7 - this.#bitsDone)) & 1;
    this.#byte = ((this.#byte << 1) | this.#mosi) & 0xff;
    this.#bitsDone = (this.#bitsDone + 1) % 8;
    if (this.#bitsDone || this.circuit.spi({ sck }, this.#byte) === this.#answer || !miso) return;
    throw new BoardFault(
      `The software SPI on ${sck}`,
      'a part must answer a byte while that is still coming in. Give it a nextByte() that says ' +
        'what its next transfer() will return, or use a hardware SPI.',
    );
  }
}
