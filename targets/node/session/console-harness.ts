// The console, as a session runs it: on a copy of the save, and knowing where its joystick is.
import type { AnyMachineSnapshot, InspectionEvent } from 'xstate';
import { POLL_MS } from '../../../drivers/joystick.ts';
import { childrenOf, isBackground, machineOf } from '../../../tools/debugger/actor-tree.ts';
import { Charts } from '../../../tools/debugger/charts.ts';
import type { Run } from '../../../tools/debugger/run.ts';
import { printable } from '../../../tools/errors/printable.ts';
import { NodeDevice } from '../node-device.ts';
import { CONSOLE_PARTS } from '../parts/index.ts';
import type { ConsoleStart } from '../scenario/preamble.ts';
import { writePreamble } from '../scenario/write-preamble.ts';
import { snap, type StickInput } from '../stick.ts';
import type { Simulation } from './session.ts';
import { lineOf } from './source.ts';
import { StandInMemory } from './stand-in-memory.ts';

export type ConsoleRun = Run<ConsoleHarness>;

export const LONGEST_RUN_MS = 2 * 60 * 60 * 1000;

export class ConsoleHarness extends NodeDevice {
  /** A copy, so that no replay can touch the user's save. */
  declare readonly memory: StandInMemory;
  stick: StickInput = 'centre';
  isPressed = false;
  /** When the press under way began. A button that is held at boot is no press. */
  pressedAt: number | undefined;
  #bootedAt = 0;

  constructor(start: ConsoleStart, inspect: (event: InspectionEvent) => void, isChecked = false) {
    super({ ...start, memory: new StandInMemory(start.memory.copy().bytes), inspect, isChecked });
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
    return this.actor.getSnapshot() as AnyMachineSnapshot;
  }

  override powerOn(): void {
    this.#bootedAt = this.clock.now();
    this.pressedAt = undefined;
    super.powerOn();
  }

  override setStick(x: number, y: number): void {
    this.stick = snap(x, y);
    super.setStick(x, y);
  }

  override setButton(pressed: boolean): void {
    this.isPressed = pressed;
    this.pressedAt = pressed ? this.clock.now() : undefined;
    super.setButton(pressed);
  }

  /** The stick's poll always runs, and nobody means to sit out the dimmer's timer. */
  override isBusy(): boolean {
    const { actor } = this;
    const idlers = childrenOf(actor).filter((child) => machineOf(child) && isBackground(child));
    const idleTimers = Object.values(actor.system.getSnapshot()._scheduledEvents).filter(
      ({ source }) => idlers.includes(source),
    );
    return this.stick !== 'centre' || this.clock.pendingCount > 1 + idleTimers.length;
  }
}

/** `startedWith` is the simulator's own --config and --level options. */
export function consoleSimulation(
  start: Required<ConsoleStart>,
  startedWith: string[] = [],
  isChecked = false,
): Simulation<ConsoleHarness> {
  const { setup, seed, memory } = start;
  const { matrix, ownLevels } = setup;
  const note = [
    `# The simulator was started with: ${printable(startedWith.join(' '))}`,
    '# Give run the same --config, if there is one. The levels are written out below.',
  ];
  return {
    build: (inspect) => new ConsoleHarness(start, inspect, isChecked),
    charts: new Charts(),
    sourceOf: lineOf,
    view: { type: 'console', powered: true, matrix, levels: ownLevels.map(({ name }) => name) },
    parts: CONSOLE_PARTS,
    preamble: () => [
      `# A run in the Statecade simulator. Replay it with: statecade run FILE --matrix ${matrix}`,
      ...(startedWith.length ? note : []),
      ...writePreamble(setup, seed, memory.copy()),
    ],
    longestMs: LONGEST_RUN_MS,
    idleText: 'The console is waiting for the joystick.',
  };
}
