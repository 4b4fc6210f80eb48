// What the processor does with each stretch of time: stall, sleep, take an interrupt or execute.
import { NS_PER_MS, type Clock } from './clock.ts';
import { Countdown } from './countdown.ts';
import type { Cpu } from './cpu.ts';
import { FLASH_ADDRESS } from './peripherals/flash.ts';
import type { Stm32 } from './stm32.ts';

const LONGEST_RUN = 1e9;

export class Core {
  isAsleep = false;
  sleptNs = 0;
  /** Set at each interrupt, for whoever cares to clear it. */
  wasInterrupted = false;
  sampler?: { every: number; next: number; take: () => void };
  readonly #countdown: Countdown;
  #isWaiting = false;

  constructor(
    private readonly cpu: Cpu,
    private readonly clock: Clock,
    private readonly flash: Uint8Array,
  ) {
    this.#countdown = new Countdown(cpu, clock);
  }

  reset(vectorTable: number): void {
    this.isAsleep = false;
    this.cpu.reset(this.#vector(vectorTable, 0), this.#vector(vectorTable, 1));
  }

  /** The program has looked at flags that time alone will not change. */
  onWait(): void {
    this.#isWaiting = true;
    this.cpu.pause();
  }

  /** Does one stretch, which ends by `horizon`. */
  proceed({ nvic, flash }: Stm32, horizon: number): void {
    const { cpu, clock } = this;
    const { ns, nsPerInstruction } = clock;
    if (flash.operation) return clock.skipTo(horizon);
    const exception = nvic.due;
    if (this.isAsleep && exception === undefined) {
      this.sleptNs += horizon - ns;
      return clock.skipTo(horizon);
    }
    this.isAsleep = this.#isWaiting = false;
    const sampler = clock.isStopped ? undefined : this.sampler;
    if (sampler && cpu.instructions >= sampler.next) {
      sampler.take();
      sampler.next = cpu.instructions + sampler.every;
    }
    const most = sampler ? sampler.next - cpu.instructions : LONGEST_RUN;
    let count = Math.min(most, Math.ceil((horizon - ns) / nsPerInstruction));
    if (exception !== undefined && !cpu.interruptsMasked) {
      if (cpu.inItBlock) count = 1;
      else {
        this.wasInterrupted = true;
        nvic.enter(exception);
        cpu.interrupt(this.#vector(nvic.vectorTable, exception));
      }
    }
    const stop = cpu.run(count);
    if (stop === 'returned') nvic.leave();
    if (stop === 'asleep') this.isAsleep = true;
    if (this.#isWaiting) this.#countdown.hurry(horizon);
  }

  /** With the clock stopped, `ms` counts only instructions. */
  runStopped(chip: Stm32, ms: number, isDone?: () => boolean): boolean {
    const { ns, nsPerInstruction } = this.clock;
    const end = this.cpu.instructions + (ms * NS_PER_MS) / nsPerInstruction;
    while (!isDone?.()) {
      const isStuck = chip.flash.operation || (this.isAsleep && chip.nvic.due === undefined);
      if (isStuck || this.cpu.instructions >= end) return false;
      this.proceed(chip, ns + NS_PER_MS);
    }
    return true;
  }

  #vector(table: number, index: number): number {
    return new DataView(this.flash.buffer).getUint32((table % FLASH_ADDRESS) + index * 4, true);
  }
}
