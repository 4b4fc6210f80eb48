// A position in a run that can be found again once the same inputs have been played on other code.
import type { History, Moment } from './history.ts';

export interface Place {
  ms: number;
  played: number;
  wentBack: boolean;
  /** It was a failure that stopped the run there. */
  isFailure: boolean;
  /** If it is at a step: the names of the steps of that instant, up to that one. */
  steps?: string[];
}

const nameOf = ({ step }: Moment): string =>
  JSON.stringify([step!.explanation.machine, step!.explanation.event]);

/** The steps that were taken at this time, after just this many inputs. */
function stepsAt(history: History, ms: number, played: number): Moment[] {
  const moments: Moment[] = [];
  for (let index = history.at(ms, played).steps - 1; ; index--) {
    const moment = history.step(index);
    if (moment?.ms !== ms || moment.played !== played) return moments.reverse();
    moments.push(moment);
  }
}

export const stepsUpTo = (history: History, { ms, played, steps }: Moment): string[] =>
  stepsAt(history, ms, played)
    .filter((moment) => moment.steps <= steps)
    .map(nameOf);

/** The step in which the same machine takes the same event, or else the nearest at that instant. */
export function stepFor(history: History, { ms, played, steps }: Place): Moment | undefined {
  if (!steps?.length) return undefined;
  const moments = stepsAt(history, ms, played);
  const name = steps.at(-1);
  const earlier = steps.filter((other) => other === name).length - 1;
  const alike = moments.filter((moment) => nameOf(moment) === name);
  return alike[earlier] ?? alike.at(-1) ?? moments[steps.length - 1] ?? moments.at(-1);
}
