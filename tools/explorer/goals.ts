// Steers play toward the branches that no run has taken, and above all toward those in rules.
import { Archive, pathTo, type Checkpoint, type Choice, type Progress } from './archive.ts';
import type { Numbers } from './style.ts';
import type { Random, Trace } from './subject.ts';

const RULE_BONUS = 4;
const MOST_STAGES = 6;
/** From a stage with fewer steps to the next, no short cut is looked for. */
const DIRECT = 10;
/** What any try costs, roughly, beside its replay. */
const LEAST_COST = 30;
/** Most goals cannot be reached, so one that has had this much is left alone. */
const MOST_CLAIM = { least: 300, share: 1 / 200 };

/** The shortest way that is known to one distance from a goal. */
interface Stage {
  distance: number;
  checkpoint: Checkpoint;
  /** The steps that led here from the stage before, until they have been tried again from here. */
  stride?: string[];
  /** The steps of the tries from here that gained nothing. */
  wasted: number;
}

class Goal {
  /** Nearest first. */
  readonly stages: Stage[] = [];
  /** Of the moments at the nearest stage. */
  archive = new Archive();
  progress: Progress = 'kept';
  /** Whether some moments were further than others. If not, it shows no way. */
  isSelective = false;
  /** The last moment at which its distance changed. */
  #last?: { distance: number; checkpoint: Checkpoint };

  constructor(readonly isInRule: boolean) {}

  /** Gives whether this is the nearest yet. */
  note(distance: number, checkpoint: Checkpoint, place: string, numbers: Numbers): boolean {
    const { stages } = this;
    const nearest = stages[0]?.distance ?? distance;
    const last = this.#last?.checkpoint.steps === checkpoint.steps ? this.#last : undefined;
    if (distance !== last?.distance) this.#last = { distance, checkpoint };
    this.isSelective ||= distance !== nearest;
    this.progress = last && distance > last.distance ? 'lost' : 'kept';

    const known = stages.find((stage) => stage.distance === distance);
    if (!known || checkpoint.length < known.checkpoint.length) {
      const isNearer = !!last && distance < last.distance;
      const stride = isNearer ? checkpoint.steps.slice(last.checkpoint.length) : undefined;
      if (known) Object.assign(known, { checkpoint, stride, wasted: known.wasted / 2 });
      else stages.push({ distance, checkpoint, stride, wasted: 0 });
      stages.sort((a, b) => a.distance - b.distance).splice(MOST_STAGES);
      if (isNearer && distance <= stages.at(-1)!.distance) this.progress = 'gained';
    }
    if (distance > nearest) return false;
    if (distance < nearest) this.archive = new Archive();
    this.archive.see('place', place, checkpoint);
    for (const [name, value] of numbers) this.archive.rank(name, value, checkpoint);
    return distance < nearest;
  }

  /** Each with its claim on the budget. The least goes first. */
  get claims(): [Stage, number][] {
    const bonus = this.isInRule ? RULE_BONUS : 1;
    const isWorthwhile = ({ checkpoint }: Stage, at: number): boolean =>
      !at || this.stages[at - 1].checkpoint.length > checkpoint.length + DIRECT;
    return this.stages
      .filter(isWorthwhile)
      .map((stage, at) => [
        stage,
        ((LEAST_COST + stage.wasted + stage.checkpoint.length) * (at ? 2 : 1)) / bonus,
      ]);
  }
}

export class Goals {
  readonly #open = new Map<number | string, Goal>();
  readonly #taken = new Set<number | string>();
  #tried?: Stage;

  /** Gives whether this moment is nearer to a goal than any before. */
  note(trace: Trace, checkpoint: Checkpoint, place: string, numbers: Numbers): boolean {
    for (const id of trace.hits.keys()) {
      this.#taken.add(id);
      this.#open.delete(id);
    }
    for (const [id, goal] of this.#open) {
      goal.progress = 'kept';
      // A rule is always checked, so a test in it that did not run was cut off by an earlier one.
      goal.isSelective ||= goal.isInRule && !trace.margins.has(id);
    }
    let isNearer = false;
    for (const [id, distance] of [...trace.distances, ...trace.margins]) {
      if (this.#taken.has(id)) continue;
      if (!this.#open.has(id)) this.#open.set(id, new Goal(trace.margins.has(id)));
      isNearer = this.#open.get(id)!.note(distance, checkpoint, place, numbers) || isNearer;
    }
    return isNearer;
  }

  /** `spent` is what the whole search has, which says how long a goal is worth trying for. */
  choose(random: Random, spent: number): Choice | undefined {
    const claims = [...this.#open.values()]
      .filter(({ isSelective }) => isSelective)
      .flatMap((goal) => goal.claims.map(([stage, claim]) => ({ goal, stage, claim })))
      .filter(
        ({ stage, claim }) => !stage.wasted || claim < MOST_CLAIM.least + spent * MOST_CLAIM.share,
      );
    if (!claims.length) return undefined;
    const { goal, stage } = claims.reduce((best, each) => (each.claim < best.claim ? each : best));
    const { stride, checkpoint } = stage;
    [this.#tried, stage.stride] = [stage, undefined];
    // What brought it nearer once may well do so again.
    const choice =
      stride || stage !== goal.stages[0]
        ? { path: pathTo(checkpoint), stride }
        : goal.archive.choose(random, () => false)!;
    return { ...choice, progress: () => goal.progress };
  }

  /** Says what the last choice cost. */
  charge(steps: number): void {
    this.#tried!.wasted += steps;
  }
}
