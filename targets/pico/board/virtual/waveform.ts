// Espruino's Waveform, as a ring that the ADC fills in the background.
import type { VirtualClock } from '../../../../tools/debugger/clock.ts';

const FULL_SCALE = 65536;

export interface Sampler {
  Waveform: unknown;
  /** Takes the samples that have fallen due. The stick is only ever looked at when the program wakes. */
  catchUp(): void;
}

export function createSampler(clock: VirtualClock, levelOf: (pin: string) => number): Sampler {
  const running: (() => void)[] = [];
  class Waveform {
    /** Not rounded to the ADC's 12 bits, so that the stick reads as on the Node target. */
    readonly buffer: Float64Array;

    constructor(length: number) {
      this.buffer = new Float64Array(length);
    }

    startInput({ name }: { name: string }, hertz: number): void {
      const { buffer } = this;
      const startMs = clock.now();
      const periodMs = Math.round(1000 / hertz);
      let taken = 0;
      let latest = NaN;
      running.push(() => {
        const due = Math.floor((clock.now() - startMs) / periodMs);
        // A sample that is still unread is taken again, so a poll finds the stick as it is now.
        if (buffer[(taken - 1) % buffer.length] === latest) taken--;
        latest = levelOf(name) * FULL_SCALE;
        for (; taken < due; taken++) buffer[taken % buffer.length] = latest;
      });
    }
  }
  return { Waveform, catchUp: () => running.forEach((sample) => sample()) };
}
