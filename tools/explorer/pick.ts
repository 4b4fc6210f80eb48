import type { Random } from './subject.ts';

export function pick<T>(items: T[], random: Random, weightOf: (item: T) => number = () => 1): T {
  const weights = items.map(weightOf);
  let left = random() * weights.reduce((sum, weight) => sum + weight, 0);
  return items.find((_, at) => (left -= weights[at]) < 0) ?? items.at(-1)!;
}
