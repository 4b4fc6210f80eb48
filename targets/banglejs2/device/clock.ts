// Timers that can be paused. In the app's scope they stand in for Espruino's, which the watch's
// alarms and other apps' boot code go on using.

type Callback = (...args: unknown[]) => void;

interface Timer {
  id: number;
  run: () => void;
  ms: number;
  repeats: boolean;
  /** Espruino repeats it. After a pause, it first waits out what was left of its period. */
  isSteady?: boolean;
  due: number;
  /** Espruino's timer, unless the clock is paused. */
  handle: number;
}

const timers: Timer[] = [];
let lastId = 0;
let isPaused = false;
let pausedAt = 0;
let lostMs = 0;
let fail = (error: unknown): void => {
  throw error;
};

/** Leaves out the pauses. */
export const now = (): number => (isPaused ? pausedAt : Date.now()) - lostMs;

export function onFault(handler: typeof fail): void {
  fail = handler;
}

/** Only the app's own errors go to its handler. */
export function guarded(work: () => void): void {
  try {
    work();
  } catch (error) {
    fail(error);
  }
}

function arm(timer: Timer, left: number): void {
  timer.due = now() + left;
  timer.isSteady = timer.repeats && left === timer.ms;
  const start = timer.isSteady ? setInterval : setTimeout;
  timer.handle = isPaused ? 0 : (start(fire, left, timer) as unknown as number);
}

function fire(timer: Timer): void {
  if (timer.repeats) {
    timer.due = now() + timer.ms;
    if (!timer.isSteady) arm(timer, timer.ms);
  } else timers.splice(timers.indexOf(timer), 1);
  guarded(timer.run);
}

const starter =
  (repeats: boolean) =>
  (callback: Callback, delay?: number, ...args: unknown[]): number => {
    const ms = Math.max(repeats ? 1 : 0, Number(delay) || 0);
    const run = args.length ? () => callback(...args) : callback;
    const timer = { id: ++lastId, run, ms, repeats, due: 0, handle: 0 };
    timers.push(timer);
    arm(timer, ms);
    return lastId;
  };

export const startTimeout = starter(false);
export const startInterval = starter(true);

function disarm(timer: Timer): void {
  if (timer.handle) clearTimeout(timer.handle);
  timer.handle = 0;
}

export function stop(id: number): void {
  const timer = timers.find((it) => it.id === id);
  if (!timer) return;
  disarm(timer);
  timers.splice(timers.indexOf(timer), 1);
}

export function changePeriod(id: number, ms: number): void {
  const timer = timers.find((it) => it.id === id && it.repeats);
  if (!timer) throw new Error('Unknown Interval');
  disarm(timer);
  timer.ms = Math.max(1, Number(ms) || 0);
  arm(timer, timer.ms);
}

export function stopAll(): void {
  timers.splice(0, timers.length).forEach(disarm);
}

export function setPaused(value: boolean): void {
  if (value === isPaused) return;
  if (value) pausedAt = Date.now();
  else lostMs += Date.now() - pausedAt;
  isPaused = value;
  for (const timer of timers) {
    if (value) disarm(timer);
    // A phone can set the time at any moment, and no wait may grow by that.
    else arm(timer, E.clip(timer.due - now(), 0, timer.ms));
  }
}
