// Guided play, for what depends on context. Each try goes back to a promising moment and plays on
// from there. Running actors cannot be copied, so going back is a replay.
import { Archive, type Checkpoint, type Choice } from './archive.ts';
import { Goals } from './goals.ts';
import { Grids } from './grids.ts';
import { pick } from './pick.ts';
import { isGuardedIn, measureActor } from './measures.ts';
import { Reflexes } from './reflexes.ts';
import type { Search } from './search.ts';
import { Effects, newStyle, repeating, WAIT, type Numbers, type Style } from './style.ts';
import { LONGEST_WAIT_MS, type Move, type Path, type Random, type System } from './subject.ts';
import type { Walk } from './walk.ts';

const LONGEST_PATH = 2000;
/** A try ends after so many moves that found nothing, or more if it was costly to set up. */
const patienceFor = (budget: number): number => Math.min(100, 10 + budget / 200);
/** A counter can always be raised, so a try that keeps finding ends too, after this many patiences. */
const LONGEST_TRY = 4;
const FEWEST_TRIES = 30;
/** After so many moves in a row that took no transition, any move is better than the style's. */
const MOST_IGNORED = 3;
/** What chooses where a try begins, with its share of the steps. */
const SHARES = { archive: 3, goals: 2, grids: 4 };
type Source = keyof typeof SHARES;
const SHARE_OF_REFLEXES = 0.2;
/** A try for a goal is short, and ends after so many moves that are further from it. */
const PATIENCE_FOR_GOAL = 20;
const MOST_LOST = 3;
/** An event may come just before a timer, so some waits for one that is this far off stop short. */
const SHORT_WAITS = { share: 0.25, leastMs: 50 };
/** The counts of a branch's hits are told apart as 1, 2, 3, 4 to 7, 8 to 15, 16 to 31, 32 to 127 and more. */
const LEAST_HITS = [1, 2, 3, 4, 8, 16, 32, 128];

interface Try extends Pick<Choice, 'progress'> {
  style: Style;
  /** It ends after so many moves that found nothing, at this length of path, or at this many spent. */
  patience: number;
  last: number;
  limit: number;
}

export class Play<S extends System> {
  readonly archive = new Archive();
  /** The steps that had been spent when a try last found something new. */
  lastFind = 0;
  readonly #effects = new Effects();
  readonly #reflexes = new Reflexes();
  /** The length of each start, by its preamble. */
  readonly #starts: Map<string[], number>;
  readonly #goals = new Goals();
  readonly #grids = new Grids();
  readonly #spent: Record<Source, number> = { archive: 0, goals: 0, grids: 0 };
  readonly #measured = new WeakMap<object, Numbers>();

  /** Each of `starts` gets a try before any other moment does. */
  constructor(
    private readonly search: Search<S>,
    private readonly random: Random,
    private readonly starts: Path[],
  ) {
    this.#starts = new Map(starts.map(({ preamble, steps }) => [preamble, steps.length]));
  }

