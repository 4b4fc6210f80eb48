// What Espruino's timers and its time of day do beyond the standard's.
import { timersOn } from '../../../tools/debugger/sandbox.ts';
import type { Boot, Globals } from './boot.ts';
import { noteAsked, utcDateOn } from './date.ts';

/** More looks at the time than this, in one instant, are a loop that waits for it to pass. */
const PATIENCE = 10_000;
export const TURN_MS = 0.125;

/** The time of day. It starts again at power-on, but a reset does not stop it. */
export class RealTimeClock {
  #offset: number;
  #looks = { at: NaN, count: 0 };

  constructor(
    private readonly clock: Boot['clock'],
    board: Boot['board'],
  ) {
    this.#offset = board.epochMs - clock.now();
  }

  get ms(): number {
    return this.clock.now() + this.#offset;
  }

  /** For the program's own looks. */
  readonly now = (): number => {
    noteAsked('now');
    return this.look();
  };

  look(): number {
    const at = this.clock.now();
    if (at !== this.#looks.at) this.#looks = { at, count: 0 };
    if (++this.#looks.count > PATIENCE) this.#offset += TURN_MS;
    return this.ms;
  }

  set(ms: number): void {
    this.#offset = ms - this.clock.now();
  }
}

/** `alarms` are the hardware's timers. */
export function timeOn(boot: Boot, time: RealTimeClock, alarms: ReadonlySet<number>): Globals {
  const { clock } = boot;
  const standard = timersOn(clock) as Record<string, (...args: unknown[]) => number>;

  const setter =
    (name: string) =>
    (callback: unknown, ...rest: unknown[]): unknown => {
      if (typeof callback === 'function') return standard[name](callback, ...rest);
      if (typeof callback === 'string') return boot.lack(`${name} with code in a string`);
      throw new Error(`${name} needs a function first.`);
    };

  const clearer =
    (name: string) =>
    (...given: unknown[]): void => {
      if (given.length && given[0] === undefined)
        throw new Error(`Espruino refuses ${name}(undefined). Write: if (id) ${name}(id).`);
      // With no id it clears every timer, a chart's delays among them.
      for (const id of given.length ? [Number(given[0])] : clock.ids)
        if (!alarms.has(id)) clock.clearTimeout(id);
    };

  return {
    ...{ setTimeout: setter('setTimeout'), setInterval: setter('setInterval') },
    ...{ clearTimeout: clearer('clearTimeout'), clearInterval: clearer('clearInterval') },
    changeInterval(id: number, ms: number): void {
      if (alarms.has(id) || !clock.changeInterval(id, Math.max(1, Math.round(ms) || 0)))
        throw new Error(`There is no interval ${id} to change.`);
    },
    getTime: (): number => time.now() / 1000,
    setTime: (seconds: unknown): void => time.set(Number(seconds) * 1000 || 0),
    Date: utcDateOn(time),
  };
}
