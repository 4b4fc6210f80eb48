// Tells when a rule is the user's own demand that a hung promise be given up on.
import type { Child } from '../../node/actor-faults.ts';
import type { NodeMachine } from '../../node/node-machine.ts';
import { BrokenRule } from '../../node/rules.ts';

const nameOf = ({ id, src }: Child): string => (typeof src === 'string' ? src : id);

export class Hangs {
  /** What has been seen while nothing hung: actors that took time, and deadlines that were running. */
  readonly #slow = new Set<string>();
  readonly #deadlines = new Set<string>();

  /** Call this when the machines have come to rest. */
  learn({ faults, deadlines }: NodeMachine): void {
    if (faults.hung.size) return;
    for (const child of faults.running) this.#slow.add(nameOf(child));
    for (const rule of deadlines) this.#deadlines.add(rule);
  }

  /**
   * The machine can meet a deadline with an `after` if its own states or outputs start it. A promise
   * that settles at once cannot hang on a board, unless the rule is about nothing else.
   */
  isForbidden(device: NodeMachine, child: Child, error: unknown): boolean {
    if (!(error instanceof BrokenRule) || !error.trigger) return false;
    const { state, parts, pins } = error.trigger;
    const outputs = device.readPins().filter(({ role }) => role === 'output');
    const isOwnDoing =
      (state || pins.length > 0) &&
      !parts &&
      pins.every((pin) => outputs.some(({ name }) => name === pin));
    return isOwnDoing && (this.#slow.has(nameOf(child)) || !this.#deadlines.has(error.rule));
  }
}
