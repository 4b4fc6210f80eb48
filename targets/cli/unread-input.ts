// Once nobody reads the frames, the steps on standard input still decide the exit code. But their
// writer may be waiting for an answer, or may never stop.
import { fstatSync } from 'node:fs';
import { setImmediate as nextTurn, setTimeout as sleep } from 'node:timers/promises';
import type { Step } from '../node/scenario/parse.ts';
import { warn } from './warn.ts';

const QUIET_MS = 2000;
const MOST_STEPS = 100_000;

/** Undefined if nothing comes. */
async function unlessQuiet<T>(coming: Promise<T>): Promise<T | undefined> {
  const timer = new AbortController();
  // The extra turn reads what came while this process was held up.
  const quiet = sleep(QUIET_MS, undefined, timer).then(() => nextTurn(undefined));
  return Promise.race([coming, quiet]).finally(() => timer.abort(null));
}

/** Passes the steps on. After `isUnread`, it ends them when they pause or seem to be endless. */
export async function* whileWanted(
  steps: AsyncGenerator<Step>,
  isUnread: () => boolean,
): AsyncGenerator<Step> {
  const hasEnd = fstatSync(process.stdin.fd).isFile();
  try {
    for (let left = MOST_STEPS; left;) {
      const isLimited = !hasEnd && isUnread();
      const next = await (isLimited ? unlessQuiet(steps.next()) : steps.next());
      if (!next || next.done) return;
      if (isLimited) left--;
      yield next.value;
    }
    warn('Nothing reads the frames and the steps do not end, so the rest were not played.');
  } finally {
    process.stdin.destroy();
  }
}
