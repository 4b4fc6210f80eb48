// The part of a run's log that one page holds.
import type { History } from './history.ts';
import { LONGEST_LOG, type LogEntry } from './protocol.ts';
import { changesBetween } from './values.ts';

/** The entries that the history still has, from `from` up to but not including `to`. */
export function entriesOf(history: History, from: number, to: number): LogEntry[] {
  const entries: LogEntry[] = [];
  for (let index = Math.max(from, 0); index < to; index++) {
    const { ms = 0, step } = history.step(index) ?? {};
    if (!step) continue;
    const { actor, explanation, before, after } = step;
    entries.push({ index, ms, actor, ...explanation, changes: changesBetween(before, after) });
  }
  return entries;
}

export class LogWindow {
  #from = 0;
  #to = 0;
  /** Its last step. If the history has another in that place, the run has gone another way. */
  #last: unknown;

  /**
   * What the page lacks to show the run after this many steps. Later entries stay while the run is
   * among them, so that the user can go forward again.
   */
  update(history: History, steps: number): { entries: LogEntry[]; reset: boolean } | undefined {
    const isValid =
      history.step(this.#to - 1) === this.#last &&
      steps > this.#from &&
      steps < this.#to + LONGEST_LOG;
    // The history of a long replay gets its beginning later.
    const from = Math.max(
      history.first.steps - +!!history.first.step,
      Math.max(steps, isValid ? this.#to : 0) - LONGEST_LOG,
    );
    const reset = !isValid || from < this.#from;
    if (reset ? !steps && !this.#to : steps <= this.#to) return undefined;
    const to = isValid ? Math.max(steps, this.#to) : steps;
    const entries = entriesOf(history, reset ? from : this.#to, to);
    [this.#from, this.#to, this.#last] = [Math.min(from, to - 1), to, history.step(to - 1)];
    return { entries, reset };
  }
}
