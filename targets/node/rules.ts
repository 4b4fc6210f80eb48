// Checks the rules that a machine's file exports.
// The small build, since every site has this file.
import * as z from 'zod/mini';
import type { VirtualClock } from '../../tools/debugger/clock.ts';
import { printable, quote } from '../../tools/errors/printable.ts';
import { UserError } from '../../tools/errors/user-error.ts';
import { checkingRules, noteMargin } from './program/probes.ts';
import { ask, type Looks } from './rule-inputs.ts';
import type { Condition, Response, Rules, Situation } from './rule-type.ts';

const condition = z.custom<Condition>((it) => typeof it === 'function');
const RULES = z.record(
  z.string(),
  z.union([
    condition,
    z.strictObject({ whenever: condition, then: condition, within: z.int().check(z.minimum(0)) }),
  ]),
);

export class BrokenRule extends UserError {
  constructor(
    readonly rule: string,
    when: string,
    /** What the `whenever` of a response looked at, as it began the deadline. */
    readonly trigger?: Looks,
  ) {
    super(`The rule ${printable(JSON.stringify(rule))} is broken ${when}.`);
  }

  /** Two rules' names may differ only in a number, which a search would overlook. */
  get failureKind(): string {
    return `rule ${this.rule}`;
  }
}

/** A response is triggered when its `whenever` holds. */
export type RuleNews = 'checked' | 'triggered' | 'broken';
export type RuleListener = (name: string, news: RuleNews) => void;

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
  readonly #owed = new Map<string, { sinceMs: number; timer: number; trigger: Looks }>();

  constructor(
    private readonly rules: Rules,
    private readonly clock: VirtualClock,
    private readonly tell?: RuleListener,
  ) {}

  /** The rules whose time is running. */
  get deadlines(): string[] {
    return [...this.#owed.keys()];
  }

  /** Call this whenever the machines have come to rest. */
  check(situation: Situation): void {
    checkingRules(() => {
      for (const [name, rule] of Object.entries(this.rules)) {
        this.tell?.(name, 'checked');
        if (typeof rule !== 'function') this.#checkResponse(name, rule, situation);
        else if (!ask(name, rule, situation)) throw this.#broken(name, '');
      }
    });
  }

  /** The rule whose time is up when this timer fires, if any. */
  owedAt(timer: number): string | undefined {
    return [...this.#owed].find(([, owed]) => owed.timer === timer)?.[0];
  }

  /** What it watched is gone, and owes nothing. */
  end(): void {
    for (const { timer } of this.#owed.values()) this.clock.clearTimeout(timer);
    this.#owed.clear();
  }

  #checkResponse(name: string, { whenever, then, within }: Response, situation: Situation): void {
    const { clock } = this;
    const trigger = { pins: [] };
    if (!this.#owed.has(name) && !ask(name, whenever, situation, trigger)) return;
    this.tell?.(name, 'triggered');
    let owed = this.#owed.get(name);
    if (ask(name, then, situation)) {
      if (owed) clock.clearTimeout(owed.timer);
      return void this.#owed.delete(name);
    }
    owed ??= { sinceMs: clock.now(), timer: clock.setTimeout(() => {}, within), trigger };
    this.#owed.set(name, owed);
    const left = owed.sinceMs + within - clock.now();
    if (left <= 0)
      throw this.#broken(name, `, ${within} ms after its \`whenever\` held`, owed.trigger);
    noteMargin(name, left);
  }

  #broken(name: string, detail: string, trigger?: Looks): BrokenRule {
    this.tell?.(name, 'broken');
    return new BrokenRule(name, `at ${Math.round(this.clock.now())} ms${detail}`, trigger);
  }
}
