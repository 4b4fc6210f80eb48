// A serial port that receives at its baud rate, and sends at once.
import { NS_PER_SECOND, type Alarm, type Clock } from '../clock.ts';
import { field, Peripheral, type Line } from './peripheral.ts';

const SR = 0x00;
const DR = 0x04;
const BRR = 0x08;
const CR1 = 0x0c;
const CR2 = 0x10;

const ORE = 1 << 3;
const TC = 1 << 6;
// Each is a flag in SR, and lets that flag interrupt in CR1.
const RXNE = 1 << 5;
const TXE = 1 << 7;
/** UE and RE. */
const RECEIVER = (1 << 13) | (1 << 2);

interface Surroundings {
  clock: Clock;
  busHertz: () => number;
  request: Line;
  onByte: (byte: number) => void;
}

export class Usart extends Peripheral {
  readonly #alarm: Alarm;
  /** The bytes that are still on their way. */
  readonly #coming: number[] = [];
  #received?: number;
  #isOverrun = false;

  constructor(private readonly surroundings: Surroundings) {
    super();
    this.#alarm = surroundings.clock.alarm(() => {
      this.receive(this.#coming.shift()!);
      this.#awaitNext();
    });
  }

  get isReceiving(): boolean {
    return this.#coming.length > 0;
  }

  /** Sends it bytes, as text, at its own baud rate. They are lost unless it is set up. */
  type(text: string): void {
    if ((this.get(CR1) & RECEIVER) !== RECEIVER) return;
    const { isReceiving } = this;
    for (const byte of Buffer.from(text, 'latin1')) this.#coming.push(byte);
    if (!isReceiving) this.#awaitNext();
  }

  /** A byte is complete. */
  receive(byte: number): void {
    this.#isOverrun = this.#received !== undefined;
    this.#received ??= byte;
    this.#review();
  }

  override read(offset: number): number {
    if (offset !== DR) return offset === SR ? this.#status : this.get(offset);
    const byte = this.#received ?? 0;
    this.#received = undefined;
    this.#isOverrun = false;
    this.#review();
    return byte;
  }

  override write(offset: number, value: number): void {
    if (offset === DR) return this.surroundings.onByte(value & 0xff);
    this.put(offset, value);
    this.#review();
  }

  get #status(): number {
    return TXE | TC | (this.#received === undefined ? 0 : RXNE) | (this.#isOverrun ? ORE : 0);
  }

  #awaitNext(): void {
    const { clock, busHertz } = this.surroundings;
    // A start bit, eight bits and a stop bit. There may be a ninth bit, and a second stop bit.
    const bits = 10 + field(this.get(CR1), 12, 1) + field(this.get(CR2), 13, 1);
    const ns = (bits * this.get(BRR) * NS_PER_SECOND) / busHertz();
    this.#alarm.set(this.isReceiving ? clock.ns + ns : Infinity);
  }

  #review(): void {
    this.surroundings.request(!!(this.get(CR1) & this.#status & (TXE | RXNE)));
  }
}
