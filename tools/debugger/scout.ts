// Time cannot be taken back, so a second run finds out whether waiting would lead anywhere.
import type { Debuggable, Run } from './run.ts';

/** A poll that has led to no event after this many turns is taken to be waiting for an input. */
const MOST_TURNS = 20_000;

export class Scout<D extends Debuggable> {
  #run: Run<D> | undefined;
  /** The run whose inputs it has been playing. */
  #head: Run<D> | undefined;

  constructor(private readonly newRun: () => Run<D>) {}

  /** Whether, with no further input, timers would go on firing and no actor would take a step. */
  findsOnlyPolls(head: Run<D>): boolean {
    const isBehind = this.#run && this.#head === head && this.#run.now <= head.now;
    const run = isBehind ? this.#run! : this.newRun();
    // Once it has gone ahead, it is of use again only if the head comes just as far.
    this.#run = undefined;
    run.runTo(head.now, { inputs: head.played });
    const { steps } = run.observer;
    const { device } = run;
    for (let turns = 0; turns < MOST_TURNS; turns++) {
      if (run.failure || run.observer.steps > steps || !device.isBusy()) {
        [this.#run, this.#head] = [run, head];
        return false;
      }
      run.runTo(Math.max(run.now + 1, Math.ceil(device.clock.nextDue)), { inputs: head.played });
    }
    return true;
  }
}
