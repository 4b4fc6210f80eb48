// Listens to what the machine compares, and decides which paths are worth an experiment.
import { joinWaits, type Path } from '../../../tools/explorer/subject.ts';
import { Experiment, offer, type Bench, type Outcome } from './experiment.ts';
import { isPrimitive, type Operations, type Side } from './operands.ts';
import type { Slot } from './slot.ts';
import { spotsIn, type Source } from './spots.ts';

/** Experiments may take this many steps, and a share of those that the search takes. */
const [FIRST_STEPS, SHARE] = [12_000, 1 / 4];
const MOST_WAITING = 100;
const MOST_SPOTS = 24;
/** The first items of a list will do for the rest. */
const MOST_ITEMS = 3;
/** A site gets an experiment with a source at the 1st, 2nd, 4th… change of its operands, up to this. */
const LAST_CHANGE = 64;
/** What a site is compared with may change for ever, so only its first few values are kept. */
const MOST_KEPT = 6;

interface Link {
  slot: Slot;
  side: Side;
  kept: number;
}

interface Sighting {
  changes: number;
  revision: number;
  last?: string;
}

const hasUndecided = (slot: Slot): boolean => !slot.isDeclared || slot.children.some(hasUndecided);

const isOpen = (slot: Slot): boolean =>
  !slot.isDeclared ||
  slot.forms.some(({ kind }) => kind === 'number' || kind === 'string' || kind === 'list') ||
  slot.children.some(isOpen);

export class Learner {
  readonly #links = new Map<number, Link[]>();
  readonly #sightings = new Map<Source, Map<number, Sighting>>();
  readonly #counts = new Map<Slot, Map<string, number>>();
  readonly #waiting: { path: Path; sources: Source[] }[] = [];
  readonly #bench: Bench;
  #allowance = FIRST_STEPS;

  /** `replay` also gives the steps that it took. */
  constructor(replay: (path: Path) => Outcome & { spent: number }) {
    this.#bench = {
      replay: (path): Outcome => {
        const outcome = replay(path);
        this.#allowance -= outcome.spent;
        return outcome;
      },
      link: (site, side, slot): void => {
        const links = this.#links.get(site) ?? [];
        if (!links.some((link) => link.slot === slot && link.side === side))
          this.#links.set(site, [...links, { slot, side, kept: 0 }]);
      },
      count: (slot, what): number => {
        const counts = this.#counts.get(slot) ?? new Map<string, number>();
        this.#counts.set(slot, counts.set(what, (counts.get(what) ?? 0) + 1));
        return counts.get(what)!;
      },
    };
  }

  /**
   * Takes in a step of the search, which `given` have had a say in. `timely` gets the values that
   * would match as things stand, such as a code that is kept in the context.
   */
  hear(operations: Operations, given: Source[], path: Path, timely: Map<Slot, unknown[]>): void {
    this.#allowance += SHARE;
    if (!operations.size) return;
    const now = new Map<Slot, unknown[]>();
    for (const [site, runs] of operations) {
      for (const link of this.#links.get(site) ?? []) {
        const { slot, side } = link;
        const values = runs.flatMap((run) => offer(slot, run, side));
        now.set(slot, [...(now.get(slot) ?? []), ...values]);
        const { version } = slot.knowledge;
        if (link.kept < MOST_KEPT) for (const value of values) slot.add(value);
        link.kept += slot.knowledge.version - version;
      }
    }
    for (const [slot, values] of now) timely.set(slot, values);

    if (this.#waiting.length >= MOST_WAITING) return;
    const sources = given.filter(
      (it) => (it.canLack || isOpen(it.slot)) && this.#isDue(it, operations),
    );
    if (!sources.length) return;
    // The last step stays apart, since it is the one whose comparisons are wanted.
    const steps = [...joinWaits(path.steps.slice(0, -1)), ...path.steps.slice(-1)];
    this.#waiting.push({ path: { preamble: path.preamble, steps }, sources });
  }

  /** Runs the experiments that are waiting, as far as the allowance goes. */
  work(): void {
    while (this.#waiting.length && this.#allowance > 0) {
      const { path, sources } = this.#waiting.shift()!;
      const before = this.#bench.replay(path);
      for (const source of sources) {
        const use = source.usesIn(path).at(-1);
        const spots = use ? spotsIn(path, source, use) : [];
        const firsts = spots.filter(
          ({ slot }, at) => spots.slice(0, at).filter((it) => it.slot === slot).length < MOST_ITEMS,
        );
        for (const spot of firsts.slice(0, MOST_SPOTS))
          new Experiment(this.#bench, spot, before).run();
      }
    }
  }

  #isDue(source: Source, operations: Operations): boolean {
    const { revision } = source.slot;
    if (!this.#sightings.has(source)) this.#sightings.set(source, new Map());
    const sightings = this.#sightings.get(source)!;
    // A function that is called for the first time may read more of a value.
    const wantsCalls = source.canLack || hasUndecided(source.slot);
    let isDue = false;
    for (const [site, runs] of operations) {
      if (runs[0].relation === 'call' && !wantsCalls) continue;
      if (sightings.get(site)?.revision !== revision) sightings.set(site, { changes: 0, revision });
      const sighting = sightings.get(site)!;
      if (sighting.changes >= LAST_CHANGE) continue;
      const text = runs.flatMap(({ operands }) => operands.filter(isPrimitive).map(String)).join();
      if (text === sighting.last) continue;
      sighting.last = text;
      isDue = Number.isInteger(Math.log2(++sighting.changes)) || isDue;
    }
    return isDue;
  }
}
