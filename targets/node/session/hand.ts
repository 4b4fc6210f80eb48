// Works the joystick, and lets just enough time pass for the drivers to notice each move.
// So the answer is instant, the quickest flick is never lost, and it all works while paused.
import { DEBOUNCE_MS, HOLD_MS } from '../../../drivers/joystick.ts';
import type { Input } from '../../../tools/debugger/run.ts';
import { gestureFor, type Control, type Move, type Timing } from '../gestures.ts';
import { parseLine } from '../scenario/parse.ts';
import { CENTRE, isDirection, STICK_POSITIONS, type StickInput } from '../stick.ts';
import type { ConsoleHarness, ConsoleRun } from './console-harness.ts';

export function inputFor(move: Move): Input<ConsoleHarness> {
  if (move === 'power-cycle') return move;
  if (move === 'button down' || move === 'button up') return parseLine(move)!;
  const position = move === 'centre' ? [CENTRE, CENTRE] : STICK_POSITIONS[move];
  return parseLine(`stick ${position.join(' ')}`)!;
}

type Wait = (run: ConsoleRun) => void;

const untilPolled: Wait = (run) => run.advance(run.device.msToNextPoll);
const untilDebounced: Wait = (run) => run.advance(DEBOUNCE_MS);
const noWait: Wait = () => {};

export function moveStick(run: ConsoleRun, stick: StickInput): void {
  if (run.device.stick === stick) return;
  run.input(inputFor(stick));
  untilPolled(run);
}

export function moveButton(run: ConsoleRun, pressed: boolean): void {
  if (run.device.isPressed === pressed) return;
  run.input(inputFor(pressed ? 'button down' : 'button up'));
  untilDebounced(run);
}

/** Runs on until the driver has taken the press under way for a long one. */
export function finishLongPress(run: ConsoleRun): void {
  if (run.device.pressedAt === undefined) return;
  run.advance(Math.max(0, run.device.pressedAt + DEBOUNCE_MS + HOLD_MS - run.now));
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
    run.input(inputFor(move));
    wait(run);
  }
}
