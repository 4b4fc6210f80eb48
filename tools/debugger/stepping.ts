// Moves a paused run on to a moment of interest. After a seek this follows the tape, so that a bug
// can be walked through event by event.
import type { AnyActorRef } from 'xstate';
import { isBackground, runningUnder } from './actor-tree.ts';
import type { Observer } from './observer.ts';

/** Actors on a simulated clock. */
export interface Steppable {
  readonly root: AnyActorRef;
  readonly observer: Observer;
  readonly now: number;
  /** No input that is recorded or under way can cause an event after this moment. */
  readonly inputsEndMs: number;
  advance(ms: number): void;
}

/** Runs on until a machine has taken one event. Returns false if none is coming. */
export function stepOnce(run: Steppable): boolean {
  const { observer, root } = run;
  // Nobody means to sit out the root's idle timer, but a heartbeat further down is the action.
  const isAwaited = (actor: AnyActorRef): boolean => !isBackground(actor) || actor._parent !== root;
  const timers = runningUnder(root)
    .filter(isAwaited)
    .flatMap((actor) => observer.timersOf(actor));
  const horizon = Math.max(
    run.inputsEndMs,
    ...timers.map(({ dueMs }) => Math.max(dueMs, run.now + 1)),
  );
  const { steps } = observer;
  while (observer.steps === steps && run.now < horizon) run.advance(1);
  return observer.steps !== steps;
}

/** Runs on until this timer has fired. Returns false if it is not running. */
export function fireTimer(run: Steppable, actorId: string, event: string): boolean {
  const { observer, root, now } = run;
  const timer = runningUnder(root)
    .filter((actor) => observer.historyOf(actor).id === actorId)
    .flatMap((actor) => observer.timersOf(actor))
    .find((candidate) => candidate.event === event);
  if (timer) run.advance(Math.max(1, Math.ceil(timer.dueMs - now)));
  return timer !== undefined;
}
