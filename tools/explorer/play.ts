// Guided play, for what depends on context. Each try goes back to a promising moment and plays on
// from there. Running actors cannot be copied, so going back is a replay.
import { Archive, type Checkpoint } from './archive.ts';
import { pick } from './pick.ts';
import { measureActor, wordsInTheWay } from './measures.ts';
import type { Search } from './search.ts';
import { Effects, newStyle, WAIT, type Numbers, type Style } from './style.ts';
import type { Path, Random, System } from './subject.ts';
import type { Walk } from './walk.ts';

const LONGEST_PATH = 2000;
/** A try ends after so many moves that found nothing, or more if it was costly to set up. */
const patienceFor = (budget: number): number => Math.min(100, 10 + budget / 200);
/** A counter can always be raised, so a try that keeps finding ends too, after this many patiences. */
const LONGEST_TRY = 4;
const FEWEST_TRIES = 30;
/** After so many moves in a row that took no transition, any move is better than the style's. */
const MOST_IGNORED = 3;

export class Play<S extends System> {
  readonly archive = new Archive();
  /** The steps that had been spent when a try last found something new. */
  lastFind = 0;
  readonly #effects = new Effects();
  readonly #measured = new WeakMap<object, Numbers>();

  /** Each of `starts` gets a try before any other moment does. */
  constructor(
    private readonly search: Search<S>,
    private readonly random: Random,
    private readonly starts: Path[],
  ) {}

  /** Takes in what a walk shows now. */
  look(walk: Walk<S>, style?: Style): { isNew: boolean; numbers: Numbers } {
    const { archive } = this;
    const { preamble, steps, place } = walk;
    const checkpoint: Checkpoint = { preamble, steps, length: steps.length, style };
    let isNew = false;
    for (const transition of walk.taken)
      isNew = archive.see(transition, place, checkpoint) || isNew;
    walk.taken.clear();
    // The same transition may lead elsewhere, as through a history state, so it is worth comparing.
    if (isNew) this.search.otherPaths.push(walk.path);

    for (const feature of this.search.subject.takeTrace?.().features ?? [])
      isNew = archive.see(`branch ${feature}`, 'taken', checkpoint) || isNew;

    const numbers = new Map<string, number>();
    // Backwards, so that of several actors of one machine the oldest counts.
    for (const running of walk.running.reverse()) {
      if (!this.#measured.has(running.snapshot)) {
        const own = new Map<string, number>();
        this.#measured.set(running.snapshot, own);
        measureActor(running, (name, value) => {
          isNew = archive.see(name, value, checkpoint) || isNew;
          if (typeof value !== 'number') return;
          own.set(name, value);
          isNew = archive.rank(name, value, checkpoint) || isNew;
        });
      }
      for (const [name, value] of this.#measured.get(running.snapshot)!) numbers.set(name, value);
    }
    return { isNew, numbers };
  }

  /** Makes one try, which ends once `limit` steps are spent if not before. */
  try(limit: number): void {
    const { search, random } = this;
    const { spent } = search;
    const { path, style } = this.#choose();
    const walk = search.replay(path);
    if (!walk) return;
    const cost = search.spent - spent;
    // New styles are tried out where that is cheap.
    const keepsStyle = style && random() < cost / (cost + patienceFor(limit) / 2);
    const patience = Math.max(patienceFor(limit), cost);
    this.#playOn(walk, keepsStyle ? style : newStyle(this.#effects, random), patience, limit);
  }

  #playOn(walk: Walk<S>, style: Style, patience: number, limit: number): void {
    const { search, random } = this;
    walk.taken.clear();
    // The branches of a whole replay are not those of one move.
    search.subject.takeTrace?.();
    let { numbers } = this.look(walk, style);
    const last = Math.min(
      LONGEST_PATH,
      walk.steps.length + Math.min(LONGEST_TRY * patience, limit / FEWEST_TRIES),
    );
    for (let idle = 0, ignored = 0; idle < patience && search.spent < limit; idle++) {
      const moves = walk.system.moves(random);
      const isStuck = ignored >= MOST_IGNORED;
      const move = isStuck
        ? pick([...moves, WAIT], random, ({ weight = 1 }) => weight)
        : style(moves, numbers, idle);
      if (!search.attempt(walk, () => walk.make(move))) return;
      search.arrive(walk);
      ignored = walk.taken.size ? 0 : ignored + 1;
      const seen = this.look(walk, style);
      this.#effects.note(move, numbers, seen.numbers);
      ({ numbers } = seen);
      if (seen.isNew) [idle, this.lastFind] = [0, search.spent];
      if (!walk.running.length || walk.steps.length >= last) return;
    }
  }

  #choose(): { path: Path; style?: Style } {
    const { search, random } = this;
    if (this.starts.length) return { path: this.starts.shift()! };
    const words = new Map(
      [...search.charts].map((chart) => [`${chart.key}`, wordsInTheWay(chart)]),
    );
    const isGuarded = (name: string): boolean => {
      const [key, ...fields] = name.split('.');
      return fields.some((field) => words.get(key)?.has(field));
    };
    return (
      this.archive.choose(random, isGuarded) ?? { path: pick([...search.places.values()], random) }
    );
  }
}
