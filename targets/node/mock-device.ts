// A root actor of any make, with simulated time and randomness around it.
import type { AnyActor, AnyEventObject } from 'xstate';
import { createRandom, fractionFrom } from '../../drivers/random.ts';
import { VirtualClock } from '../../tools/debugger/clock.ts';
import { Sandbox } from '../../tools/debugger/sandbox.ts';
import type { ActorFaults } from './actor-faults.ts';
import type { Display } from './device.ts';
import { noteRefusal, type Refusals } from './refusals.ts';
import type { RuleListener } from './rules.ts';
import { randomSeed } from './seed.ts';

/** Gives an actor that has not started. */
type MakeActor = (sandbox: Sandbox, onError: (error: unknown) => void) => AnyActor;

/** All that a power cut wipes. */
interface Boot {
  sandbox?: Sandbox;
  actor?: AnyActor;
  failure?: { error: unknown };
}

export abstract class MockDevice {
  readonly clock = new VirtualClock();
  /** Hears what becomes of the rules, from the next power-on. */
  onRule?: RuleListener;
  /** Only a device that runs real XState has these. */
  readonly faults?: ActorFaults;
  /** Its tries at real I/O, through all its boots. */
  refused: Refusals = new Map();
  #boot: Boot = {};

  abstract powerOn(): void;
  abstract frame(): object;
  abstract display(): Display;

  /** Each boot has a new one. */
  get actor(): AnyActor {
    if (!this.#boot.actor) throw new Error('The device is off. Call powerOn() first.');
    return this.#boot.actor;
  }

  protected get hasFailed(): boolean {
    return !!this.#boot.failure;
  }

  send(event: AnyEventObject): void {
    this.run(() => this.actor.send(event));
  }

  advance(ms: number): void {
    this.run(() => this.clock.advance(ms));
  }

  /** Whether anything that is worth waiting for will happen with no further input. */
  isBusy(): boolean {
    return this.clock.pendingCount > 0;
  }

  /** Does `work` with the globals pointed at this device, then throws if a machine has failed. */
  run<T>(work: () => T): T {
    const { sandbox } = this.#boot;
    const result = sandbox ? sandbox.run(work) : work();
    // The board may have restarted meanwhile.
    if (this.#boot.failure) throw this.#boot.failure.error;
    return result;
  }

  /** The first failure of a boot is its cause. */
  protected fail(error: unknown): void {
    this.#boot.failure ??= { error };
  }

  /** Drops the last boot's actors unstopped, since a power cut runs no clean-up. Gives the generator. */
  protected reset(
    globals: Record<string, unknown>,
    seed = randomSeed(),
  ): (bound: number) => number {
    this.clock.clearAll();
    const random = createRandom(seed);
    const sandbox = new Sandbox(this.clock, () => fractionFrom(random), globals);
    sandbox.onRefusal = (error) => noteRefusal(this.refused, error);
    this.#boot = { sandbox };
    return random;
  }

  protected start(makeActor: MakeActor): void {
    const boot = this.#boot;
    this.run(() => {
      boot.actor = makeActor(boot.sandbox!, (error) => void (boot.failure = { error }));
      boot.actor.start();
    });
  }
}
