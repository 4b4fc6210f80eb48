// One build on the emulated firmware and on the mock target, kept in step and compared as they go.
import type { Device } from '../../node/device.ts';
import { lettersInstead } from '../../node/espruino/graphics/writing.ts';
import type { Step } from '../../node/scenario/parse.ts';
import { act } from '../../node/scenario/perform.ts';
import type { Emulated } from '../../pico/board/emulated.ts';
import { busPinsOf, insideOf, mismatchOf, outsideOf, type Mismatch } from './views.ts';

/** A stretch this long shows what the rest of its wait would cost. */
const TELLING_MS = 10_000;

export interface Sides {
  /** On ideal time. `onLetters` gets text in a built-in font, in place of the screen. */
  open(preamble: string[], onLetters: (text: string) => void): Emulated;
  /** The same build on the mock target. */
  createCopy(preamble: string[]): Device;
}

export class FirmwareDifference extends Error {
  /** `atMs` is how far into the step it showed, if it did as time passed. */
  constructor(
    { field, expected, actual }: Mismatch,
    readonly atMs?: number,
  ) {
    const [wanted, got] = [expected, actual].map((side) => JSON.stringify(side) ?? 'nothing');
    super(`Espruino differs from XState in "${field}":\n  XState:   ${wanted}\n  Espruino: ${got}`);
  }
}

export class TooLong extends Error {}

export class Pair {
  readonly device: Emulated;
  readonly #copy: Device;
  /** The text that each has drawn since they were last compared. */
  #letters = { device: [] as string[], copy: [] as string[] };

  /** `allowance` is in the chip's instructions, so that the computer's speed decides nothing. */
  constructor(
    sides: Sides,
    preamble: string[],
    private readonly allowance: number,
  ) {
    this.#copy = sides.createCopy(preamble);
    this.device = sides.open(preamble, (text) => this.#letters.device.push(text));
  }

  get instructions(): number {
    return this.device.cost;
  }

  powerOn(): void {
    this.#onCopy(() => this.#copy.powerOn());
    this.device.powerOn();
  }

  perform(step: Step): void {
    this.#afford(0);
    const startMs = this.device.idealClock!.now();
    const [onCopy, onDevice] = [act(this.#copy, step), act(this.device, step)];
    for (;;) {
      this.#onCopy(() => onCopy.next());
      const { done, value } = onDevice.next();
      if (done) return;
      this.#wait(value, startMs);
    }
  }

  /** Within a step, the inside is looked at only to explain a difference, since that costs the chip's time. */
  compare(atMs?: number): void {
    const [copy, device, letters] = [this.#copy, this.device, this.#letters];
    this.#letters = { device: [], copy: [] };
    const busPins = busPinsOf(copy);
    const [expected, actual] = [
      outsideOf(copy, letters.copy, busPins),
      outsideOf(device, letters.device, busPins),
    ].map((view) => device.comparable?.(view) ?? view);
    const outside = mismatchOf(expected, actual);
    if (!outside && atMs !== undefined) return;
    const mismatch = mismatchOf(insideOf(copy), insideOf(device)) ?? outside;
    if (mismatch) throw new FirmwareDifference(mismatch, atMs);
  }

  /** A timer at a time, since what one shows may be gone before the wait ends. */
  #wait(ms: number, startMs: number): void {
    const clock = this.device.idealClock!;
    const until = clock.now() + ms;
    let stretch = { ms: clock.now(), instructions: this.instructions };
    let compared = 0;
    do {
      const gap = Math.min(until, clock.nextDue) - clock.now();
      this.#onCopy(() => this.#copy.advance(gap));
      this.device.advance(gap);
      const [now, { instructions }] = [clock.now(), this];
      if (instructions !== compared) this.compare(now - startMs);
      compared = instructions;
      if (now < until) this.#afford(0);
      if (now - stretch.ms < TELLING_MS || now >= until) continue;
      const rate = (instructions - stretch.instructions) / (now - stretch.ms);
      // A lone timer after a long silence says nothing of the rest.
      if (gap < TELLING_MS) this.#afford(rate * (until - now));
      stretch = { ms: now, instructions };
    } while (clock.now() < until);
  }

  #afford(more: number): void {
    if (this.instructions + more > this.allowance) throw new TooLong();
  }

  #onCopy(work: () => unknown): void {
    try {
      this.#letters.copy.push(...lettersInstead(work));
    } catch (cause) {
      throw new Error('The path fails on the mock target too.', { cause });
    }
  }
}
