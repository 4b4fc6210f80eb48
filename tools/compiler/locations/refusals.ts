import { UserError } from '../../errors/user-error.ts';

/** Something that would not run on the device as it does on the host. */
export interface Refusal {
  /** Such as `lamp.ts:17`. */
  location?: string;
  /** What is wrong, as a sentence. */
  problem: string;
  /** What to write instead, as a sentence. */
  fix: string;
}

const describe = ({ location, problem, fix }: Refusal): string =>
  `${location ? `${location}: ` : ''}${problem}${fix && `\n  ${fix}`}`;

/** By file and line, and those with no location first. */
const byLocation = (a: Refusal, b: Refusal): number =>
  (a.location ?? '').localeCompare(b.location ?? '', 'en', { numeric: true });

/** All of a build's refusals, so that their author can fix them in one go. */
export class Refused extends UserError {
  readonly #failure: unknown;

  constructor(
    readonly refusals: Refusal[],
    failure?: unknown,
  ) {
    super([...new Set(refusals.toSorted(byLocation).map(describe))].join('\n'));
    // Rollup would print the stack, and a `cause` too. Neither says anything about the user's code.
    this.stack = '';
    this.#failure = failure;
  }

  /** What broke inside the build, if anything did. */
  get failure(): unknown {
    return this.#failure;
  }
}

/** Rollup would add to the message of any other error. */
export function refusing<T>(work: () => T, fix = ''): T {
  try {
    return work();
  } catch (error) {
    throw error instanceof UserError ? new Refused([{ problem: error.message, fix }]) : error;
  }
}
