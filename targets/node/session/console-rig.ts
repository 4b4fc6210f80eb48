// The console, as the debugger works it.
import type { AnyMachineSnapshot, InspectionEvent } from 'xstate';
import type { InputEvent } from '../../../drivers/events.ts';
import { store } from '../../../drivers/hardware.ts';
import { POLL_MS } from '../../../drivers/joystick.ts';
import type { Entries } from '../../../drivers/save/record.ts';
import { childrenOf, isBackground, machineOf } from '../../../tools/debugger/actor-tree.ts';
import type { VirtualClock } from '../../../tools/debugger/clock.ts';
import type { Rig, Run } from '../../../tools/debugger/run.ts';
import type { FlashMemory } from '../flash-memory.ts';
import { makeMove, type Move } from '../gestures.ts';
import { NodeDevice } from '../node-device.ts';
import type { ConfiguredSetup } from '../setup.ts';
import type { DirectionName } from '../stick.ts';
import type { Display } from './protocol.ts';
import { StandInMemory } from './stand-in-memory.ts';

export type StickInput = DirectionName | 'centre';
export type ConsoleRun = Run<ConsoleRig>;

/** How a run starts. */
export interface Origin {
  setup: ConfiguredSetup;
  seed: number;
  /** The flash as it was at time 0. */
  flash: FlashMemory;
}

/** Score tables from outside the console, by their games' keys. */
export interface Scores {
  tables: Entries;
}

export class ConsoleRig implements Rig<Move | InputEvent | Scores> {
  readonly device: NodeDevice;
  readonly clock: VirtualClock;
  /** A copy, so that no replay can touch the user's save. */
  readonly memory: StandInMemory;
  stick: StickInput = 'centre';
  isPressed = false;
  /** When the press under way began. A button that is held at boot is no press. */
  pressedAt: number | undefined;
  #bootedAt = 0;

  constructor({ setup, seed, flash }: Origin, inspect: (event: InspectionEvent) => void) {
    this.memory = new StandInMemory(flash.copy().bytes);
    this.device = new NodeDevice({ setup, seed, memory: this.memory, inspect });
    this.clock = this.device.clock;
  }

  get msToNextPoll(): number {
    return POLL_MS - ((this.clock.now() - this.#bootedAt) % POLL_MS);
  }

  get isInGame(): boolean {
    return this.#snapshot.matches('playing');
  }

  /** A decided run is being compared with its table, and may be saved in it again. */
  get isScoring(): boolean {
    const { isDecided } = this.#snapshot.context as { isDecided: boolean };
    return this.isInGame ? isDecided : this.#snapshot.matches({ menus: 'gameOver' });
  }

  get #snapshot(): AnyMachineSnapshot {
    return this.device.actor.getSnapshot() as AnyMachineSnapshot;
  }

  powerOn(): void {
    this.#bootedAt = this.clock.now();
    this.pressedAt = undefined;
    this.device.powerOn();
  }

  apply(move: Exclude<Move, 'power-cycle'> | InputEvent | Scores): void {
    if (typeof move === 'object')
      return 'tables' in move ? this.#takeScores(move) : this.device.send(move);
    if (move === 'button down' || move === 'button up') {
      this.isPressed = move === 'button down';
      this.pressedAt = this.isPressed ? this.clock.now() : undefined;
    } else {
      this.stick = move;
    }
    makeMove(this.device, move);
  }

  #takeScores({ tables }: Scores): void {
    this.device.run(() => Object.entries(tables).forEach(([key, table]) => store.set(key, table)));
  }

  advance(ms: number): void {
    this.device.advance(ms);
  }

  display(): string {
    const { device } = this;
    return JSON.stringify({
      type: 'frame',
      frame: device.shown(),
      rgb: device.rgb(),
    } satisfies Display);
  }

  /** The stick's poll always runs, and nobody means to sit out the dimmer's timer. */
  isBusy(): boolean {
    const { actor } = this.device;
    const idlers = childrenOf(actor).filter((child) => machineOf(child) && isBackground(child));
    const idleTimers = Object.values(actor.system.getSnapshot()._scheduledEvents).filter(
      ({ source }) => idlers.includes(source),
    );
    return this.stick !== 'centre' || this.clock.pendingCount > 1 + idleTimers.length;
  }
}
