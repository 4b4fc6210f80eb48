// Any machine under real XState, with simulated time, chance and pins around it.
import type { AnyActor, AnyEventObject, AnyStateMachine, InspectionEvent } from 'xstate';
import { createRandom, fractionFrom } from '../../drivers/chance.ts';
import { VirtualClock } from '../../tools/debugger/clock.ts';
import { World } from '../../tools/debugger/world.ts';
import { Pins } from './pins.ts';
import { evaluate } from './program/evaluate.ts';
import { machineIn } from './program/machine.ts';
import type { Program } from './program/program.ts';
import { createRoot } from './root-actor.ts';
import { randomSeed } from './seed.ts';

export interface MachineDeviceOptions {
  program: Program;
  /** Used again at every boot. Without it, each boot draws its own. */
  seed?: number;
  input?: unknown;
  inspect?: (event: InspectionEvent) => void;
}

/** All that a power cut wipes. */
interface Boot {
  world: World;
  actor?: AnyActor;
  failure?: { error: unknown };
}

export class MachineDevice {
  readonly clock = new VirtualClock();
  readonly pins = new Pins(this.clock);
  #boot: Boot | undefined;

  constructor(private readonly options: MachineDeviceOptions) {}

  /** Each boot has a new one. */
  get actor(): AnyActor {
    if (!this.#boot?.actor) throw new Error('The device is off. Call powerOn() first.');
    return this.#boot.actor;
  }

  get machine(): AnyStateMachine {
    return (this.#boot?.actor?.logic as AnyStateMachine) ?? machineIn(this.options.program);
  }

  powerOn(): void {
    const { program, seed = randomSeed(), input, inspect = () => {} } = this.options;
    this.clock.clearAll();
    this.pins.reset();
    const random = createRandom(seed);
    const world = new World(this.clock, () => fractionFrom(random), this.pins.globals);
    const boot: Boot = (this.#boot = { world });
    const onError = (error: unknown): void => void (boot.failure = { error });
    this.run(() => {
      const machine = machineIn(program, evaluate(program));
      boot.actor = createRoot(world, machine, { input, inspect, onError });
      boot.actor.start();
    });
  }

  send(event: AnyEventObject): void {
    this.run(() => this.actor.send(event));
  }

  /** Use this, and not `pins.set`, so that the pin's watches run on the device. */
  setPin(name: string, value: number): void {
    if (this.#boot) this.run(() => this.pins.set(name, value));
    else this.pins.set(name, value);
  }

  advance(ms: number): void {
    this.run(() => this.clock.advance(ms));
  }

  /** Does `work` with the globals pointed at this device, then throws if the machine has failed. */
  run<T>(work: () => T): T {
    const boot = this.#boot;
    if (!boot) throw new Error('The device is off. Call powerOn() first.');
    const result = boot.world.run(work);
    if (boot.failure) throw boot.failure.error;
    return result;
  }
}
