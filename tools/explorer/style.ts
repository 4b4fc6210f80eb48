// How one try chooses its moves. An even mix of moves mostly undoes itself, so each style has its
// likes, and some steer one number after another: a paddle after a ball.
import { pick } from './pick.ts';
import { waitOf, type Move, type Random } from './subject.ts';

export type Numbers = ReadonlyMap<string, number>;

export interface Moment {
  place: string;
  moves: Move[];
  numbers: Numbers;
  /** The moves since anything new was found. */
  idle: number;
}

/** A move with no steps is a wait. */
export type Style = (moment: Moment) => Move;

export const WAIT: Move = { steps: [] };
const SHARE_OF_CHASES = 0.6;
const RUT = 40;
const DETOUR = 15;
const LEAST_EVIDENCE = 3;
const OFFSETS = [0, 0, 0, -1, -1, 1];

/** The moves that raise and lower a number. */
interface Lever {
  name: string;
  up: string;
  down: string;
}

export const nameOf = ({ steps }: Move): string => steps[0];

/** Learns which moves change which numbers. */
export class Effects {
  /** By number and then by move, the times that it rose and fell. */
  readonly #tallies = new Map<string, Map<string, [rises: number, falls: number]>>();

  note(move: Move, before: Numbers, after: Numbers): void {
    for (const [name, value] of after) {
      const change = value - (before.get(name) ?? value);
      if (!change) continue;
      if (!this.#tallies.has(name)) this.#tallies.set(name, new Map());
      const byMove = this.#tallies.get(name)!;
      if (!byMove.has(nameOf(move))) byMove.set(nameOf(move), [0, 0]);
      byMove.get(nameOf(move))![+(change < 0)]++;
    }
  }

  /** The numbers that have gone both ways. */
  get wanderers(): string[] {
    const goes = (name: string, way: number): boolean =>
      [...this.#tallies.get(name)!.values()].some((tally) => tally[way]);
    return [...this.#tallies.keys()].filter((name) => goes(name, 0) && goes(name, 1));
  }

  get levers(): Lever[] {
    return [...this.#tallies].flatMap(([name, byMove]) => {
      const [up, down] = [0, 1].map(
        (way) =>
          [...byMove]
            .filter(([move, tally]) => move && tally[way] >= LEAST_EVIDENCE + 10 * tally[1 - way])
            .sort(([, a], [, b]) => b[way] - a[way])[0]?.[0],
      );
      return up && down ? { name, up, down } : [];
    });
  }
}

export function randomStyle(random: Random, waits = random() * 0.8): Style {
  const repeats = random() * 0.6;
  const likes = new Map<string, number>();
  const liking = (move: Move): number => {
    // The same event with other values is liked as much.
    const kind = nameOf(move).split(' ', 2).join(' ');
    if (!likes.has(kind)) likes.set(kind, random() ** 3);
    return likes.get(kind)! * (move.weight ?? 1);
  };
  let last: string | undefined;
  return ({ moves }) => {
    if (!moves.length || random() < waits) return WAIT;
    const again = random() < repeats && moves.find((move) => nameOf(move) === last);
    const move = again || pick(moves, random, liking);
    last = nameOf(move);
    return move;
  };
}

function chase({ name, up, down }: Lever, target: string, random: Random): Style {
  const otherwise = randomStyle(random, 1 - 0.5 * random() ** 2);
  const usual = pick(OFFSETS, random);
  let offset = usual;
  let last: number | undefined;
  return (moment) => {
    const { moves, numbers, idle } = moment;
    // A chase that never varies can fall into a loop.
    if (idle % RUT === RUT - 1) offset = usual + pick([-1, 1], random);
    else if (idle % RUT === DETOUR) offset = usual;
    const value = numbers.get(name);
    const gap = numbers.get(target)! + offset - value!;
    // A lever that did nothing is at its end, or is not connected in this state.
    const isStuck = value === last;
    const wanted = Math.abs(gap) >= 0.5 && !isStuck && (gap > 0 ? up : down);
    const move = moves.find((each) => nameOf(each) === wanted);
    last = move ? value : undefined;
    const rest = moves.filter(
      (each) => each.steps.length === 1 && ![up, down].includes(nameOf(each)),
    );
    return move ?? otherwise({ ...moment, moves: rest });
  };
}

/** Makes these steps over and over, as far as they are on offer. */
export function repeating(stride: string[]): Style {
  let at = 0;
  return ({ moves }) => {
    for (let passed = 0; passed < stride.length; passed++) {
      const step = stride[at++ % stride.length];
      const move = waitOf(step) ? { steps: [step] } : moves.find((each) => nameOf(each) === step);
      at += (move?.steps.length ?? 1) - 1;
      if (move) return move;
    }
    return WAIT;
  };
}

export function newStyle(effects: Effects, random: Random): Style {
  const { levers, wanderers } = effects;
  const lever = pick(levers, random) as Lever | undefined;
  const targets = wanderers.filter((name) => name !== lever?.name);
  if (!lever || !targets.length || random() > SHARE_OF_CHASES) return randomStyle(random);
  // `paddle.x` is likelier to be after `ball.x` than after `ball.y`.
  const axisOf = (name: string): string => /[xy]$/i.exec(name)?.[0].toLowerCase() ?? '';
  const axis = axisOf(lever.name) || (/left|right/i.test(lever.up) ? 'x' : 'y');
  return chase(
    lever,
    pick(targets, random, (name) => (axisOf(name) === axis ? 4 : 1)),
    random,
  );
}
