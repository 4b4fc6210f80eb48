// A device on the mock target, as the explorer works it: a line of a scenario at a time.
import type { VirtualClock } from '../../tools/debugger/clock.ts';
import type { Move, Random, System } from '../../tools/explorer/subject.ts';
import type { Device } from '../node/device.ts';
import type { MockDevice } from '../node/mock-device.ts';
import type { Part, Start } from '../node/parts/part.ts';
import { parseLine, startOf } from '../node/scenario/parse.ts';
import { perform } from '../node/scenario/perform.ts';

export const startIn = (preamble: string[], parts: Part[]): Start =>
  startOf(preamble.map((line) => parseLine(line, undefined, parts)!));

/** The faults of one run. */
export interface Faults {
  /** Does the work of a step, or of the first power-on, and says whose fault an error is. */
  during(line: string | undefined, work: () => void): void;
  inForce(): string;
  moves(random?: Random): Move[];
}

export class Harness<D extends MockDevice & Device = MockDevice & Device> implements System {
  readonly clock: VirtualClock;
  injected?: Faults;

  constructor(
    readonly device: D,
    readonly parts: Part[],
  ) {
    this.clock = device.clock;
  }

  powerOn(): void {
    this.#work(undefined, () => this.device.powerOn());
  }

  do(line: string): void {
    this.#work(line, () => perform(this.device, parseLine(line, undefined, this.parts)!));
  }

  faults(): string {
    return this.injected?.inForce() ?? '';
  }

  glance(): number | undefined {
    const { nextDue, now } = this.clock;
    return nextDue === Infinity ? undefined : Math.ceil(nextDue - now());
  }

  moves(random?: Random): Move[] {
    const moves = this.parts.flatMap((part) => part.moves?.(this.device, random) ?? []);
    return [...moves, ...(this.injected?.moves(random) ?? [])];
  }

  #work(line: string | undefined, work: () => void): void {
    if (this.injected) this.injected.during(line, work);
    else work();
  }
}
