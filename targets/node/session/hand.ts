// Works the joystick, and lets just enough time pass for the drivers to notice each move.
// So the answer is instant, the quickest flick is never lost, and it all works while paused.
import { DEBOUNCE_MS, HOLD_MS } from '../../../drivers/joystick.ts';
import type { Control } from '../gestures.ts';
import { CENTRE } from '../stick.ts';
import type { Run } from './run.ts';
import type { StickInput } from '../../../tools/debugger/tape.ts';

const DEAD_ZONE = 0.09;

/** The machines know only four directions, so a trembling thumb need not fill the tape. */
export function snap(x: number, y: number): StickInput {
  const [across, down] = [x - CENTRE, y - CENTRE];
  if (Math.max(Math.abs(across), Math.abs(down)) <= DEAD_ZONE) return 'centre';
  if (Math.abs(across) > Math.abs(down)) return across > 0 ? 'right' : 'left';
  return down > 0 ? 'down' : 'up';
}

export function moveStick(run: Run, stick: StickInput): void {
  if (run.stick === stick) return;
  run.input(stick);
  run.advance(run.msToNextPoll);
}

export function moveButton(run: Run, pressed: boolean): void {
  if (run.isPressed === pressed) return;
  run.input(pressed ? 'button down' : 'button up');
  run.advance(DEBOUNCE_MS);
}

/** Runs on until the driver has taken the press under way for a long one. */
export function finishLongPress(run: Run): void {
  if (run.pressedAt === undefined) return;
  run.advance(Math.max(0, run.pressedAt + DEBOUNCE_MS + HOLD_MS - run.now));
}

export function tap(run: Run, control: Control): void {
  switch (control) {
    case 'power-cycle':
      return run.input(control);
    case 'power-cycle-held':
      run.input('button down');
      run.input('power-cycle');
      return moveButton(run, false);
    case 'press':
    case 'hold':
      moveButton(run, false);
      moveButton(run, true);
      if (control === 'hold') finishLongPress(run);
      return moveButton(run, false);
    default:
      moveStick(run, 'centre');
      moveStick(run, control);
      return moveStick(run, 'centre');
  }
}
