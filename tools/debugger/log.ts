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

const firstStepOf = ({ first }: History): number => first.steps - +!!first.step;

/** Ticks are left out here and not in the page, so that they take up none of its rows. */
export class LogWindow {
  #hidesTicks = true;
  /** A tick that was stepped to stays in view until the run goes on. */
  readonly #visited = new Set<number>();
  /** What counts as a row has changed. */
  #isStale = false;
  /** The steps that the page has, out of those from `#from` up to but not including `#to`. */
  #rows: number[] = [];
  #from = 0;
  #to = 0;
  #history: History | undefined;
  /** Its last step. If the history has another in that place, the run has gone another way. */
  #last: unknown;

  hideTicks(on: boolean): void {
    this.#isStale ||= on !== this.#hidesTicks;
    this.#hidesTicks = on;
  }

  /**
   * What the page lacks to show the run after this many steps. Later entries stay while the run is
   * among them, so that the user can go forward again.
   */
  update(
    history: History,
    steps: number,
    isAtStep: boolean,
  ): { entries: LogEntry[]; reset: boolean } | undefined {
    this.#visit(history, isAtStep ? steps - 1 : undefined);
    const from = firstStepOf(history);
    const reaches = (rows: number[]): boolean => rows.length < LONGEST_LOG || rows[0] < steps;
    const isSameRun = history.step(this.#to - 1) === this.#last;
    // The history of a long replay gets its beginning later.
    const hasGrown = from < this.#from && this.#rows.length < LONGEST_LOG;
    const reset = this.#isStale || !isSameRun || hasGrown || !reaches(this.#rows);
    if (!reset && steps <= this.#to) return undefined;

    // After an edit the same inputs are still to come, even if the last code failed before them.
    const ahead =
      history !== this.#history ? steps + LONGEST_LOG / 2 : isSameRun ? this.#to : steps;
    let to = Math.max(steps, Math.min(ahead, history.last.steps));
    let rows = this.#rowsOf(history, reset ? from : Math.max(from, this.#to), to);
    if (!reaches(rows)) rows = this.#rowsOf(history, from, (to = steps));
    this.#rows = [...(reset ? [] : this.#rows), ...rows].slice(-LONGEST_LOG);
    [this.#from, this.#to, this.#last] = [from, to, history.step(to - 1)];
    [this.#history, this.#isStale] = [history, false];
    const entries = rows.flatMap((index) => entriesOf(history, index, index + 1));
    return reset || entries.length ? { entries, reset } : undefined;
  }

  #visit(history: History, index: number | undefined): void {
    if (index === undefined) {
      this.#isStale ||= this.#visited.size > 0;
      this.#visited.clear();
    } else if (!this.#isRow(history, index)) {
      this.#visited.add(index);
      this.#isStale ||= index < this.#to;
    }
  }

  #isRow(history: History, index: number): boolean {
    const isTick = this.#hidesTicks && history.step(index)?.step?.explanation.isTick;
    return !isTick || this.#visited.has(index);
  }

  #rowsOf(history: History, from: number, to: number): number[] {
    const rows: number[] = [];
    for (let index = to - 1; index >= from && rows.length < LONGEST_LOG; index--)
      if (this.#isRow(history, index)) rows.push(index);
    return rows.reverse();
  }
}
