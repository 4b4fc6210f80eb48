// Works the joystick, and lets just enough time pass for the drivers to notice each move.
// So the answer is instant, the quickest flick is never lost, and it all works while paused.
import { DEBOUNCE_MS, HOLD_MS } from '../../../drivers/joystick.ts';
import { gestureFor, type Control, type Timing } from '../gestures.ts';
import { CENTRE, isDirection } from '../stick.ts';
import type { ConsoleRun, StickInput } from './console-rig.ts';

const DEAD_ZONE = 0.09;

/** The machines know only four directions, so a trembling thumb need not fill the input log. */
export function snap(x: number, y: number): StickInput {
  const [across, down] = [x - CENTRE, y - CENTRE];
  if (Math.max(Math.abs(across), Math.abs(down)) <= DEAD_ZONE) return 'centre';
  if (Math.abs(across) > Math.abs(down)) return across > 0 ? 'right' : 'left';
  return down > 0 ? 'down' : 'up';
}

type Wait = (run: ConsoleRun) => void;

const untilPolled: Wait = (run) => run.advance(run.rig.msToNextPoll);
const untilDebounced: Wait = (run) => run.advance(DEBOUNCE_MS);
const noWait: Wait = () => {};

export function moveStick(run: ConsoleRun, stick: StickInput): void {
  if (run.rig.stick === stick) return;
  run.input(stick);
  untilPolled(run);
}

export function moveButton(run: ConsoleRun, pressed: boolean): void {
  if (run.rig.isPressed === pressed) return;
  run.input(pressed ? 'button down' : 'button up');
  untilDebounced(run);
}

/** Runs on until the driver has taken the press under way for a long one. */
export function finishLongPress(run: ConsoleRun): void {
  if (run.rig.pressedAt === undefined) return;
  run.advance(Math.max(0, run.rig.pressedAt + DEBOUNCE_MS + HOLD_MS - run.now));
}

const TIMING: Timing<Wait> = {
  pushed: untilPolled,
  centred: untilPolled,
  pressed: untilDebounced,
  held: (run) => {
    untilDebounced(run);
    finishLongPress(run);
  },
  heldForBoot: noWait,
  released: untilDebounced,
  booted: noWait,
};

export function tap(run: ConsoleRun, control: Control): void {
  // The pointer may be holding the same part, and the drivers notice only a change.
  if (isDirection(control)) moveStick(run, 'centre');
  if (control === 'press' || control === 'hold') moveButton(run, false);
  for (const { move, wait } of gestureFor(control, TIMING)) {
    run.input(move);
    wait(run);
  }
}
