// Sees the turns of Espruino's event loop. Each ends where an automatic watchdog is kicked.
import type { Cpu } from './cpu.ts';

/** A turn that runs any JavaScript takes more instructions than this. */
const EMPTY_TURN = 10_000;
/** From the kick to the end of the turn. */
const AFTER_KICK = 20;

export class EventLoop {
  /** Whether the loop is what kicks the watchdog, as far as can be seen. */
  kicksWatchdog = true;
  #turnedAt = 0;
  #kickedAt = -Infinity;

  /** Without the address at which a turn ends, every kick is taken for one. */
  constructor(
    private readonly cpu: Cpu,
    private readonly endsAt: number | undefined,
    private readonly onTurn: (wasEmpty: boolean) => void,
  ) {
    if (endsAt === undefined) return;
    cpu.onReach([endsAt], () => {
      this.kicksWatchdog = cpu.instructions - this.#kickedAt < AFTER_KICK;
      // A run that began at this very address would count the turn again.
      cpu.pause(1);
      this.#turn();
    });
  }

  onKick(): void {
    this.#kickedAt = this.cpu.instructions;
    if (this.endsAt !== undefined) return;
    this.cpu.pause();
    this.#turn();
  }

  #turn(): void {
    const wasEmpty = this.cpu.instructions - this.#turnedAt < EMPTY_TURN;
    this.#turnedAt = this.cpu.instructions;
    this.onTurn(wasEmpty);
  }
}