  /** Takes in what a walk shows now. */
  look(walk: Walk<S>, style?: Style): { isNew: boolean; numbers: Numbers } {
    const { archive } = this;
    const { preamble, steps, place } = walk;
    const least = Math.min(this.#starts.get(preamble) ?? 0, steps.length);
    const checkpoint: Checkpoint = { preamble, steps, length: steps.length, least, style };
    let isNew = false;
    for (const transition of walk.taken)
      isNew = archive.see(transition, place, checkpoint) || isNew;
    walk.taken.clear();
    // The same transition may lead elsewhere, as through a history state, so it is worth comparing.
    if (isNew) this.search.otherPaths.push(walk.path);

    const trace = this.search.subject.takeTrace?.();
    for (const [id, hits] of trace?.hits ?? []) {
      const rank = LEAST_HITS.findLastIndex((least) => hits >= least);
      isNew = archive.see(`branch ${id}`, rank, checkpoint) || isNew;
    }

    const numbers = new Map<string, number>();
    // Backwards, so that of several actors of one machine the oldest counts.
    for (const running of walk.running.reverse()) {
      if (!this.#measured.has(running.snapshot)) {
        const own = new Map<string, number>();
        this.#measured.set(running.snapshot, own);
        measureActor(running, (name, value) => {
          if (typeof value === 'object') {
            isNew = this.#grids.note(name, value, checkpoint) || isNew;
            return;
          }
          isNew = archive.see(name, value, checkpoint) || isNew;
          if (typeof value !== 'number') return;
          own.set(name, value);
          isNew = archive.rank(name, value, checkpoint) || isNew;
        });
      }
      for (const [name, value] of this.#measured.get(running.snapshot)!) numbers.set(name, value);
    }
    const isNearer = !!trace && this.#goals.note(trace, checkpoint, place, numbers);
    return { isNew: isNew || isNearer, numbers };
  }

  /** Makes one try, which ends once `limit` steps are spent if not before. */
  try(limit: number): void {
    const { search } = this;
    const { spent } = search;
    const [source, choice] = this.#choose();
    this.#tryFrom(choice, limit);
    const cost = search.spent - spent;
    this.#spent[source] += cost;
    if (source === 'goals') this.#goals.charge(cost);
  }

  #tryFrom({ path, style, stride, progress }: Choice, limit: number): void {
    const { search, random } = this;
    const { spent } = search;
    const walk = search.replay(path);
    if (!walk) return;
    const cost = search.spent - spent;
    const patience = progress
      ? Math.max(PATIENCE_FOR_GOAL, 2 * (stride?.length ?? 0), cost / 2)
      : Math.max(patienceFor(limit), cost);
    // New styles are tried out where that is cheap.
    const keepsStyle = style && random() < cost / (cost + patienceFor(limit) / 2);
    const moves = stride ? Infinity : Math.min(LONGEST_TRY * patience, limit / FEWEST_TRIES);
    this.#playOn(walk, {
      style: stride ? repeating(stride) : keepsStyle ? style : this.#newStyle(),
      last: Math.min(LONGEST_PATH, walk.steps.length + moves),
      ...{ patience, limit, progress },
    });
  }

  #newStyle(): Style {
    const { random } = this;
    const reflex = random() < SHARE_OF_REFLEXES && this.#reflexes.style(random);
    return reflex || newStyle(this.#effects, random);
  }

  #timed(move: Move, walk: Walk<S>): Move {
    const next = move.steps.length ? 0 : (walk.system.glance() ?? 0);
    const stopsShort = next >= SHORT_WAITS.leastMs && this.random() < SHORT_WAITS.share;
    return stopsShort ? { steps: [`wait ${Math.min(next - 1, LONGEST_WAIT_MS)}`] } : move;
  }

  #playOn(walk: Walk<S>, { style, patience, last, limit, progress }: Try): void {
    const { search, random } = this;
    walk.taken.clear();
    // The branches of a whole replay are not those of one move.
    search.subject.takeTrace?.();
    let { numbers } = this.look(walk, style);
    for (let idle = 0, ignored = 0; idle < patience && search.spent < limit; idle++) {
      const { place } = walk;
      const moves = walk.system.moves(random);
      const isStuck = ignored >= MOST_IGNORED;
      const move = isStuck
        ? pick([...moves, WAIT], random, ({ weight = 1 }) => weight)
        : style({ place, moves, numbers, idle });
      if (!search.attempt(walk, () => walk.make(this.#timed(move, walk)))) return;
      search.arrive(walk);
      ignored = walk.taken.size ? 0 : ignored + 1;
      const seen = this.look(walk, style);
      this.#effects.note(move, numbers, seen.numbers);
      this.#reflexes.note(place, move, numbers, seen.numbers);
      ({ numbers } = seen);
      if (seen.isNew) this.lastFind = search.spent;
      const news = progress?.() ?? (seen.isNew ? 'gained' : 'kept');
      if (news !== 'kept') idle = news === 'gained' ? 0 : idle + patience / MOST_LOST;
      if (!walk.running.length || walk.steps.length >= last) return;
    }
  }

  /** The source that is furthest behind its share goes first, if it has anything to try. */
  #choose(): [Source, Choice] {
    const { search, random } = this;
    if (this.starts.length) return ['archive', { path: this.starts.shift()! }];
    const sources: Record<Source, () => Choice | undefined> = {
      archive: () => this.archive.choose(random, isGuardedIn(search.charts)),
      goals: () => this.#goals.choose(random, search.spent),
      grids: () => this.#grids.choose(random),
    };
    const usedBy = (source: Source): number => this.#spent[source] / SHARES[source];
    for (const source of (Object.keys(SHARES) as Source[]).sort((a, b) => usedBy(a) - usedBy(b))) {
      const choice = sources[source]();
      if (choice) return [source, choice];
    }
    return ['archive', { path: pick([...search.places.values()], random) }];
  }
}
