// Fails a machine that shows NaN or undefined for long enough to be read.
import type { VirtualClock } from '../../tools/debugger/clock.ts';
import { printable } from '../../tools/errors/printable.ts';
import { UserError } from '../../tools/errors/user-error.ts';
import { NO_VALUE } from './no-value.ts';

/** Nobody reads what is replaced sooner, as by a sensor's first reading. */
const GLIMPSE_MS = 100;
const LONGEST_QUOTE = 80;

class ShownNoValue extends UserError {
  /** The text around the word may be new each time. */
  readonly failureKind: string;

  constructor(display: string, text: string) {
    const start = `${display} shows ${text.includes('NaN') ? 'NaN' : 'undefined'}`;
    const from = Math.max(0, text.search(NO_VALUE) - LONGEST_QUOTE / 2);
    const quoted = printable(text.slice(from, from + LONGEST_QUOTE));
    super(`${start}, so a value is missing or is no number:\n  |${quoted}|`);
    this.failureKind = start;
  }
}

function textsIn(shown: unknown): string[] {
  if (typeof shown === 'string') return [shown];
  return typeof shown === 'object' && shown ? Object.values(shown).flatMap(textsIn) : [];
}

interface Sighting {
  goneAt?: number;
}

/** Watches one boot. */
export class DisplayChecker {
  readonly #sightings = new Map<unknown, Sighting>();

  constructor(
    private readonly clock: VirtualClock,
    private readonly fail: (error: Error) => void,
  ) {}

  /** `display` is a part's name or a Graphics, and `shown` has its text at any depth. */
  see(display: string | object, shown: unknown): void {
    const text = textsIn(shown).find((each) => NO_VALUE.test(each));
    const { clock } = this;
    const known = this.#sightings.get(display);
    if (!text) return void (known && (known.goneAt ??= clock.now()));
    // What is cleared and drawn again at once has never gone.
    if (known && (known.goneAt ?? clock.now()) === clock.now()) return void delete known.goneAt;
    const sighting: Sighting = {};
    this.#sightings.set(display, sighting);
    clock.setTimeout(() => {
      const name = typeof display === 'string' ? `The part ${printable(display)}` : 'The display';
      if (sighting.goneAt === undefined) this.fail(new ShownNoValue(name, text));
    }, GLIMPSE_MS);
  }
}
