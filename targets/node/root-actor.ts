import { createActor, type AnyActor, type AnyStateMachine, type InspectionEvent } from 'xstate';
import { outside, type Sandbox } from '../../tools/debugger/sandbox.ts';

interface Options {
  input: unknown;
  inspect: (event: InspectionEvent) => void;
  onError: (error: unknown) => void;
  /** Hears of each delay as it is set. */
  onDelay?: () => void;
}

/** A root actor on this sandbox's clock, not yet started. */
export function createRoot(sandbox: Sandbox, machine: AnyStateMachine, options: Options): AnyActor {
  const { input, onError } = options;
  const inspect = (event: InspectionEvent): void => outside(() => options.inspect(event));
  // XState's own logger is the host's console, and a board has another.
  const logger = (...values: unknown[]): void => console.log(...values);
  const actor = createActor(machine, { input, inspect, logger, clock: sandbox.clock });
  // Without a listener XState throws from a timer, a moment after the cause.
  actor.subscribe({ error: onError });

  // XState names a delayed event by Math.random, which would use up a number that a board does not.
  const { scheduler } = actor.system;
  const schedule = scheduler.schedule.bind(scheduler);
  scheduler.schedule = (...args) => (options.onDelay?.(), outside(() => schedule(...args)));
  return actor;
}
