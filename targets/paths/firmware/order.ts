// The emulator's budget may not last for every path, so those that add the most for their cost go first.
import { Coverage } from '../../../tools/explorer/coverage.ts';
import { Search } from '../../../tools/explorer/search.ts';
import type { Path, Subject } from '../../../tools/explorer/subject.ts';

/** A boot costs about as much as this many steps, and so does a wait of ten seconds. */
const BOOT_STEPS = 10;
const MS_PER_STEP = 1000;

const costOf = ({ steps }: Path): number =>
  steps.reduce(
    (sum, step) => sum + 1 + Number(/^wait (\d+)/.exec(step)?.[1] ?? 0) / MS_PER_STEP,
    BOOT_STEPS,
  );

/** Its states and transitions. */
function takenBy(subject: Subject, path: Path): string[] {
  const coverage = new Coverage();
  new Search(subject, coverage).replay(path);
  return coverage.report().flatMap(({ diagram }) => diagram.taken.map((id) => diagram.key + id));
}

export function inOrderOfWorth(subject: Subject, paths: Path[]): Path[] {
  const left = paths.map((path) => ({ path, cost: costOf(path), news: takenBy(subject, path) }));
  const ordered: Path[] = [];
  while (left.length) {
    left.sort((a, b) => b.news.length / b.cost - a.news.length / a.cost || a.cost - b.cost);
    const best = left.shift()!;
    const taken = new Set(best.news);
    for (const other of left) other.news = other.news.filter((id) => !taken.has(id));
    ordered.push(best.path);
  }
  return ordered;
}
