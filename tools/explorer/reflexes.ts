// Learns which move raises a number, given what the other numbers are: the answer to a question.
import { pick } from './pick.ts';
import { nameOf, randomStyle, WAIT, type Numbers, type Style } from './style.ts';
import type { Move, Random } from './subject.ts';

/** A number that has had more values than this is no cue. */
const MOST_VALUES = 16;
/** The least share of its tries in which a move must have worked. */
const RELIABLE = 0.6;

interface Tally {
  tries: number;
  /** By the number that rose. */
  rises: Map<string, number>;
}

export class Reflexes {
  /** By number, by its value, and by place and move. */
  readonly #cues = new Map<string, Map<number, Map<string, Tally>>>();
  /** How often each number rose and fell. */
  readonly #changes = new Map<string, [rises: number, falls: number]>();

  note(place: string, move: Move, before: Numbers, after: Numbers): void {
    const risen: string[] = [];
    for (const [name, value] of after) {
      const change = value - (before.get(name) ?? value);
      if (!change) continue;
      if (!this.#changes.has(name)) this.#changes.set(name, [0, 0]);
      this.#changes.get(name)![+(change < 0)]++;
      if (change > 0) risen.push(name);
    }
    const key = `${place} ${nameOf(move)}`;
    for (const [name, value] of before) {
      if (!this.#cues.has(name)) this.#cues.set(name, new Map());
      const values = this.#cues.get(name)!;
      if (values.size > MOST_VALUES) continue;
      if (!values.has(value)) values.set(value, new Map());
      const tallies = values.get(value)!;
      if (!tallies.has(key)) tallies.set(key, { tries: 0, rises: new Map() });
      const tally = tallies.get(key)!;
      tally.tries++;
      for (const each of risen) tally.rises.set(each, (tally.rises.get(each) ?? 0) + 1);
    }
  }

  /** One that raises a score, which is a number that seldom falls. */
  style(random: Random): Style | undefined {
    const scores = [...this.#changes].filter(([, [rises, falls]]) => rises > 4 * falls);
    if (!scores.length) return undefined;
    const [score] = pick(scores, random);
    const otherwise = randomStyle(random, random() ** 0.5);
    return (moment) => {
      const chanceOf = (move: Move): number => {
        const key = `${moment.place} ${nameOf(move)}`;
        let best = 0;
        for (const [name, value] of moment.numbers) {
          const tally = this.#cues.get(name)?.get(value)?.get(key);
          if (tally) best = Math.max(best, (tally.rises.get(score) ?? 0) / (tally.tries + 1));
        }
        return best;
      };
      const moves = [...moment.moves, WAIT];
      const chances = moves.map(chanceOf);
      const best = Math.max(...chances);
      return best >= RELIABLE ? moves[chances.indexOf(best)] : otherwise(moment);
    };
  }
}
