// The Cortex-M4's system control space: its interrupt controller, and the way to SysTick.
import { Peripheral, type Line } from './peripheral.ts';

const SYSTICK_REGISTERS = 0x010;
const ISER = 0x100;
const ICER = 0x180;
const ISPR = 0x200;
const ICPR = 0x280;
const IABR = 0x300;
const IPR = 0x400;
const ICSR = 0xd04;
const VTOR = 0xd08;
const AIRCR = 0xd0c;
const SHPR = 0xd14;
const SYSRESETREQ = 1 << 2;

/** Exception numbers: an IRQ's is 16 more than its own. */
export const SYSTICK = 15;
export const FIRST_IRQ = 16;

interface Core {
  /** An interrupt may have become due. */
  onRequest(): void;
  onReset(): void;
}

export class Nvic extends Peripheral {
  sysTick = new Peripheral();
  readonly #enabled = new Set([SYSTICK]);
  readonly #raised = new Set<number>();
  readonly #pending = new Set<number>();
  readonly #active: number[] = [];

  constructor(private readonly core: Core) {
    super();
  }

  get vectorTable(): number {
    return this.get(VTOR);
  }

  /** No handler is running, or due to. */
  get isIdle(): boolean {
    return !this.#active.length && this.due === undefined;
  }

  /** The most urgent exception that may interrupt what is running now. */
  get due(): number | undefined {
    if (!this.#pending.size) return undefined;
    let best: number | undefined;
    let bar = this.#active.length ? this.#priorityOf(this.#active.at(-1)!) : Infinity;
    for (const exception of this.#pending) {
      const priority = this.#priorityOf(exception);
      const wins = priority < bar || (priority === bar && exception < (best ?? 0));
      if (wins && this.#enabled.has(exception)) [best, bar] = [exception, priority];
    }
    return best;
  }

  /** A request stays pending once raised, even if it is withdrawn. */
  line(exception: number): Line {
    return (raised) => {
      if (!raised) return void this.#raised.delete(exception);
      if (this.#raised.has(exception)) return;
      this.#raised.add(exception);
      this.#pend(exception);
    };
  }

  enter(exception: number): void {
    this.#pending.delete(exception);
    this.#active.push(exception);
  }

  /** A request that the handler left raised comes again. */
  leave(): void {
    const exception = this.#active.pop()!;
    if (this.#raised.has(exception)) this.#pending.add(exception);
  }

  override read(offset: number): number {
    if ((offset & ~0xf) === SYSTICK_REGISTERS) return this.sysTick.read(offset & 0xf);
    return offset === ICSR ? (this.#active.at(-1) ?? 0) : this.get(offset);
  }

  override write(offset: number, value: number): void {
    if ((offset & ~0xf) === SYSTICK_REGISTERS) return this.sysTick.write(offset & 0xf, value);
    if (offset === AIRCR && value & SYSRESETREQ) return this.core.onReset();
    if (offset < ISER || offset >= IABR) return this.put(offset, value);
    const register = offset & ~0x7f;
    for (let bit = 0; bit < 32; bit++) {
      if (!((value >>> bit) & 1)) continue;
      const exception = FIRST_IRQ + (offset - register) * 8 + bit;
      if (register === ISER) this.#enabled.add(exception);
      if (register === ICER) this.#enabled.delete(exception);
      if (register === ISPR) this.#pending.add(exception);
      if (register === ICPR) this.#pending.delete(exception);
    }
    this.core.onRequest();
  }

  #pend(exception: number): void {
    this.#pending.add(exception);
    this.core.onRequest();
  }

  /** Lower is more urgent. */
  #priorityOf(exception: number): number {
    const at = exception < FIRST_IRQ ? SHPR + exception : IPR + exception - FIRST_IRQ;
    return (this.get(at) >>> ((at & 3) * 8)) & 0xf0;
  }
}
