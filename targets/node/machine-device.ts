// Any machine under real XState.
import type { AnyActor, AnyMachineSnapshot, AnyStateMachine, InspectionEvent } from 'xstate';
import { UserError } from '../../tools/errors/user-error.ts';
import { ActorDevice } from './actor-device.ts';
import { evaluate } from './program/evaluate.ts';
import { machineExport } from './program/machine.ts';
import type { Program } from './program/program.ts';
import { createRoot } from './root-actor.ts';

export interface MachineDeviceOptions {
  program: Program;
  seed?: number;
  input?: unknown;
  inspect?: (event: InspectionEvent) => void;
}

/** XState would fail on the gap among the children, and not say why. */
function checkInvoked(actor: AnyActor, path: string): void {
  const snapshot = actor.getSnapshot() as AnyMachineSnapshot;
  const children = snapshot.children as Record<string, unknown>;
  const gap = (snapshot._nodes ?? [])
    .flatMap(({ invoke }) => invoke)
    .find(({ id }) => id in children && !children[id]);
  if (!gap) return;
  throw new UserError(
    `${path}: the actor ${JSON.stringify(gap.src)} has no implementation. Add it to \`actors\` in setup() or provide().`,
  );
}

export class MachineDevice extends ActorDevice {
  constructor({ program, seed, input, inspect = () => {} }: MachineDeviceOptions) {
    super((sandbox, onError) => {
      const machine = evaluate(program)[machineExport(program)] as AnyStateMachine;
      const actor = createRoot(sandbox, machine, { input, inspect, onError });
      checkInvoked(actor, program.path);
      return actor;
    }, seed);
  }
}
