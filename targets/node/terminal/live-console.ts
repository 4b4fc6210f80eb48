// Runs a simulated device at the pace of the wall clock. It sets no timer and knows no screen,
// so any front end can use it: call `update` often, and `tap` for each key.
import { DEBOUNCE_MS, HOLD_MS, POLL_MS } from '../../../drivers/joystick.ts';
import type { ConsoleDevice } from '../device.ts';
import { gestureFor, makeMove, type Control, type Move, type Timing } from '../gestures.ts';
import { Pace } from '../../../tools/debugger/pace.ts';

// A key that is held repeats faster than a finger taps, but slower than pasted text arrives.
const FASTEST_AUTO_REPEAT_MS = 5;
const SLOWEST_AUTO_REPEAT_MS = 100;
/** So many in a row at that pace are still taken for taps, which a busy computer can bunch up. */
const REPEATS_ON_TRUST = 4;
/** Auto-repeat is dropped while more than this much input is waiting. */
const LONGEST_BACKLOG_MS = 120;

/** The time that the drivers need to notice a move. */
interface Wait {
  ms: number;
  /** The time passes at once, ahead of the wall clock, so that the answer is instant. */
  rushed?: boolean;
}

const TIMING: Timing<Wait> = {
  pushed: { ms: POLL_MS, rushed: true },
  centred: { ms: POLL_MS },
  pressed: { ms: DEBOUNCE_MS, rushed: true },
  // Rushing this would run a game on for most of a second, unseen.
  held: { ms: DEBOUNCE_MS + HOLD_MS },
  heldForBoot: { ms: 0 },
  released: { ms: DEBOUNCE_MS, rushed: true },
  booted: { ms: POLL_MS },
};

export class LiveConsole {
  /** While true, no time passes on the device. */
  paused = false;
  readonly #device: ConsoleDevice;
  readonly #wallClock: () => number;
  readonly #pace = new Pace();
  readonly #queue: (Wait & { move: Move; control: Control })[] = [];
  #updatedAt: number;
  #move: { control: Control; leftMs: number } | undefined;
  #lastTap: { control: Control; at: number; repeats: number } | undefined;

  constructor(device: ConsoleDevice, wallClock: () => number = () => performance.now()) {
    this.#device = device;
    this.#wallClock = wallClock;
    this.#updatedAt = wallClock();
  }

  /** The control that is being worked at this moment. */
  get active(): Control | undefined {
    return this.#move?.control;
  }

  /** Works a control once: now, or as soon as the taps before it are done. */
  tap(control: Control): void {
    this.update();
    const repeats = this.#countRepeats(control);
    this.#lastTap = { control, at: this.#updatedAt, repeats };
    // Nobody means two long presses in an instant, and each one is slow to sit through.
    const isAutoRepeat = repeats > (control === 'hold' ? 0 : REPEATS_ON_TRUST);
    if (isAutoRepeat && this.#backlogMs() > LONGEST_BACKLOG_MS) return;
    for (const { move, wait } of gestureFor(control, TIMING)) {
      this.#queue.push({ ...wait, move, control });
    }
    this.#catchUp();
  }

  update(): void {
    const now = this.#wallClock();
    if (!this.paused) this.#pace.elapse(now - this.#updatedAt);
    this.#updatedAt = now;
    this.#catchUp();
  }

  #catchUp(): void {
    while (!this.paused) {
      if (this.#startMove()) continue;
      const ms = Math.min(this.#pace.dueMs, this.#move?.leftMs ?? Infinity);
      if (ms <= 0) return;
      this.#advance(ms);
    }
  }

  /** Makes the next move, if the last is over and the device would stay within a poll of the wall. */
  #startMove(): boolean {
    const [next] = this.#queue;
    if (!next || this.#move) return false;
    if (next.rushed && next.ms - this.#pace.owedMs > POLL_MS) return false;
    this.#queue.shift();
    this.#move = { control: next.control, leftMs: next.ms };
    makeMove(this.#device, next.move);
    this.#advance(next.rushed ? next.ms : 0);
    return true;
  }

  #advance(ms: number): void {
    this.#pace.spend(ms);
    if (this.#move && (this.#move.leftMs -= ms) === 0) this.#move = undefined;
    this.#device.advance(ms);
  }

  /** How many times in a row this control has now come at the pace of auto-repeat. */
  #countRepeats(control: Control): number {
    if (this.#lastTap?.control !== control) return 0;
    const gap = this.#updatedAt - this.#lastTap.at;
    if (gap > SLOWEST_AUTO_REPEAT_MS) return 0;
    return this.#lastTap.repeats + (gap < FASTEST_AUTO_REPEAT_MS ? 0 : 1);
  }

  #backlogMs(): number {
    return this.#queue.reduce((sum, { ms }) => sum + ms, this.#move?.leftMs ?? 0);
  }
}
