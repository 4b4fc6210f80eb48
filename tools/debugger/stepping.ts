// Moves a paused run on to a moment of interest. After a seek this follows the tape, so that a bug
// can be walked through event by event.
import type { AnyActorRef } from 'xstate';
import { HOLD_MS } from '../../drivers/joystick.ts';
import { isBackground, runningUnder } from './actor-tree.ts';
import type { Run } from '../../targets/node/session/run.ts';

/** Runs on until a machine has taken one event. Returns false if none is coming. */
export function stepOnce(run: Run): boolean {
  const { observer, device, recording } = run;
  // Nobody means to sit out the minute until the console dims, but a game's heartbeat is its play.
  const isAwaited = (actor: AnyActorRef): boolean =>
    !isBackground(actor) || actor._parent !== device.actor;
  const timers = runningUnder(device.actor)
    .filter(isAwaited)
    .flatMap((actor) => observer.timersOf(actor));
  const isHeld = run.isPressed || run.stick !== 'centre';
  const horizon = Math.max(
    recording.tape.endMs,
    isHeld ? run.now + HOLD_MS : 0,
    ...timers.map(({ dueMs }) => Math.max(dueMs, run.now + 1)),
  );
  const { steps } = observer;
  while (observer.steps === steps && run.now < horizon) run.advance(1);
  return observer.steps !== steps;
}

/** Runs on until this timer has fired. Returns false if it is not running. */
export function fireTimer(run: Run, actorId: string, event: string): boolean {
  const { observer, device, now } = run;
  const timer = runningUnder(device.actor)
    .filter((actor) => observer.historyOf(actor).id === actorId)
    .flatMap((actor) => observer.timersOf(actor))
    .find((candidate) => candidate.event === event);
  if (timer) run.advance(Math.max(1, Math.ceil(timer.dueMs - now)));
  return timer !== undefined;
}
