// Checks the rules that a machine's file exports.
import * as z from 'zod';
import type { VirtualClock } from '../../tools/debugger/clock.ts';
import { printable, quote } from '../../tools/errors/printable.ts';
import { UserError } from '../../tools/errors/user-error.ts';
import type { Condition, Response, Rules, Situation } from './rule-type.ts';

const condition = z.custom<Condition>((it) => typeof it === 'function');
const RULES = z.record(
  z.string(),
  z.union([
    condition,
    z.strictObject({ whenever: condition, then: condition, within: z.int().min(0) }),
  ]),
);

export class BrokenRule extends UserError {}

/** `file` is for messages. */
export function readRules(exported: unknown, file: string): Rules {
  const { error } = RULES.safeParse(exported ?? {});
  if (!error) return (exported ?? {}) as Rules;
  const [name] = error.issues[0].path;
  throw new UserError(
    `${printable(file)}: ${name === undefined ? '`rules`' : `the rule ${quote(String(name))}`} is not valid. ` +
      'Give each rule a name, and a function or { whenever, then, within }, with `within` in whole milliseconds.',
  );
}

/** Watches one boot. */
export class RuleChecker {
  /** The responses that are owed. Each has a timer, so that whoever waits for timers waits for it too. */
  readonly #owed = new Map<string, { sinceMs: number; timer: number }>();

  constructor(
    private readonly rules: Rules,
    private readonly clock: VirtualClock,
  ) {}

  /** Call this whenever the machines have come to rest. */
  check(situation: Situation): void {
    for (const [name, rule] of Object.entries(this.rules)) {
      if (typeof rule !== 'function') this.#checkResponse(name, rule, situation);
      else if (!rule(situation)) throw this.#broken(name, '');
    }
  }

  #checkResponse(name: string, { whenever, then, within }: Response, situation: Situation): void {
    const { clock } = this;
    if (!this.#owed.has(name) && !whenever(situation)) return;
    let owed = this.#owed.get(name);
    if (then(situation)) {
      if (owed) clock.clearTimeout(owed.timer);
      return void this.#owed.delete(name);
    }
    owed ??= { sinceMs: clock.now(), timer: clock.setTimeout(() => {}, within) };
    this.#owed.set(name, owed);
    if (clock.now() >= owed.sinceMs + within)
      throw this.#broken(name, `, ${within} ms after its \`whenever\` held`);
  }

  #broken(name: string, detail: string): BrokenRule {
    const when = `at ${Math.round(this.clock.now())} ms${detail}`;
    return new BrokenRule(`The rule ${printable(JSON.stringify(name))} is broken ${when}.`);
  }
}
