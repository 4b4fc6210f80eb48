// What became of one machine's rules, over all the runs of a test.
import type { Rules } from '../node/rule-type.ts';
import type { RuleListener, RuleNews } from '../node/rules.ts';
import type { RuleResult } from './jest.cjs';

export class RuleLog {
  readonly #heard: Record<RuleNews, Set<string>> = {
    checked: new Set(),
    triggered: new Set(),
    broken: new Set(),
  };

  constructor(
    private readonly machine: string,
    private readonly rules: Rules = {},
  ) {}

  readonly hear: RuleListener = (name, news) => void this.#heard[news].add(name);

  get hasRules(): boolean {
    return Object.keys(this.rules).length > 0;
  }

  get hasBroken(): boolean {
    return this.#heard.broken.size > 0;
  }

  /** `counted` has the rules that are among the failures. `isComplete` if every state has been seen. */
  results(counted: Set<string>, isComplete = false): RuleResult[] {
    const { checked, triggered, broken } = this.#heard;
    const statusOf = (name: string): RuleResult['status'] => {
      if (broken.has(name)) return counted.has(name) ? 'broken' : 'excused';
      if (!checked.has(name)) return 'unchecked';
      if (typeof this.rules[name] !== 'function' && !triggered.has(name)) return 'untriggered';
      return isComplete ? 'proved' : 'held';
    };
    const { machine } = this;
    return Object.keys(this.rules).map((name) => ({ machine, name, status: statusOf(name) }));
  }
}
