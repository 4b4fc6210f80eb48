// Whether a search got anywhere. One that did not has checked nothing.
import { eventOf } from '../../tools/chart/diagram/wording.ts';
import { Coverage } from '../../tools/explorer/coverage.ts';
import { Search } from '../../tools/explorer/search.ts';
import type { Path, Subject } from '../../tools/explorer/subject.ts';

/** Whether any of these paths takes a transition that starting does not, or starting is all there is. */
export function getsAnywhere(subject: Subject, paths: Path[]): boolean {
  const search = new Search(subject, new Coverage());
  const wanted = (): string[] => [...search.charts].flatMap((chart) => chart.wanted).map(eventOf);
  if (!wanted().length) return paths.length > 0;
  return paths.some((path) => {
    const start = search.replay({ ...path, steps: [] });
    if (!start) return false;
    if (start.taken.size && (!start.running.length || !wanted().some(Boolean))) return true;
    return [...(search.replay(path)?.taken ?? [])].some((each) => !start.taken.has(each));
  });
}
