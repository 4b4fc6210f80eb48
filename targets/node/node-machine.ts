// Any machine under real XState, with simulated pins.
import type {
  AnyActor,
  AnyActorRef,
  AnyMachineSnapshot,
  AnyStateMachine,
  InspectionEvent,
} from 'xstate';
import type { Sandbox } from '../../tools/debugger/sandbox.ts';
import { UserError } from '../../tools/errors/user-error.ts';
import type { Display, MachineDevice } from './device.ts';
import { PICO } from '../boards/pico.ts';
import { Circuit, type WiredPart } from './circuit/circuit.ts';
import { Espruino } from './espruino/index.ts';
import {
  machineFrame,
  outsideOf,
  plain,
  type MachineFrame,
  type Outside,
} from './machine-frame.ts';
import { MockDevice } from './mock-device.ts';
import type { Start } from './parts/part.ts';
import type { PinState } from './pins.ts';
import { evaluate } from './program/evaluate.ts';
import { machineExport, partsIn } from './program/machine.ts';
import type { Program } from './program/program.ts';
import { createRoot } from './root-actor.ts';

/** What is on the board and around it, beside the machine. */
export interface Fittings {
  parts?: WiredPart[];
  /** The source of each of Espruino's modules that it requires. */
  modules?: Record<string, string>;
}

/** All of such a device but how its actor is made. */
export abstract class MockMachine extends MockDevice implements MachineDevice {
  readonly circuit: Circuit;
  readonly #espruino: Espruino;
  /** Undefined if nobody will take them. */
  protected emitted: unknown[] | undefined = [];

  constructor(private readonly given: Start & Fittings) {
    super();
    this.#espruino = new Espruino({
      board: PICO,
      clock: this.clock,
      modules: given.modules,
      onReset: () => this.#boot(),
      onFault: (error) => this.fail(error),
    });
    this.circuit = new Circuit(given.parts ?? [], this.#espruino);
  }

  protected abstract createActor(
    input: unknown,
    onError: (error: unknown) => void,
    sandbox: Sandbox,
  ): AnyActor;

  powerOn(): void {
    this.circuit.powerOn();
    this.#boot();
  }

  #boot(): void {
    const { seed, input } = this.given;
    this.reset(this.#espruino.boot(this.circuit), seed);
    // A machine may change its input, and a power cut undoes that.
    const copy = (): unknown => input && JSON.parse(JSON.stringify(input));
    this.start((sandbox, onError) => this.createActor(copy(), onError, sandbox));
  }

  setPin(name: string, level: number): void {
    this.run(() => this.circuit.hold(name, level));
  }

  setControl(part: string, control: string, value: number): void {
    this.run(() => this.circuit.set(part, control, value));
  }

  type(port: string, text: string): void {
    this.run(() => this.#espruino.receive(port, text));
  }

  takeSerial(port: string): string {
    return this.circuit.takeSerial(port);
  }

  readPins(): PinState[] {
    return this.#espruino.readPins();
  }

  frame(): MachineFrame {
    return machineFrame(this.clock.now(), this.actor.getSnapshot(), this.#outside());
  }

  display(): Display {
    return { type: 'pins', ...this.#outside() };
  }

  #outside(): Outside {
    return outsideOf(this.readPins(), this.circuit, this.#espruino.readFiles());
  }

  takeEmitted(): unknown[] {
    return this.emitted?.splice(0) ?? [];
  }

  protected listenTo(actor: AnyActorRef): void {
    actor.on('*', (event) => this.emitted?.push(plain(event)));
  }
}

export interface NodeMachineOptions extends Start {
  program: Program;
  inspect?: (event: InspectionEvent) => void;
  /** For a run that is never asked what it has emitted. */
  dropsEmitted?: boolean;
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

export const fittingsOf = (program: Program): Fittings => ({
  parts: partsIn(program),
  modules: program.modules,
});

export class NodeMachine extends MockMachine {
  constructor(private readonly options: NodeMachineOptions) {
    super({ ...options, ...fittingsOf(options.program) });
    if (options.dropsEmitted) this.emitted = undefined;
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
      this.options.inspect?.(event);
    };
    const machine = evaluate(program)[machineExport(program)] as AnyStateMachine;
    const actor = createRoot(sandbox, machine, { input, inspect, onError });
    checkInvoked(actor, program.path);
    return actor;
  }
}
