// Does the steps of a machine's scenario, on either target.
import { matchesState, type AnyActorRef, type AnyEventObject, type StateValue } from 'xstate';
import { printable } from '../../../tools/errors/printable.ts';
import { MachineDevice, type MachineDeviceOptions } from '../machine-device.ts';
import { nameOf } from '../pins.ts';
import { machineFrame, plain, type MachineFrame } from './machine-frame.ts';
import {
  setsMachineUp,
  tooLateForMachine,
  type Expectation,
  type MachineStep,
} from './machine-steps.ts';
import { ScenarioError } from './step.ts';

export interface MachineTarget {
  powerOn(): void;
  send(event: AnyEventObject): void;
  setPin(name: string, value: number): void;
  advance(ms: number): void;
  frame(): MachineFrame;
  /** Gives the events that were emitted since it was last called. */
  takeEmitted(): unknown[];
}

export class MachineOnNode extends MachineDevice implements MachineTarget {
  readonly #emitted: unknown[];

  constructor(options: MachineDeviceOptions) {
    const emitted: unknown[] = [];
    super({
      ...options,
      inspect(event) {
        const actor = event.actorRef as AnyActorRef;
        // This is the only moment before its first entry actions.
        if (event.type === '@xstate.actor' && !actor._parent)
          actor.on('*', (each) => emitted.push(plain(each)));
        options.inspect?.(event);
      },
    });
    this.#emitted = emitted;
  }

  frame(): MachineFrame {
    return machineFrame(this.clock.now(), this.actor.getSnapshot(), this.pins.read());
  }

  takeEmitted(): unknown[] {
    return this.#emitted.splice(0);
  }
}

/** An object need only have the fields that are wanted. */
function holds(actual: unknown, wanted: unknown): boolean {
  if (typeof wanted !== 'object' || !wanted) return actual === wanted;
  if (typeof actual !== 'object' || !actual) return false;
  if (Array.isArray(wanted) && wanted.length !== (actual as unknown[]).length) return false;
  return Object.entries(wanted).every(([key, part]) =>
    holds((actual as Record<string, unknown>)[key], part),
  );
}

function pinOf({ name, line }: { name: string; line?: number }): string {
  try {
    return nameOf(name);
  } catch (error) {
    throw new ScenarioError(printable((error as Error).message), line);
  }
}

function check(frame: MachineFrame, step: Expectation & { line?: number }): void {
  const wanted = step.of === 'state' ? step.state : step.value;
  const actual =
    step.of === 'pin' ? frame.pins[pinOf(step)] : frame[step.of === 'state' ? 'value' : step.of];
  if (step.of === 'state' ? matchesState(step.state, actual as StateValue) : holds(actual, wanted))
    return;
  const what = step.of === 'pin' ? `pin ${step.name}` : step.of;
  const [expected, found] = [wanted, actual].map((value) =>
    printable(JSON.stringify(value) ?? 'not set'),
  );
  throw new ScenarioError(
    `expected ${what} ${expected}, but at ${frame.ms} ms it is ${found}.`,
    step.line,
  );
}

export const shown = (target: MachineTarget): MachineFrame & { emitted: unknown[] } => ({
  ...target.frame(),
  emitted: target.takeEmitted(),
});

/** Does one step. `show` is left to the caller. */
export function performOnMachine(target: MachineTarget, step: MachineStep): void {
  if (setsMachineUp(step)) throw tooLateForMachine(step);
  if (step.type === 'send') target.send(step.event);
  else if (step.type === 'pin') target.setPin(pinOf(step), step.value);
  else if (step.type === 'wait') target.advance(step.ms);
  else if (step.type === 'power-cycle') target.powerOn();
  else if (step.type === 'expect') check(target.frame(), step);
}

/** What the steps before power-on say. */
export function machineStartOf(steps: MachineStep[]): {
  file?: string;
  seed?: number;
  input?: unknown;
} {
  const start: ReturnType<typeof machineStartOf> = {};
  for (const step of steps) {
    if (step.type === 'machine') start.file = step.file;
    else if (step.type === 'seed') start.seed = step.seed;
    else if (step.type === 'input') start.input = step.input;
  }
  return start;
}
