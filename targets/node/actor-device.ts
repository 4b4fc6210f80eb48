// A root actor of any make, with simulated time, randomness and pins around it.
import type { AnyActor, AnyEventObject } from 'xstate';
import { createRandom, fractionFrom } from '../../drivers/random.ts';
import { VirtualClock } from '../../tools/debugger/clock.ts';
import { Sandbox } from '../../tools/debugger/sandbox.ts';
import { Pins } from './pins.ts';
import { randomSeed } from './seed.ts';

/** Called at every boot, inside `sandbox`, for an actor that has not started. */
type MakeActor = (sandbox: Sandbox, onError: (error: unknown) => void) => AnyActor;

/** All that a power cut wipes. */
interface Boot {
  sandbox: Sandbox;
  actor?: AnyActor;
  failure?: { error: unknown };
}

export class ActorDevice {
  readonly clock = new VirtualClock();
  readonly pins = new Pins(this.clock);
  #boot: Boot | undefined;

  /** `seed` is used again at every boot. Without it, each boot draws its own. */
  constructor(
    private readonly makeActor: MakeActor,
    private readonly seed?: number,
  ) {}

  /** Each boot has a new one. */
  get actor(): AnyActor {
    if (!this.#boot?.actor) throw new Error('The device is off. Call powerOn() first.');
    return this.#boot.actor;
  }

  powerOn(): void {
    this.clock.clearAll();
    this.pins.reset();
    const random = createRandom(this.seed ?? randomSeed());
    const sandbox = new Sandbox(this.clock, () => fractionFrom(random), this.pins.globals);
    const boot: Boot = (this.#boot = { sandbox });
    this.run(() => {
      boot.actor = this.makeActor(sandbox, (error) => void (boot.failure = { error }));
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
    const result = boot.sandbox.run(work);
    if (boot.failure) throw boot.failure.error;
    return result;
  }
}
