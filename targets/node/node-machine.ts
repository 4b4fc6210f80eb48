// Any machine under real XState, held to its rules.
import type {
  AnyActor,
  AnyActorRef,
  AnyMachineSnapshot,
  AnyStateMachine,
  InspectionEvent,
} from 'xstate';
import { locateName } from '../../tools/chart/locate.ts';
import type { Sandbox } from '../../tools/debugger/sandbox.ts';
import { UserError } from '../../tools/errors/user-error.ts';
import { ActorFaults, type ActorFault } from './actor-faults.ts';
import { MockMachine, type Fittings } from './mock-machine.ts';
import type { Start } from './parts/part.ts';
import { evaluate } from './program/evaluate.ts';
import { machineExport, machineIn, partsIn } from './program/machine.ts';
import type { Program } from './program/program.ts';
import { createRoot } from './root-actor.ts';
import { readRules, RuleChecker } from './rules.ts';

export interface NodeMachineOptions extends Start, Pick<Fittings, 'mirror'> {
  program: Program;
  inspect?: (event: InspectionEvent) => void;
  /** For a run that is never asked what it has emitted. */
  dropsEmitted?: boolean;
}

/** XState would fail on the gap among the children, and not say why. */
function checkInvoked(actor: AnyActor, { path, written = [] }: Program): void {
  const snapshot = actor.getSnapshot() as AnyMachineSnapshot;
  const children = snapshot.children as Record<string, unknown>;
  const gap = (snapshot._nodes ?? [])
    .flatMap(({ invoke }) => invoke)
    .find(({ id }) => id in children && !children[id]);
  if (!gap) return;
  const at = locateName(gap.src as string, ['src'], written) ?? path;
  throw new UserError(
    `${at}: the actor ${JSON.stringify(gap.src)} has no implementation. Add it to \`actors\` in setup() or provide().`,
  );
}

export const fittingsOf = (program: Program): Fittings => ({
  board: program.board,
  parts: partsIn(program),
  modules: program.modules,
  installed: program.installed,
});

export class NodeMachine extends MockMachine {
  override readonly faults = new ActorFaults(() => machineIn(this.options.program));

  constructor(private readonly options: NodeMachineOptions) {
    // A mirror's parts are the real ones, which neither it nor a rule can see.
    super({ ...options, ...fittingsOf(options.program), ...(options.mirror && { parts: [] }) });
    if (options.dropsEmitted) this.dropEmitted();
  }

  protected createActor(
    input: unknown,
    onError: (error: unknown) => void,
    sandbox: Sandbox,
  ): AnyActor {
    const { program } = this.options;
    const inspect = (event: InspectionEvent): void => {
      const actor = event.actorRef as AnyActorRef;
      // This is the only moment before its first entry actions.
      if (event.type === '@xstate.actor' && !actor._parent) this.listenTo(actor);
      this.faults.hear(event);
      this.options.inspect?.(event);
    };
    this.faults.forgetActors();
    const exports = evaluate(program);
    const machine = exports[machineExport(program)] as AnyStateMachine;
    // This boot's own rules, since they may look at the file's variables.
    this.rules =
      exports.rules && !this.options.mirror
        ? new RuleChecker(readRules(exports.rules, program.path), this.clock, this.onRule)
        : undefined;
    // A compiled delay looks at the time, which counts after a busy wait.
    const onDelay = (): void => void this.espruino.time.look();
    const actor = createRoot(sandbox, machine, { input, inspect, onError, onDelay });
    checkInvoked(actor, program);
    return actor;
  }

  inject(fault: ActorFault, actor: string, count: number): void {
    this.run(() => this.faults.inject(fault, actor, count));
  }

  resolve(actor: string, value: unknown): void {
    this.run(() => this.faults.settle(actor, { hasFailed: false, value }));
  }

  reject(actor: string, value: unknown): void {
    this.run(() => this.faults.settle(actor, { hasFailed: true, value }));
  }
}
