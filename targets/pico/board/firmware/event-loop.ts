// Sees the turns of Espruino's event loop, each of which ends as an automatic watchdog is kicked.
import { NS_PER_SECOND } from './clock.ts';
import type { Cpu } from './cpu.ts';
import { RAM_ADDRESS } from './image.ts';

/** Espruino's unit of time. */
export const TICKS_PER_SECOND = 2 ** 20;
/** A turn that runs any JavaScript takes more instructions than this. */
const EMPTY_TURN = 10_000;
/** JavaScript that kicks the watchdog is further down the stack than this. */
const OWN_KICK_BYTES = 64;
const LOCAL_WORDS = 64;

/** Where an image keeps its event loop. */
export interface LoopLayout {
  /** An address that each turn passes, once its work is done. */
  turnsAt: number;
  /** Which of `locals` then has the ticks until the next timer. */
  timerAt?: number;
}

export class EventLoop {
  #turnedAt = 0;
  #stack = 0;
  #turnsWithoutKick = 0;

  /** Without a layout, every kick is taken for a turn. */
  constructor(
    private readonly cpu: Cpu,
    private readonly ram: Uint8Array,
    readonly layout: LoopLayout | undefined,
    private readonly onTurn: (wasEmpty: boolean) => void,
  ) {
    if (!layout) return;
    cpu.onReach([layout.turnsAt], () => {
      this.#stack ||= cpu.stackPointer;
      this.#turnsWithoutKick++;
      this.#turn();
      // Last, so that no other pause undoes it: a run that began here would count the turn again.
      cpu.pause(1);
    });
  }

  /** Whether the loop is what kicks the watchdog, as far as can be seen. */
  get kicksWatchdog(): boolean {
    return this.#turnsWithoutKick < 2;
  }

  /** During a turn: the registers, and the top of the stack. */
  get locals(): number[] {
    const at = this.cpu.stackPointer - RAM_ADDRESS;
    const stack = new Uint32Array(this.ram.slice(at, at + 4 * LOCAL_WORDS).buffer);
    return [...this.cpu.readRegisters(), ...stack];
  }

  /** During a turn: by Espruino's own clock, no timer is due sooner than this. */
  get nsToTimer(): number {
    const at = this.layout?.timerAt;
    return at === undefined ? 0 : (this.locals[at] * NS_PER_SECOND) / TICKS_PER_SECOND;
  }

  onWatchdogStart(): void {
    this.#turnsWithoutKick = 0;
  }

  onKick(): void {
    if (!this.layout) {
      this.cpu.pause();
      this.#turn();
    } else if (this.#stack - this.cpu.stackPointer < OWN_KICK_BYTES) this.#turnsWithoutKick = 0;
  }

  #turn(): void {
    const wasEmpty = this.cpu.instructions - this.#turnedAt < EMPTY_TURN;
    this.#turnedAt = this.cpu.instructions;
    this.onTurn(wasEmpty);
  }
}
