// Espruino gives up on a bus after looking at a flag two million times, which would take the emulator
// a quarter of a minute. So this sees the count fall in a register, and lets it fall all at once.
import type { Clock } from './clock.ts';
import type { Cpu } from './cpu.ts';

/** So many rounds must be alike before any is skipped. */
const ROUNDS_SEEN = 2;

export class Countdown {
  #last = { registers: [] as number[], instructions: 0, round: 0, alike: 0 };

  constructor(
    private readonly cpu: Cpu,
    private readonly clock: Clock,
  ) {}

  /** Call this with the processor paused after each look. It lets no time pass beyond `horizon`. */
  hurry(horizon: number): void {
    const { cpu, clock } = this;
    const [last, registers, { instructions }] = [this.#last, cpu.readRegisters(), cpu];
    const round = instructions - last.instructions;
    const [counter, ...others] = [...registers.keys()].filter(
      (at) => registers[at] !== last.registers[at],
    );
    const hasCounted = !others.length && registers[counter] === last.registers[counter] - 1;
    const alike = !hasCounted ? 0 : round === last.round ? last.alike + 1 : 1;
    this.#last = { registers, instructions, round, alike };
    if (alike < ROUNDS_SEEN) return;
    const roundNs = round * clock.nsPerInstruction;
    const fitting = clock.isStopped ? Infinity : Math.floor((horizon - clock.ns) / roundNs);
    const rounds = Math.min((registers[counter] | 0) - 1, fitting);
    if (rounds <= 0) return;
    cpu.writeRegister(counter, (registers[counter] -= rounds));
    clock.skipTo(clock.ns + rounds * roundNs);
  }
}
