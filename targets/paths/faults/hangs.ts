// Tells when a rule is the user's own demand that a hung promise be given up on.
import { LONGEST_WAIT_MS, type Move } from '../../../tools/explorer/subject.ts';
import { isPromise, type Child } from '../../node/actor-faults.ts';
import type { NodeMachine } from '../../node/node-machine.ts';
import { faultStep } from '../../node/parts/faults.ts';
import type { Response, Rules } from '../../node/rule-type.ts';
import { BrokenRule } from '../../node/rules.ts';
import { hasTimeout } from './actor-moves.ts';

/** A deadline may be many timers away, so each is waited out only a few times for each promise. */
const MOST_OFFERS = 3;

const nameOf = ({ id, src }: Child): string => (typeof src === 'string' ? src : id);

export class Hangs {
  /** What has been seen while nothing hung: actors that took time, and deadlines that were running. */
  readonly #slow = new Set<string>();
  readonly #deadlines = new Set<string>();
  readonly #offers = new Map<string, number>();

  constructor(private readonly rules: Rules) {}

  /** Hangs a promise and waits for a deadline in one move, since the hang alone shows nothing new. */
  at({ faults, deadlines }: NodeMachine): Move[] {
    if (faults.hung.size || faults.armed.size) return [];
    const waiting = faults.running.filter(
      (child) => isPromise(child.logic) && nameOf(child) !== child.sessionId && !hasTimeout(child),
    );
    return waiting.flatMap((child) =>
      deadlines.flatMap((rule) => {
        const ms = Math.min((this.rules[rule] as Response).within, LONGEST_WAIT_MS);
        const name = nameOf(child).startsWith('xstate.') ? child.id : nameOf(child);
        const key = `${name} ${rule}`;
        const offers = this.#offers.get(key) ?? 0;
        this.#offers.set(key, offers + 1);
        return offers < MOST_OFFERS ? [{ steps: [faultStep('hang', name), `wait ${ms}`] }] : [];
      }),
    );
  }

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
