// A serial port that sends at once. Without USB, Espruino's console is USART1.
import { Peripheral, type Line } from './peripheral.ts';

const SR = 0x00;
const DR = 0x04;
const CR1 = 0x0c;

const TC = 1 << 6;
// Each is a flag in SR, and lets that flag interrupt in CR1.
const RXNE = 1 << 5;
const TXE = 1 << 7;

export class Usart extends Peripheral {
  #received?: number;

  constructor(
    private readonly request: Line,
    private readonly onByte: (byte: number) => void,
  ) {
    super();
  }

  receive(byte: number): void {
    this.#received = byte;
    this.#review();
  }

  override read(offset: number): number {
    if (offset !== DR) return offset === SR ? this.#status : this.get(offset);
    const byte = this.#received ?? 0;
    this.#received = undefined;
    this.#review();
    return byte;
  }

  override write(offset: number, value: number): void {
    if (offset === DR) return this.onByte(value & 0xff);
    this.put(offset, value);
    this.#review();
  }

  get #status(): number {
    return TXE | TC | (this.#received === undefined ? 0 : RXNE);
  }

  #review(): void {
    this.request(!!(this.get(CR1) & this.#status & (TXE | RXNE)));
  }
}
