// Interrupts on the edges of pins, and the part of SYSCFG that chooses each line's port.
import { field, Peripheral, type Line } from './peripheral.ts';

const IMR = 0x00;
const RTSR = 0x08;
const FTSR = 0x0c;
const PR = 0x14;
const SYSCFG_EXTICR1 = 0x08;

/** Each IRQ, and the lines that share it. */
const IRQS = [
  [6, 0x0001],
  [7, 0x0002],
  [8, 0x0004],
  [9, 0x0008],
  [10, 0x0010],
  [23, 0x03e0],
  [40, 0xfc00],
];

export class Exti extends Peripheral {
  readonly syscfg = new Peripheral();
  readonly #requests: [Line, number][];

  constructor(irq: (number: number) => Line) {
    super();
    this.#requests = IRQS.map(([number, lines]) => [irq(number), lines]);
  }

  /** For a pin of a port, of which 0 is A. */
  isWatching(port: number, pin: number): boolean {
    const chosen = field(this.syscfg.get(SYSCFG_EXTICR1 + (pin & ~3)), (pin & 3) * 4, 4);
    return chosen === port && !!field(this.get(IMR), pin, 1);
  }

  edge(port: number, pin: number, level: number): void {
    const line = this.get(level ? RTSR : FTSR) & (1 << pin);
    if (line && this.isWatching(port, pin)) this.#setPending(this.get(PR) | line);
  }

  override write(offset: number, value: number): void {
    if (offset === PR) this.#setPending(this.get(PR) & ~value);
    else this.put(offset, value);
  }

  #setPending(pending: number): void {
    this.put(PR, pending);
    for (const [request, lines] of this.#requests) request(!!(pending & lines));
  }
}
