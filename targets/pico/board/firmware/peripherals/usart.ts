// A serial port that sends at once and never receives. Without USB, Espruino's console is USART1.
import { Peripheral, type Line } from './peripheral.ts';

const SR = 0x00;
const DR = 0x04;
const CR1 = 0x0c;

const TC = 1 << 6;
/** TXE in SR, and TXEIE in CR1. */
const TXE = 1 << 7;

export class Usart extends Peripheral {
  constructor(
    private readonly request: Line,
    private readonly onByte: (byte: number) => void,
  ) {
    super();
  }

  override read(offset: number): number {
    return offset === SR ? TXE | TC : this.get(offset);
  }

  override write(offset: number, value: number): void {
    if (offset === DR) return this.onByte(value & 0xff);
    this.put(offset, value);
    this.request(!!(this.get(CR1) & TXE));
  }
}
